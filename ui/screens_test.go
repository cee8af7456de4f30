package ui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/garden"
)

func TestLeavingAGameLosesNothing(t *testing.T) {
	h := playing(t, flatAgainstCPU+"1", usualSize)
	h.key(fyne.KeyEscape)
	h.expect("Resume", "New Game", "Home", "Help", "Quit")
	h.press("Home", "Guess game", "0", "1", "2", "3")
	h.typedRune('4')
	h.key(fyne.KeyReturn)
	h.settle()
	h.expectMoves("1")
	h.press("Home", "Continue guessing")
	h.expect("01234", "1 attempt so far")
	h.press("Guess")
	h.expect("exactly five digits")
	h.press("Give up", "Play again", "Home", "Continue")
	h.settle()
	h.expectMoves("1 5")
}

func TestDieGame(t *testing.T) {
	h := playing(t, flatTwoPlayers, usualSize)
	h.choose("Home")
	h.press("Die game", "Face 5", "Throw", "Cancel")
	h.settle()
	h.expect("Cancelled", "42\nto expect")
	h.press("Throw", "Home", "Die game")
	h.settle()
	h.expect("The 5 came up 2 times running")
	h.press("Decrease", "Decrease")
	h.expect("A run is 1 to 12 long.")
}

func TestCoachingMakesPractice(t *testing.T) {
	for item, shows := range map[string]string{
		"Hint": "blocks O's line along a diagonal", "Move values": "row 3, column 1: blank, win in 2", "Threats": "row 3, column 1: blank, O would win here",
	} {
		h := playing(t, flatAgainstCPU+"1 5 9 3", usualSize)
		h.choose(item)
		h.settle()
		h.expect(shows, "Practice game")
	}
}

func TestShowMeStepsThroughAWinAndReturns(t *testing.T) {
	h := playing(t, "board: 3x3x3\nmoves: 14 1 2 26", usualSize)
	h.press("Hint")
	h.settle()
	h.press("Show me")
	h.settle()
	h.press("Next", "Next")
	h.expect("Step 3 of 3", "in the winning line")
	h.press("Done")
	h.expect("Player X to move")
	h.expectMoves("14 1 2 26")
}

func TestReviewFlagsAMistakeAndPlaysOnFromIt(t *testing.T) {
	h := playing(t, flatTwoPlayers+"1 2 5 9 4 7", usualSize)
	h.tap(6)
	h.press("Review")
	h.settle()
	h.press("List", "2. O 1,2 · X wins in 3 · mistake")
	h.expect("throws away a draw", "row 2, column 2: blank, hint")
	h.key(fyne.KeyRight)
	h.press("Previous move", "Try from here")
	h.expect("Practice game")
	h.expectMoves("1")
}

func TestAPuzzleRefutesAWrongMoveAndAcceptsTheRightOnes(t *testing.T) {
	h := playing(t, flatTwoPlayers, usualSize)
	h.choose("Puzzles")
	h.press("3×3×3")
	h.settle()
	h.expect("X to move and win in 2")
	start := h.puzzle.attempt
	for _, c := range start.Board.Free() {
		if len(start.Board.ThreatsMade(c, board3d.X)) == 0 {
			h.press(h.square(board3d.Cube(), c.Number()))
			break
		}
	}
	h.settle()
	h.press("Try again")
	for range 2 {
		c, _ := h.puzzle.attempt.Solution(t.Context())
		h.press(h.square(board3d.Cube(), c.Number()))
		h.settle()
	}
	if h.expect("Solved!"); h.store.Puzzles().Tried != 1 || h.store.Puzzles().Solved != 0 {
		t.Errorf("progress %+v", h.store.Puzzles())
	}
}

func TestTheLessonFromHelpToTheBoard(t *testing.T) {
	h := playing(t, flatTwoPlayers, usualSize)
	h.key(fyne.KeyF1)
	h.expect("whoever starts in the centre can force a win", "Corner to corner", "Impossible never loses")
	h.press("Learn 3D")
	for range 6 {
		h.press(h.square(board3d.Cube(), 9))
		for _, o := range h.onScreen() {
			if strings.HasSuffix(o.label, ", hint") {
				h.press(o.label)
			}
		}
		h.key(fyne.KeyReturn)
	}
	h.expect("Player X to move")
}

func TestAboutNamesTheAuthorsAndTheLicences(t *testing.T) {
	h := playing(t, flatTwoPlayers, usualSize)
	h.choose("About")
	h.expect("Leonel Bueno's 2001 MP7")
	h.press("Licences", "alecthomas/kong")
	h.expect("Permission is hereby granted")
}

func TestSceneryMovesOnlyWhenItShould(t *testing.T) {
	h := playing(t, flatTwoPlayers, usualSize)
	for _, step := range []struct {
		do    func()
		moves bool
	}{
		{func() {}, false}, {func() { h.choose("Garden") }, true}, {func() { h.setInFront(false) }, false},
		{func() { h.setInFront(true) }, true}, {func() { h.choose("Reduce motion") }, false},
	} {
		step.do()
		h.pauses = nil
		h.settle()
		if moves := len(h.pauses) > 0 && h.pauses[0] == garden.FrameTime; moves != step.moves {
			t.Errorf("scenery moves: %v, want %v", moves, step.moves)
		}
	}
}

func TestMute(t *testing.T) {
	h := playing(t, flatTwoPlayers, usualSize)
	h.choose("Mute")
	if h.tap(1, 1); len(h.heard) > 0 {
		t.Errorf("heard %v", h.heard)
	}
}

func TestHelpDescribesTheBoardInSight(t *testing.T) {
	h := playing(t, "board: 3x3\nmoves: 5", usualSize)
	h.choose("Learn 3D")
	h.choose("Help")
	h.expect("This board: 3×3×3 ·")
	h.press("Close", "Home", "Help")
	h.expect("This board: 3×3 ·")
}

func TestTheGamesMenuItemsAreGreyElsewhere(t *testing.T) {
	h := playing(t, "board: 3x3\nmoves: 5", usualSize)
	undo := h.menu.main.Items[0].Items[1]
	h.choose("Home")
	if h.choose("Undo"); !undo.Disabled {
		t.Error("Undo is offered on the home screen")
	}
	if h.press("Continue"); undo.Disabled {
		t.Error("Undo is not offered in the game")
	}
	h.expectMoves("5")
}
