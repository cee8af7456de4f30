package review

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/ui/internal/uitest"
)

// reviewing opens a review, and tells asked of what it asks for.
func reviewing(t *testing.T, text string, test func(w *uitest.Window, asked *string)) {
	uitest.Alone(t, func(w *uitest.Window) {
		record, _ := game.Parse([]byte(text))
		var asked string
		w.Nav.Push(New(w.Host(), Needs{
			Knowledge: new(coach.Knowledge),
			PlayOn:    func(r game.Record) { asked = "play on from " + board3d.FormatMoves(r.Moves) },
			ShowLine: func(b board3d.Board, c board3d.Cell) {
				asked = fmt.Sprint("show ", c.Number(), " after ", b.Played())
			},
			Analyse: func(_ game.Record, shown int, c board3d.Cell) {
				asked = fmt.Sprint("analyse ", c.Number(), " after ", shown)
			},
		}, record))
		test(w, &asked)
	})
}

const missedBlock = "board: 3x3x3\no: cpu hard\nmoves: 1 5 2 3 7 4 27 6"

func TestALostGameOpensOnItsDecisiveMove(t *testing.T) {
	reviewing(t, missedBlock, func(w *uitest.Window, asked *string) {
		w.Settle()
		w.Expect("Why did I lose?", "Move 7: you missed a block", "O needed just one more mark. The star blocks it.")
		w.Expect("top level, row 2, column 3: blank, hint")
		for button, want := range map[string]string{
			"Show me":                         "show 6 after 7",
			"Try again":                       "play on from 1 5 2 3 7 4",
			uitest.Square(board3d.Cube(), 6):  "analyse 6 after 6",
			uitest.Square(board3d.Cube(), 14): "analyse 14 after 7",
		} {
			w.Press(button)
			if *asked != want {
				t.Errorf("%s: %s, want %s", button, *asked, want)
			}
		}
		w.Press("More", "Moves")
		w.Expect("7. X Bottom 3·3 missed block")
	})
}

func TestTryingAgainAtOnceWaitsForTheDecisiveMove(t *testing.T) {
	reviewing(t, missedBlock, func(w *uitest.Window, asked *string) {
		w.Nav.Top().(*Screen).tryAgain()
		w.Settle()
		if *asked != "play on from 1 5 2 3 7 4" {
			t.Error(*asked)
		}
	})
}

func TestTheCPUsSlipsAreNotCalledYours(t *testing.T) {
	reviewing(t, "board: 3x3\no: cpu easy\nmoves: 1 2 5 9 4 7 6", func(w *uitest.Window, asked *string) {
		w.Settle()
		w.Expect("Review", "Move 2: O left X a sure win")
		w.Expect("Now X can force a win in 3 moves. The star keeps a draw.", "row 2, column 2: blank, hint")
		w.Key(fyne.KeyRight)
		w.Press("Try from here")
		if *asked != "play on from 1 2 5" {
			t.Error(*asked)
		}
	})
}

func TestAGameLostFromTheStartSaysWhatToOpenWith(t *testing.T) {
	reviewing(t, "board: 3x3x3\nx: cpu hard\nmoves: 14 1 2 26 5 8 23", func(w *uitest.Window, _ *string) {
		w.Settle()
		w.Expect("Lost from the first move", "When you start, open on the star.")
		w.Expect("middle level, row 2, column 2: X, hint")
	})
}
