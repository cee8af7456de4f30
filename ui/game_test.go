package ui

import (
	"flag"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"pgregory.net/rapid"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/ui/internal/sound"
)

const (
	flatAgainstCPU = "board: 3x3\no: cpu impossible\nticket: T\nmoves: "
	flatTwoPlayers = "board: 3x3\nticket: T\nmoves: "
)

func TestFirstStartAsksAndEnterAcceptsTheDefaults(t *testing.T) {
	h := launch(t, &memoryShelf{}, usualSize)
	defer h.quit()
	h.expect("New Game", "1 player", "deep game")
	h.key(fyne.KeyReturn)
	h.expect("Your move", "3×3×3 · three in a row", "Top", "Middle", "Bottom")
	if h.game.game.Setup() != game.DefaultSetup() || strings.Count(h.text(), ": blank") != 27 {
		t.Errorf("setup %+v", h.game.game.Setup())
	}
}

func TestEscapeLeavesTheGameAsItWas(t *testing.T) {
	h := playing(t, flatTwoPlayers+"5", usualSize)
	h.choose("New Game")
	h.press("4×4×4")
	h.choose("Undo") // shortcuts still fire behind a dialog
	h.key(fyne.KeySpace, fyne.KeySpace, fyne.KeyEscape)
	h.expect("Player O to move", "3×3 · three in a row · 0 draws")
	h.expectMoves("5")
}

func TestACustomBoardGivesItsRange(t *testing.T) {
	h := playing(t, flatTwoPlayers, usualSize)
	h.press("New Game", "Custom", "Cube", "Increase the size")
	h.expect("from 3 to 5")
	h.press("Decrease the size", "Decrease the line length", "Start")
	h.expect("4×4×4 · three in a row", "Level 4")
}

func TestATakenSquareAndAnExtraTurnAreRefused(t *testing.T) {
	h := playing(t, flatAgainstCPU, usualSize)
	h.tap(1, 2)
	h.expect("The CPU is thinking")
	h.settle()
	h.tap(5)
	h.expect("That square is taken", "Your move", "row 2, column 2: O, last move")
	h.expectMoves("1 5")
	if want := []sound.Effect{sound.Move, sound.Refused, sound.Move, sound.Refused}; !slices.Equal(h.heard, want) {
		t.Errorf("heard %v", h.heard)
	}
}

func TestAStaleMoveIsDropped(t *testing.T) {
	h := playing(t, flatTwoPlayers, usualSize)
	for range 5 {
		h.press("New Game", "CPU starts", "Start")
		h.think()
	}
	if h.settle(); len(h.game.game.Record().Moves) != 1 {
		t.Errorf("moves %s", h.moves())
	}
}

func TestUndoWhileTheCPUThinks(t *testing.T) {
	h := playing(t, flatAgainstCPU+"1 5", usualSize)
	h.tap(2)
	h.think()
	h.press("Undo")
	h.expect("Your move", "Practice game", "row 2, column 2: O, last move")
	h.tap(4) // the same number of moves as the answer on its way was for
	h.settle()
	h.expectMoves("1 5 4 7")
}

func TestTheCPUPausesEvenWithoutAnimation(t *testing.T) {
	h := playing(t, flatAgainstCPU+"1", usualSize)
	h.choose("Reduce motion")
	h.settle()
	h.expect("O, last move")
	if h.expectMoves("1 5"); len(h.pauses) == 0 || slices.Min(h.pauses) != 500*time.Millisecond {
		t.Errorf("pauses %v", h.pauses)
	}
}

func TestTheEndIsShownAndScoredOnce(t *testing.T) {
	h := playing(t, flatAgainstCPU+"1 2 4 3 6 5 8 9", usualSize)
	h.tap(7, 7, 1)
	h.expect("You win!", "Down column 1", "Play again")
	if strings.Count(h.text(), "in the winning line") != 3 || len(h.waiting) > 0 || len(h.dialogs) > 0 {
		t.Error("the line is not in view, or the CPU was asked again")
	}
	h.choose("Undo")
	h.choose("Redo")
	h.press("Play again")
	h.settle()
	if setup := h.game.game.Setup(); h.tally().Wins != 1 || setup.First != board3d.O || setup.Shape != board3d.Flat() || len(h.game.game.Record().Moves) != 1 {
		t.Errorf("%+v, then %+v with %s", h.tally(), setup, h.moves())
	}
}

func TestKeyboardPlayCrossesLevels(t *testing.T) {
	h := playing(t, "board: 3x3x3\nmoves:", usualSize)
	h.key(fyne.KeyDown, fyne.KeyReturn, fyne.KeyRight, fyne.KeyRight, fyne.KeySpace, fyne.KeyPageDown, fyne.KeyUp, fyne.KeyEnter)
	h.expectMoves("5 13 19")
}

// Whatever is pressed, and however slow the CPU, the screen shows the game, the
// person never plays the CPU's mark, and the CPU moves when and only when it should.
func TestRandomPlayAgainstASlowCPU(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "20", "rapid.steps": "50", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	keys := []fyne.KeyName{fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight, fyne.KeyPageDown, fyne.KeySpace, fyne.KeyReturn}
	rapid.Check(t, func(t *rapid.T) {
		h := launch(t, &memoryShelf{}, usualSize)
		defer h.quit()
		h.key(fyne.KeyReturn)
		marks := func(mark string) int { return len(regexp.MustCompile(`column \d: `+mark).FindAllString(h.text(), -1)) }
		person := func(act func(*rapid.T)) func(*rapid.T) {
			return func(t *rapid.T) {
				before := marks("O")
				if act(t); marks("O") > before {
					t.Fatalf("the person placed an O: %s", h.moves())
				}
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"tap":  person(func(t *rapid.T) { h.tap(rapid.IntRange(1, h.game.game.Setup().Shape.Cells()).Draw(t, "square")) }),
			"key":  person(func(t *rapid.T) { h.key(rapid.SampledFrom(keys).Draw(t, "key")) }),
			"undo": person(func(*rapid.T) { h.choose("Undo") }),
			"new game": person(func(t *rapid.T) {
				h.choose("New Game")
				h.press(rapid.SampledFrom([]string{"2D", "3D"}).Draw(t, "board"), rapid.SampledFrom([]string{"You start", "CPU starts"}).Draw(t, "first"))
				h.key(rapid.SampledFrom([]fyne.KeyName{fyne.KeyReturn, fyne.KeyEscape, fyne.KeyEscape}).Draw(t, "answer"))
			}),
			"think": func(*rapid.T) { h.think() },
			"deliver": func(t *rapid.T) {
				xs, os := marks("X"), marks("O")
				if h.deliver(); marks("X") != xs || marks("O") > os+1 {
					t.Fatalf("the CPU overstepped: %s", h.moves())
				}
			},
			"settle": func(t *rapid.T) {
				if h.settle(); strings.Contains(h.text(), "thinking") {
					t.Fatalf("the CPU is idle on its turn: %s", h.moves())
				}
			},
			"": func(*rapid.T) {
				board, text := h.game.game.Board(), h.text()
				for c := range board3d.Cell(board.Shape().Cells()) {
					if !strings.Contains(text, board.Shape().CellName(c)+": "+board.At(c).String()) {
						t.Fatalf("square %d is drawn wrongly after %s", c.Number(), h.moves())
					}
				}
			},
		})
	})
}

func benchmarkTap(b *testing.B, board string) {
	h := playing(b, "board: "+board+"\nmoves: 1 2", usualSize)
	square := h.find(h.square(h.game.game.Setup().Shape, 5)).CanvasObject.(fyne.Tappable)
	for b.Loop() {
		square.Tapped(&fyne.PointEvent{})
		b.StopTimer()
		h.game.undo()
		b.StartTimer()
	}
}

func BenchmarkTap3x3x3(b *testing.B) { benchmarkTap(b, "3x3x3") }
func BenchmarkTap20x20(b *testing.B) { benchmarkTap(b, "20x20") }

// BenchmarkThousandGames plays with real goroutines, and reports what they leave behind.
func BenchmarkThousandGames(b *testing.B) {
	h := playing(b, "board: 3x3x3\no: cpu hard\nticket: T\nmoves:", usualSize)
	var running sync.WaitGroup
	h.spawn = running.Go
	play := func(games int) (goroutines int, megabytes float64) {
		for range games {
			for h.game.game.ToMove() != nil {
				board := h.game.game.Board()
				h.game.tap(board.Free()[0])
				running.Wait()
				h.deliver()
			}
			h.game.playAgain()
			h.pauses, h.heard = nil, nil
			h.window.Canvas().Capture()
		}
		running.Wait()
		h.settle()
		runtime.GC()
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		return runtime.NumGoroutine(), float64(memory.HeapAlloc) / 1e6
	}
	h.window.Resize(leastSize)
	goroutines, megabytes := play(120)
	for b.Loop() {
		goroutinesAfter, megabytesAfter := play(1000)
		b.ReportMetric(float64(goroutinesAfter-goroutines), "goroutines-gained")
		b.ReportMetric(megabytesAfter-megabytes, "MB-gained")
	}
}
