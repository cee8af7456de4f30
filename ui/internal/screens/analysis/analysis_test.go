package analysis

import (
	"strings"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/game/storage"
	"tictactoe3d/game/store"
	"tictactoe3d/game/variation"
	"tictactoe3d/player/engine"
	"tictactoe3d/ui/internal/uitest"
)

// analysing opens a game after so many moves. What is copied or played on goes to given.
func analysing(t *testing.T, text string, shown int, test func(w *uitest.Window, given *game.Record)) {
	uitest.Alone(t, func(w *uitest.Window) {
		record, _ := game.Parse([]byte(text))
		var given game.Record
		saved := store.Open(&storage.Memory{}, func() {})
		kept := Of(saved, record)
		kept.Tree = kept.Tree.GoTo(shown)
		limits := engine.Limits{Nodes: 5000}
		w.Nav.Push(New(w.Host(), Needs{
			Knowledge:      new(coach.Knowledge),
			EstimateLimits: limits,
			ValueLimits:    limits,
			Store:          saved,
			PlayOn:         func(r game.Record) { given = r },
			Copy:           func(s *Screen) { given = s.Record() },
		}, kept, board3d.NoCell))
		w.Settle()
		test(w, &given)
	})
}

func square(number int) string { return uitest.Square(board3d.Flat(), number) }

func TestTheGamesLineIsLeftAndReturnedTo(t *testing.T) {
	analysing(t, "board: 3x3\nmoves: 1 2 5 9 4 7 6", 1, func(w *uitest.Window, given *game.Record) {
		w.Expect("Drawn", "Best moves: 2·2,", square(5)+" blank, hint, draw", square(2)+" blank, loss in 3")
		w.Press(square(2))
		w.Expect("X wins in 3", "no Real moves")
		w.Press(square(9), square(5), "Back", "More", "Copy position")
		w.Press("Real moves", "Next", "Next")
		if board3d.FormatMoves(given.Moves) != "1 2 9" {
			t.Errorf("copied %v", given)
		}
		w.Expect(square(9)+" O, last move", "no Real moves")
		w.Press("Back", "Play it out")
		if !strings.Contains(given.String(), "o: human\nfirst: x\nmoves: 1 2 5\n") || !given.Setup.X.CPU {
			t.Errorf("played on from %v", given)
		}
	})
}

func TestWhereNothingIsProvedThreeMovesAreMarkedAsGuesses(t *testing.T) {
	analysing(t, "board: 15x15\nmoves: 113 114", 2, func(w *uitest.Window, _ *game.Record) {
		w.Expect("No sure winner yet", "Just a guess. The star ", ", hint")
		if c := w.Nav.Top().(*Screen).content(); len(c.State.Trace) == 0 {
			t.Errorf("no line is drawn for %q", c.Message)
		}
		w.Expect("guess 1", "guess 2", "guess 3", "no guess 4", "no Best moves")
	})
}

func TestVariationsAreListedFollowedAndDeleted(t *testing.T) {
	analysing(t, "board: 3x3\nmoves: 1 2 5", 2, func(w *uitest.Window, _ *game.Record) {
		w.Expect("no Variations")
		w.Press(square(9), square(5), "Back", "Back", square(7), "Variations")
		w.Expect("The game", "Move 3: 3·3", "Move 3: 3·1")
		w.Press("Variation 1")
		w.Expect(square(5)+" O, last move", square(7)+" blank")
		w.Press("Variations", "Delete Variation 1", "Cancel", "Delete Variation 1", "Delete")
		w.Expect(square(2)+" O, last move", square(9)+" blank")
		w.Press("Variations")
		w.Expect("Move 3: 3·1", "no Variation 2")
	})
}

func TestAnotherBoardOrASetUpLeavesEarlierWorkToReturnTo(t *testing.T) {
	analysing(t, "board: 3x3\nmoves: 1", 1, func(w *uitest.Window, _ *game.Record) {
		w.Press(square(9), "Set up", square(5), "Analyse", "More", "Board", "Four in a row", "More", "Earlier work")
		w.Expect("Your position", "1 variation")
		w.Press("Delete 3×3", "Delete", "More", "Earlier work")
		w.Expect("no Your position")
		w.Press("3×3")
		w.Expect("Variation 1", square(9)+" O, last move", square(5)+" blank")
	})
}

func TestWithNoRoomForAVariationThePlayerIsOfferedTheList(t *testing.T) {
	analysing(t, "board: 6x6\nmoves:", 0, func(w *uitest.Window, _ *game.Record) {
		s := w.Nav.Top().(*Screen)
		for cell := range board3d.Cell(variation.Most + 1) {
			s.goTo(0)
			s.play(cell)
		}
		w.Settle()
		w.Expect("Delete one to make room")
		w.Press("Variations")
		w.Expect("Variation 30", "no Variation 31")
	})
}

func TestThePictureIsOfTheSideThatWins(t *testing.T) {
	analysing(t, "board: 3x3\nmoves: 1 2 5", 3, func(w *uitest.Window, _ *game.Record) {
		c := w.Nav.Top().(*Screen).content()
		if c.State.Board.Turn() != board3d.O || !strings.HasPrefix(c.Headline, "X wins in") || c.Mark != board3d.X {
			t.Errorf("%v is pictured above %q", c.Mark, c.Headline)
		}
	})
}

func TestSetUpSaysWhyAPositionCannotArise(t *testing.T) {
	analysing(t, "board: 3x3\nmoves: 5", 1, func(w *uitest.Window, given *game.Record) {
		w.Press("Set up", square(1), square(9))
		w.Expect("This cannot happen", "X has 3 and O has 0")
		w.Press("Place O", square(2), square(3), square(4))
		w.Expect("The game is over")
		w.Press("Swap turn")
		w.Expect("X has a line, so the game would have ended sooner")
		w.Press(square(9), square(4), "Analyse", "More", "Copy position")
		if b := given.Board(); b.Played() != 4 || b.Turn() != board3d.X || b.At(2) != board3d.O {
			t.Errorf("copied %v", given)
		}
		if given.Given != 4 {
			t.Errorf("%d of the moves count as set up", given.Given)
		}
		w.Expect("X wins in 1")
	})
}
