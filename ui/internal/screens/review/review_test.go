package review

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	gamereview "tictactoe3d/game/review"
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
			Start:     func(setup game.Setup, _ game.People) { asked = fmt.Sprint("start with ", setup.First) },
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

const (
	missedBlock = "board: 3x3x3\no: cpu hard\nmoves: 1 5 2 3 7 4 27 6"
	wonByATrap  = "board: 7x6\ngravity: yes\no: cpu easy\nmoves: 38 31 39 32 40 37 41"
)

func TestALostGameOpensOnItsDecisiveMove(t *testing.T) {
	reviewing(t, missedBlock, func(w *uitest.Window, asked *string) {
		w.Settle()
		w.Expect("Why did I lose?", "Move 7: you missed a block", "O needed just one more mark. The star blocks it.")
		w.Expect("top level, row 2, column 3: blank, hint")
		for button, want := range map[string]string{
			"Show me":                         "show 6 after 7",
			"Try again":                       "play on from 1 5",
			uitest.Square(board3d.Cube(), 6):  "analyse 6 after 6",
			uitest.Square(board3d.Cube(), 14): "analyse 14 after 7",
		} {
			w.Press(button)
			if strings.HasPrefix(want, "analyse") { // beside the graph, a phone's first tap only selects a square
				w.Press(button)
			}
			if *asked != want {
				t.Errorf("%s: %s, want %s", button, *asked, want)
			}
		}
		w.Press("More", "Moves")
		w.Expect("7. X Bottom 3·3 missed block")
	})
}

func TestTryingAgainAtOnceWaitsForTheLastChance(t *testing.T) {
	reviewing(t, missedBlock, func(w *uitest.Window, asked *string) {
		w.Nav.Top().(*Screen).retry().Do()
		w.Settle()
		if *asked != "play on from 1 5" {
			t.Error(*asked)
		}
	})
}

func TestTheCPUsSlipsAreNotCalledYours(t *testing.T) {
	reviewing(t, "board: 3x3\no: cpu easy\nmoves: 1 2 5 9 4 7 6", func(w *uitest.Window, asked *string) {
		w.Settle()
		w.Expect("Review", "Move 2: O left you a sure win")
		w.Expect("Now X can win in 3 moves. The star keeps a draw.", "row 2, column 2: blank, hint")
		w.Key(fyne.KeyRight)
		w.Press("Try from here")
		if *asked != "play on from 1 2 5" {
			t.Error(*asked)
		}
	})
}

func TestAGameLostFromTheStartSaysWhatToOpenWith(t *testing.T) {
	reviewing(t, "board: 3x3x3\nx: cpu hard\nmoves: 14 1 2 26 5 8 23", func(w *uitest.Window, asked *string) {
		w.Settle()
		w.Expect("Nothing could have saved this one", "When you go first, start on the star.", "no Try again")
		w.Expect("middle level, row 2, column 2: X, hint")
		w.Press("Go first")
		if *asked != "start with O" {
			t.Error(*asked)
		}
	})
}

func TestTryAgainStartsWhereTheGameWasThrownAway(t *testing.T) {
	reviewing(t, "board: 3x3x3\no: cpu hard\nmoves: 2 9 4 25 18 17", func(w *uitest.Window, asked *string) {
		w.Settle()
		w.Expect("Your last chance was move 3")
		w.Press("Try again")
		if *asked != "play on from 2 9" {
			t.Error(*asked)
		}
	})
}

func TestAGameThatIWonSpeaksToMe(t *testing.T) {
	for text, want := range map[string]string{
		"board: 3x3x3\no: cpu hard\nmoves: 14 1 2 26 5 8 23": "You were winning from the start",
		wonByATrap: "Move 5: well found!",
	} {
		reviewing(t, text, func(w *uitest.Window, _ *string) {
			w.Settle()
			w.Expect(want, "no Nothing could have saved", "no Why did I lose?")
		})
	}
}

func TestEveryMistakeIsInSightOnAPhoneAndInReach(t *testing.T) {
	const manyMistakes = "board: 4x4\nwin: 4\no: cpu easy\nmoves: 1 5 2 6 3 9 16 4 11 13 15 8 14 7"
	reviewing(t, manyMistakes, func(w *uitest.Window, _ *string) {
		w.Resize(uitest.Phone)
		w.Settle()
		s := w.Nav.Top().(*Screen)
		var flagged, pressed []int
		for move, remark := range s.report.Remarks {
			if remark.Flag != gamereview.NoFlag {
				flagged = append(flagged, move)
			}
		}
		if len(flagged) < 3 {
			t.Fatalf("only moves %v are flagged", flagged)
		}
		tap := func(at fyne.Position) {
			w.Pass(time.Second)
			s.graph.Tapped(&fyne.PointEvent{Position: at})
		}
		for _, move := range flagged {
			x := s.graph.xOf(move)
			tap(fyne.NewPos(x, 10))
			if s.shown != move || x < 0 || x > s.graph.Size().Width {
				t.Errorf("a tap at %v shows move %d, want %d", x, s.shown, move)
			}
		}

		s.goTo(0)
		for range s.graph.chart.signs { // as a screen reader presses
			tap(s.graph.Aim())
			if s.remark() != nil {
				pressed = append(pressed, s.shown)
			}
		}
		if !slices.Equal(pressed, flagged) {
			t.Errorf("pressing leads to %v, want %v", pressed, flagged)
		}
		s.graph.Press(&fyne.KeyEvent{Name: fyne.KeySpace})
		s.graph.Press(&fyne.KeyEvent{Name: fyne.KeyLeft})
		if want := s.graph.chart.signs[0].move - 1; s.shown != want {
			t.Errorf("the keys lead to move %d, want %d", s.shown, want)
		}
	})
}

func TestTheGraphTellsAGuessFromAProof(t *testing.T) {
	reviewing(t, wonByATrap, func(w *uitest.Window, _ *string) {
		w.Settle()
		w.Expect("Who was winning, move by move. X wins in 1.")
		w.Key(fyne.KeyHome, fyne.KeyRight)
		w.Expect("I guess that X's chance is")
		all := w.Nav.Top().(*Screen).graph.chart.stretches()
		if last := all[len(all)-1]; !last.proved || last.last != 7 || all[len(all)-2].proved {
			t.Errorf("stretches %+v", all)
		}
	})
}
