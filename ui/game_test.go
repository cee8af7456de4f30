package ui

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/uitest"
)

func TestFirstStartAsksAndEnterAcceptsTheDefaults(t *testing.T) {
	playing(t, "", uitest.Desktop, func(h *harness) {
		h.Expect("New Game", "1 player")
		h.Key(fyne.KeyReturn)
		h.Expect("Your move", "Top", "Middle", "Bottom")
		setup := h.match.Snapshot().Record.Setup
		if setup != game.DefaultSetup() || strings.Count(h.Text(), ": blank") != 27 {
			t.Errorf("setup %+v", setup)
		}
	})
}

func TestEscapeLeavesTheGameAsItWas(t *testing.T) {
	playing(t, "board: 3x3\nmoves: 5", uitest.Desktop, func(h *harness) {
		h.choose("New Game")
		h.Press("More boards", "4×4×4")
		h.choose("Undo") // shortcuts still fire behind a dialog
		h.Key(fyne.KeySpace, fyne.KeySpace, fyne.KeyEscape)
		h.Expect("Player O to move")
		h.expectMoves("5")
	})
}

func TestTheCPUPausesEvenWithoutAnimation(t *testing.T) {
	playing(t, againstCPU, uitest.Desktop, func(h *harness) {
		h.choose("Reduce motion")
		h.mark(1)
		h.Pass(499 * time.Millisecond)
		h.Expect("no O, last move")
		h.Pass(time.Millisecond)
		h.Expect("O, last move")
	})
}

func TestTheEndIsShownAndScoredOnce(t *testing.T) {
	playing(t, againstCPU+"1 2 4 3 6 5 8 9", uitest.Desktop, func(h *harness) {
		h.mark(7, 7, 1)
		h.Expect("You win!", "Down column 1")
		if strings.Count(h.Text(), "in the winning line") != 3 {
			t.Error("the line is not in view")
		}
		h.choose("Undo", "Redo")
		h.Expect("You win!", "no Practice")
		h.Press("Play again")
		h.Pass(time.Second)
		now := h.match.Snapshot()
		if now.Score.Wins != 1 || now.Record.Setup.First != board3d.O || len(now.Record.Moves) != 1 {
			t.Errorf("%+v, then %v", now.Score, now.Record)
		}
	})
}

func TestKeyboardPlayCrossesLevels(t *testing.T) {
	playing(t, "board: 3x3x3\nmoves:", uitest.Desktop, func(h *harness) {
		h.Key(fyne.KeyDown, fyne.KeyReturn)
		h.Key(fyne.KeyDown, fyne.KeyDown, fyne.KeySpace)
		h.Key(fyne.KeyPageDown, fyne.KeyLeft, fyne.KeyEnter)
		h.expectMoves("5 11 19")
	})
}

func TestEnterHeldOverTheLastMoveStaysInThatGame(t *testing.T) {
	playing(t, twoPlayers+"4 1 6 2", uitest.Desktop, func(h *harness) {
		h.Key(fyne.KeyDown)
		h.Hold(fyne.KeyReturn, 50)
		h.expectMoves("4 1 6 2 5")
		h.Key(fyne.KeyReturn)
		h.expectMoves("-")
	})
}

func TestADoubleTapOnADialogPlaysNothingButTwoQuickMovesCount(t *testing.T) {
	for _, size := range []fyne.Size{uitest.Desktop, uitest.Phone, uitest.Sideways} {
		playing(t, twoPlayers, size, func(h *harness) {
			h.mark(1)
			h.Tap(h.square(2))
			for item, button := range map[string]string{"New Game": "Cancel", "Resign…": "Cancel", "Help": "Close"} {
				h.choose(item)
				h.DoubleTap(button)
				h.Expect("Player X to move", "no Practice")
				h.expectMoves("1 2")
			}
		})
	}
}

// Whatever is tapped or typed, however fast, the board that is drawn is the match's.
func TestRandomInputLeavesTheScreenTrue(t *testing.T) {
	keys := []fyne.KeyName{
		fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight,
		fyne.KeyPageDown, fyne.KeySpace, fyne.KeyReturn, fyne.KeyEscape,
	}
	playing(t, againstCPU, uitest.Phone, func(h *harness) {
		random, checked := rand.New(rand.NewPCG(1, 1)), 0
		for range 500 {
			switch n := random.IntN(20); {
			case n < 10:
				test.TapCanvas(h.Canvas(), fyne.NewPos(random.Float32()*360, random.Float32()*640))
			case n < 15:
				h.Key(keys[random.IntN(len(keys))])
			case n < 17:
				h.nav.Show(h.play)
			default:
				h.Pass(time.Duration(random.IntN(900)) * time.Millisecond)
			}
			h.Settle()
			board, text := h.match.Snapshot().Board, h.Text()
			if h.nav.Top() != h.play || !strings.Contains(text, "column 1: ") {
				continue
			}
			checked++
			for c := range board3d.Cell(board.Shape().Cells()) {
				if !strings.Contains(text, words.Square(board.Shape(), c)+": "+board.At(c).String()) {
					t.Fatalf("square %d is drawn wrongly in\n%v", c.Number(), h.match.Snapshot().Record)
				}
			}
		}
		if checked < 100 {
			t.Errorf("the board was in sight only %d times", checked)
		}
	})
}
