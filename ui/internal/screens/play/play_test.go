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

// scored may begin the text that is given to playing. Without it the game is practice.
const scored = "scored\n"

// playing shows the screen on the game that text describes.
func playing(t *testing.T, text string, test func(*uitest.Window, *Screen)) {
	uitest.Alone(t, func(w *uitest.Window) {
		text, isScored := strings.CutPrefix(text, scored)
		record, err := game.ParseText(text)
		if err != nil {
			t.Fatal(err)
		}
		settings := store.Open(&storage.Memory{}, func() {})
		record.ID = game.NewID()
		if isScored {
			record.Scoring = game.Scored
		}
		if record.Setup.AgainstCPU() {
			record.People = record.Setup.Solo(settings.Player().Person())
		}
		settings.Begin(record, "")

		var s *Screen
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

const againstCPU = scored + "board: 3x3\no: cpu impossible\nmoves: "

func square(number int) string { return uitest.Square(board3d.Flat(), number) }

func TestATakenSquareAndAnExtraTurnAreRefused(t *testing.T) {
	playing(t, againstCPU, func(w *uitest.Window, _ *Screen) {
		w.Tap(square(1), square(2))
		w.Expect("Impossible is thinking", square(2)+" blank")
		w.Press(square(5))
		w.Expect("That square is taken", "Your move", square(5)+" O, last move")
		if want := []sound.Effect{sound.Move, sound.Refused, sound.Move, sound.Refused}; !slices.Equal(w.Heard, want) {
			t.Errorf("heard %v", w.Heard)
		}
	})
}

func TestHelpInAScoredGameIsAskedAboutFirst(t *testing.T) {
	for shows, help := range map[string]func(*Screen){
		"blocks O's line along a diagonal":                 (*Screen).Hint,
		square(7) + " blank, win in 2":                     (*Screen).ToggleValues,
		square(7) + " blank, O would complete a line here": (*Screen).ToggleThreats,
		square(9) + " blank":                               (*Screen).Undo,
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
		w.Pass(time.Second)
		if s.ShowsThreats() {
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
		w.Expect("I am not sure about any square", "no blank, ")
	})
}

func TestOnlyALossAsksWhy(t *testing.T) {
	for moves, want := range map[string]string{"1 5 2 3 4 7": "Why did I lose?", "1 4 2 5 3": "no Why did I lose?"} {
		playing(t, againstCPU+moves, func(w *uitest.Window, _ *Screen) { w.Expect("Play again", want) })
	}
}

func TestTwoPeopleAreOfferedAReview(t *testing.T) {
	playing(t, "board: 3x3\nx: human\no: human\nmoves: 1 4 2 5 3", func(w *uitest.Window, _ *Screen) {
		w.Expect("Player X wins!", "Review", "no Why did I lose?")
	})
}

func TestOnAPhoneHeldSidewaysTheArrowsCrossTheLevelsSideways(t *testing.T) {
	playing(t, "board: 3x3x3\nx: human\no: human\nmoves: 1", func(w *uitest.Window, s *Screen) {
		w.Resize(uitest.Sideways)
		w.Key(fyne.KeyRight, fyne.KeyRight, fyne.KeyRight, fyne.KeyEnter)
		if got := board3d.FormatMoves(s.Now().Record.Moves); got != "1 13" {
			t.Errorf("the keys played %q", got)
		}
	})
}

func TestAThreatIsExplainedUntilTheNextMove(t *testing.T) {
	playing(t, "board: 3x3\nx: human\no: human\nmoves: 1 4 2", func(w *uitest.Window, s *Screen) {
		s.ToggleThreats()
		w.Settle()
		w.Expect("A threat is a line")
		s.play(2)
		w.Settle()
		w.Expect("no A threat is a line", "O played")
	})
}

func TestResigning(t *testing.T) {
	playing(t, againstCPU+"1 5", func(w *uitest.Window, s *Screen) {
		s.Resign()
		w.Press("Resign")
		w.Expect("Impossible wins", "You resigned", "Play again")
		if s.Now().Score.Losses != 1 || !slices.Contains(w.Heard, sound.Loss) {
			t.Errorf("tally %+v, heard %v", s.Now().Score, w.Heard)
		}
	})
}

func TestNamesArePlainText(t *testing.T) {
	playing(t, "board: 3x3\nmoves:", func(w *uitest.Window, s *Screen) {
		zoe := s.needs.Settings.(*store.Store).AddPlayer("**Zoë**\n<b>%s"+strings.Repeat("!", 5000), 0)
		s.needs.Match.SetPeople(game.People{X: zoe.Person()})
		w.Settle()
		w.Expect("**Zoë** <b>%s!!", "… to move", "Player O")
	})
}
