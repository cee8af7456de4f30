package ui

import (
	"testing"

	"tictactoe3d/ui/internal/uitest"
)

var coachingScenes = []scene{
	{"why", missedBlock, "Why did I lose?"},
	{"why-trap", qubicTrap, ">Review this game|End|Back|Back|Back"},
	{"why-opening", "board: 3x3x3\nx: cpu hard\nmoves: 14 1 2 26 5 8 23", "Why did I lose?"},
	{"review", missedBlock, "Why did I lose?|Next"},
	{"upright-why", lostUpright, "Why did I lose?"},
	{"lesson", cubeGame, ">Learn 3D|top level, row 1, column 3"},
	{"lesson-end", cubeGame, ">Learn 3D|Skip|Skip|Skip|Skip"},
	{"lessons", cubeGame, ">Learn 3D|More|All lessons"},
}

func TestAReviewLeadsToTheLessonThatFitsAndBack(t *testing.T) {
	playing(t, missedBlock, uitest.Desktop, func(h *harness) {
		h.Press("Why did I lose?", "Lesson")
		h.Expect("Blocking", "That is called a threat")
		h.Press("Back")
		h.Expect("you missed a block")
	})
}
