package words

import (
	"slices"

	"tictactoe3d/game/course"
	"tictactoe3d/ui/internal/text/lang"
)

// Lessons says how much of the course is done, given the IDs of the finished lessons: "Lessons 7 of 12".
func Lessons(finished []string) string {
	lessons, done := course.Lessons(), 0
	for _, lesson := range lessons {
		if slices.Contains(finished, lesson.ID) {
			done++
		}
	}
	return lang.Text("progress.lessons", lang.With{"Done": lang.Number(done), "Total": lang.Number(len(lessons))})
}
