package newgame

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/storage"
	"tictactoe3d/game/store"
	"tictactoe3d/player"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/uitest"
)

// fakePlayers chooses the player who was added last, without asking.
type fakePlayers struct{ saved *store.Store }

func (p fakePlayers) Choose(chosen func(game.Person)) {
	all := p.saved.Players()
	p.saved.SetPlayer(all[len(all)-1].ID)
	chosen(p.saved.Player().Person())
}

func (fakePlayers) PairRow(game.People, func(game.People)) fyne.CanvasObject {
	return &fyne.Container{}
}

// ask opens the dialog, and returns where the setup of its game will be put.
func ask(w *uitest.Window, saved *store.Store) *game.Setup { return &askForGame(w, saved).Setup }

func askForGame(w *uitest.Window, saved *store.Store) *game.Record {
	started := new(game.Record)
	start := func(setup game.Setup, people game.People) { *started = game.Record{Setup: setup, People: people} }
	Open(w.Nav, saved, fakePlayers{saved}, start, nil)
	return started
}

func TestChoicesAreUsedAndRemembered(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		settings := store.Open(&storage.Memory{}, func() {})
		setup := ask(w, settings)
		want := game.Setup{Shape: board3d.Flat(), X: game.CPU(player.Sharp), First: board3d.O}
		w.Press("2D", "O")
		w.Canvas().Focus(w.Find("Level: Hard").CanvasObject.(fyne.Focusable))
		w.Key(fyne.KeyRight)
		w.Expect("Level: Sharp", "You, chosen")
		w.Press("Play")
		again := ask(w, settings)
		w.Key(fyne.KeyReturn)
		if *setup != want || *again != want {
			t.Errorf("got %+v, and then %+v", setup, again)
		}
	})
}

func TestTheLevelFollowsTheBoard(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		settings := store.Open(&storage.Memory{}, func() {})
		setup := ask(w, settings)
		w.Press("Gomoku")
		w.Canvas().Focus(w.Find("Level: Crafty").CanvasObject.(fyne.Focusable))
		w.Key(fyne.KeyRight)
		w.Press("2D")
		w.Expect("Level: Hard")
		w.Press("Gomoku", "Play")
		if setup.O != game.CPU(player.Expert) {
			t.Errorf("got %+v", setup)
		}
		ask(w, settings)
		w.Press("3D", "Play")
		ask(w, settings)
		w.Expect("Level: Hard")
		w.Press("Gomoku")
		w.Expect("Level: Expert")
	})
}

func TestABrowserSaysThatItCannotHost(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		ask(w, store.Open(&storage.Memory{}, func() {}))
		w.Press("Two devices")
		w.Expect("A browser cannot host")
		w.Press("Close")
		w.Expect("1 player, chosen")
	})
}

func TestEachLevelsSentenceFitsALine(t *testing.T) {
	uitest.Alone(t, func(*uitest.Window) {
		for _, level := range player.Levels() {
			if width := fyne.MeasureText(words.Summary(level), theme.Small, fyne.TextStyle{}).Width; width > 300 {
				t.Errorf("%v: %v dp", level, width)
			}
		}
	})
}

func TestACustomBoardKeepsItsLineAndGivesItsRange(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		setup := ask(w, store.Open(&storage.Memory{}, func() {}))
		w.Press("Custom", "Flat", "Increase the line length", "Increase the width")
		w.Expect("Width 8", "Height 7", "5 in a row")
		w.Press("Cube", "Increase the size")
		w.Expect("from 3 to 5")
		w.Press("Decrease the size", "Decrease the size")
		w.Key(fyne.KeyReturn, fyne.KeyReturn)
		if setup.Shape != board3d.Cube() {
			t.Errorf("got %+v", setup)
		}
	})
}

func TestTheRulesNeedAnOpenCentreAndMostLinesACube(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		setup := ask(w, store.Open(&storage.Memory{}, func() {}))
		w.Press("2D", "Custom")
		w.Expect("no Most lines", "Gravity, off")
		w.Press("Cancel", "Drop four", "Custom", "Most lines", "No centre")
		w.Expect("Gravity, off", "Most lines, off")
		w.Press("Gravity")
		w.Expect("needs an open centre", "Gravity, off")
		w.Press("Cube", "Decrease the size", "Gravity", "Most lines")
		w.Press("Choose", "Play")
		want := board3d.Spec{Width: 4, Cube: true, Win: 4, Rules: board3d.Rules{Gravity: true, MostLines: true}}
		if setup.Shape.Spec() != want {
			t.Errorf("got %+v", setup.Shape.Spec())
		}
	})
}

func TestACustomFlatBoardHasAWidthAHeightAndGravity(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		saved := store.Open(&storage.Memory{}, func() {})
		setup := ask(w, saved)
		w.Press("2D", "Custom", "Decrease the height")
		w.Expect("from 3 to 20", "Height 3")
		w.Press("Increase the height", "Increase the height", "Increase the line length", "Increase the line length")
		w.Press("Decrease the height", "Gravity", "Choose")
		w.Expect("3×4 with gravity · four in a row")
		w.Press("Play")
		want := board3d.Spec{Width: 3, Height: 4, Win: 4, Rules: board3d.Rules{Gravity: true}}
		if setup.Shape.Spec() != want {
			t.Errorf("got %+v", setup.Shape.Spec())
		}
		setup = ask(w, saved)
		w.Expect("3×4 with gravity")
		w.Press("Four in a row", "Play")
		if setup.Shape != board3d.FourInARow() {
			t.Errorf("got %v", setup.Shape)
		}
	})
}

func TestTheFirstMoveStaysAsItWasShown(t *testing.T) {
	for _, c := range []struct {
		presses []string
		shown   string
		first   board3d.Square
	}{
		{presses: []string{"O", "2 players"}, shown: "X, chosen", first: board3d.X},
		{presses: []string{"O", "CPU", "2 players"}, shown: "O, chosen", first: board3d.O},
		{presses: []string{"O", "2 players", "1 player"}, shown: "You, chosen", first: board3d.O},
		{presses: []string{"O", "2 players", "O", "1 player"}, shown: "CPU, chosen", first: board3d.X},
		{presses: []string{"CPU", "O"}, shown: "CPU, chosen", first: board3d.X},
	} {
		t.Run(strings.Join(c.presses, ","), func(t *testing.T) {
			uitest.Alone(t, func(w *uitest.Window) {
				settings := store.Open(&storage.Memory{}, func() {})
				setup := ask(w, settings)
				w.Press(c.presses...)
				w.Expect(c.shown)
				w.Press("Play")
				if setup.First != c.first {
					t.Errorf("%v moves first, want %v", setup.First, c.first)
				}
				ask(w, settings)
				w.Expect(c.shown)
			})
		})
	}
}

// fakeDevices records the game that is hosted.
type fakeDevices struct {
	onScreen bool
	hosted   game.Setup
}

func (d *fakeDevices) Host(setup game.Setup) { d.hosted = setup }
func (d *fakeDevices) Join()                 {}
func (d *fakeDevices) OnScreen() bool        { return d.onScreen }

func TestWhoeverStartedAsOStillStartsOnTwoDevices(t *testing.T) {
	for _, onScreen := range []bool{false, true} {
		uitest.Alone(t, func(w *uitest.Window) {
			settings := store.Open(&storage.Memory{}, func() {})
			ask(w, settings)
			w.Press("O", "Play")
			devices := &fakeDevices{onScreen: onScreen}
			Open(w.Nav, settings, fakePlayers{settings}, nil, devices)
			if !onScreen {
				w.Press("Two devices")
			}
			w.Expect("You, chosen")
			w.Press("Play")
			if devices.hosted.First != board3d.X {
				t.Errorf("%v moves first, but the host is X", devices.hosted.First)
			}
		})
	}
}

func TestChoosingTheSameKindAgainKeepsTheCustomBoard(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		ask(w, store.Open(&storage.Memory{}, func() {}))
		w.Press("Gomoku", "Custom", "Flat")
		w.Expect("Width 15", "Height 15", "5 in a row")
	})
}

func TestAnotherPlayerBringsTheirOwnLevel(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		saved := store.Open(&storage.Memory{}, func() {})
		saved.Choose(store.Choices{Board: board3d.Cube().Spec(), Level: player.Master})
		leo := saved.AddPlayer("Leo", 1)
		started := askForGame(w, saved)
		w.Expect("Level: Master")
		w.Press("Player: You")
		w.Expect("Player: Leo", "Level: Hard")
		w.Press("Play")
		if started.People.X != leo.Person() || started.Setup.CPULevel() != player.Hard {
			t.Errorf("started %+v", started)
		}
	})
}
