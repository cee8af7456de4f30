package boardscreen_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/review"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/uitest"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/portrait"
)

type screen struct{ *boardscreen.Screen }

func (screen) Enter() {}

// showing presents a status beside an empty board, with three actions.
func showing(t *testing.T, size fyne.Size, status boardscreen.Status, test func(*uitest.Window)) {
	uitest.Alone(t, func(w *uitest.Window) {
		s := screen{boardscreen.New(w.Host(), nil)}
		w.Resize(size)
		w.Nav.Show(s)
		status.Actions = []boardscreen.Action{{Label: "First"}, {Label: "Second"}, {Label: "Third"}}
		board := game.Record{Setup: game.Setup{Shape: board3d.Flat(), First: board3d.X}}.Board()
		s.Present(boardscreen.Content{State: boardview.State{Board: board, Celebrate: true}, Status: status})
		test(w)
	})
}

func TestAResultHasRoomForPraiseANoteAndThreeActions(t *testing.T) {
	status := boardscreen.Status{
		Mark: board3d.X, Opponent: &portrait.Look{Mood: portrait.Sad}, Headline: "You win!", Message: "Across row 1.",
		Praise: "Your first win against Crafty", Note: "Rating 1,142 (+24)",
	}
	for _, size := range []fyne.Size{{Width: 320, Height: 568}, uitest.Sideways, uitest.Desktop} {
		showing(t, size, status, func(w *uitest.Window) {
			w.Expect(status.Praise, status.Note, "Third")
			if faults := w.LayoutFaults(); len(faults) > 0 {
				t.Errorf("at %v: %q", size, faults)
			}
		})
	}
}

func TestAnActionThatAStripLeavesNoRoomForIsUnderMore(t *testing.T) {
	strip := widgets.Arrange(fyne.NewSize(0, 70), func(fyne.Size) {})
	showing(t, uitest.Phone, boardscreen.Status{Strip: strip}, func(w *uitest.Window) {
		w.Expect("First", "no Third")
		w.Press("More")
		w.Expect("Second", "Third", "no First")
	})
}

func TestAFaultIsFlaggedWithQuestionMarks(t *testing.T) {
	for flag, want := range map[review.Flag]string{
		review.FlagDoubtful: "?", review.FlagMistake: "??", review.FlagMissedBlock: "??", review.FlagMissedWin: "??",
	} {
		if sign, _, _ := boardscreen.FlagLook(flag); sign != want {
			t.Errorf("%s has the sign %q", flag, sign)
		}
	}
}
