package play

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/game/match"
	"tictactoe3d/game/storage"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/uitest"
)

// playing shows the screen on a saved game.
func playing(t *testing.T, saved string, test func(*uitest.Window, *Screen)) {
	uitest.Alone(t, func(w *uitest.Window) {
		var s *Screen
		storage := &storage.Memory{}
		_ = storage.Write("current.ttt", []byte(saved))
		settings := store.Open(storage, func() {})
		m := match.New(match.Options{
			Store: settings, Delay: boardscreen.ReplyPause, CPU: match.CPUOptions{Random: rand.New(rand.NewPCG(1, 1))},
			Observe: func(change match.Snapshot) { w.Queue.Post(func() { s.Observe(change) }) },
		})
		defer m.Close()
		s = New(w.Host(), Needs{Match: m, Settings: settings, Knowledge: new(coach.Knowledge), OnChange: func() {}})
		w.Nav.Show(s)
		test(w, s)
	})
}

const againstCPU = "board: 3x3\no: cpu impossible\nticket: T\nmoves: "

func square(number int) string { return uitest.Square(board3d.Flat(), number) }

func TestATakenSquareAndAnExtraTurnAreRefused(t *testing.T) {
	playing(t, againstCPU, func(w *uitest.Window, _ *Screen) {
		w.Tap(square(1), square(2))
		w.Expect("The CPU is thinking", square(2)+" blank")
		w.Press(square(5))
		w.Expect("That square is taken", "Your move", square(5)+" O, last move")
		if want := []sound.Effect{sound.Move, sound.Refused, sound.Move, sound.Refused}; !slices.Equal(w.Heard, want) {
			t.Errorf("heard %v", w.Heard)
		}
	})
}

func TestHelpInAScoredGameIsAskedAboutFirst(t *testing.T) {
	for shows, help := range map[string]func(*Screen){
		"blocks O's line along a diagonal": (*Screen).Hint, square(7) + " blank, win in 2": (*Screen).ToggleValues,
		square(7) + " blank, O would complete a line here": (*Screen).ToggleThreats, square(9) + " blank": (*Screen).Undo,
	} {
		playing(t, againstCPU+"1 5 9 3", func(w *uitest.Window, s *Screen) {
			help(s)
			w.Key(fyne.KeyEscape)
			w.Expect("no Practice", "no "+shows)
			s.needs.Settings.ChangeSettings(func(settings *store.Settings) { settings.HelpUnasked = true })
			help(s)
			w.Settle()
			w.Expect("Practice", shows)
		})
	}
}

func TestDontAskAgainLastsIntoTheNextGame(t *testing.T) {
	playing(t, againstCPU+"1 5", func(w *uitest.Window, s *Screen) {
		s.ToggleThreats()
		w.Press("Don't ask again", "Show threats")
		s.needs.Match.PlayAgain()
		if w.Pass(time.Second); s.ShowsThreats() {
			t.Error("help has followed into a scored game")
		}
		w.Press("Hint")
		w.Expect("Practice", ", hint")
	})
}

func TestAHintThatCannotBeGivenCostsNothing(t *testing.T) {
	playing(t, againstCPU+"1", func(w *uitest.Window, s *Screen) {
		s.Hint()
		w.Expect("is thinking", "no Practice")
	})
}

func TestAHintSpeaksOfBothThreats(t *testing.T) {
	playing(t, "board: 3x3\nmoves: 1 5 9 3 7", func(w *uitest.Window, _ *Screen) {
		w.Press("Hint")
		w.Expect("X has two ways to win")
	})
}

func TestASquareOfWhichNothingIsKnownShowsNothing(t *testing.T) {
	playing(t, "board: 15x15\nmoves: 113 114", func(w *uitest.Window, s *Screen) {
		s.needs.ValueLimits.Nodes = 1000
		s.ToggleValues()
		w.Settle()
		w.Expect("Nothing is proved of any square", "no blank, ")
	})
}

func TestOnlyALossAsksWhy(t *testing.T) {
	for moves, want := range map[string]string{"1 5 2 3 4 7": "Why did I lose?", "1 4 2 5 3": "no Why did I lose?"} {
		playing(t, againstCPU+moves, func(w *uitest.Window, _ *Screen) { w.Expect("Play again", want) })
	}
}

func TestResigning(t *testing.T) {
	playing(t, againstCPU+"1 5", func(w *uitest.Window, s *Screen) {
		s.Resign()
		w.Press("Resign")
		if w.Expect("The CPU wins", "You resigned", "Play again"); s.Now().Tally.Losses != 1 || !slices.Contains(w.Heard, sound.Loss) {
			t.Errorf("tally %+v, heard %v", s.Now().Tally, w.Heard)
		}
	})
}

func TestNamesArePlainText(t *testing.T) {
	playing(t, "board: 3x3\nmoves:", func(w *uitest.Window, s *Screen) {
		s.needs.Match.(*match.Match).Rename(game.Names{X: "**Zoë**\n<b>%s" + strings.Repeat("!", 5000)})
		w.Settle()
		w.Expect("**Zoë** <b>%s!!", "… to move", "Player O")
	})
}
