package newgame

import (
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/software"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/storage"
	"tictactoe3d/game/store"
	"tictactoe3d/player"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/uitest"
)

// fakePlayers chooses the player who was added last, without asking.
type fakePlayers struct{ saved *store.Store }

func (p fakePlayers) Pick(_ string, picked func(store.Player)) {
	all := p.saved.Players()
	picked(all[len(all)-1])
}

func (p fakePlayers) Latest(id string) store.Player {
	all := p.saved.Players()
	return all[slices.IndexFunc(all, func(other store.Player) bool { return other.ID == id })]
}

func (p fakePlayers) MakeCurrent(id string) { p.saved.SetPlayer(id) }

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
		w.Press("2D", "Change", "O", "Done")
		w.Canvas().Focus(w.Find("Level: Hard").CanvasObject.(fyne.Focusable))
		w.Key(fyne.KeyRight)
		w.Expect("Level: Sharp", "and go first")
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
		w.Press("More boards", "Gomoku")
		w.Canvas().Focus(w.Find("Level: Crafty").CanvasObject.(fyne.Focusable))
		w.Key(fyne.KeyRight)
		w.Press("2D")
		w.Expect("Level: Hard")
		w.Press("More boards", "Gomoku", "Play")
		if setup.O != game.CPU(player.Expert) {
			t.Errorf("got %+v", setup)
		}
		ask(w, settings)
		w.Press("3D", "Play")
		ask(w, settings)
		w.Expect("Level: Hard")
		w.Press("More boards", "Gomoku")
		w.Expect("Level: Expert")
	})
}

func TestABrowserSaysThatItCannotHost(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		ask(w, store.Open(&storage.Memory{}, func() {}))
		w.Press("2 players", "Two devices")
		w.Expect("A browser cannot host")
		w.Press("Close")
		w.Expect("This device, chosen")
	})
}

func TestEachOpponentIsIntroducedWholeInEveryLanguage(t *testing.T) {
	for _, language := range []string{"en", "de", "es", "fr", "ru"} {
		uitest.Alone(t, func(w *uitest.Window) {
			lang.Use(lang.Match(language))
			w.Resize(fyne.NewSize(320, 568))
			saved := store.Open(&storage.Memory{}, func() {})
			for _, level := range player.Levels() {
				saved.Choose(store.Choices{Board: board3d.Cube().Spec(), Level: level})
				ask(w, saved)
				w.Expect(words.Opponent(level), words.Summary(level))
				if faults := w.LayoutFaults(); len(faults) > 0 {
					t.Errorf("%v in %s: %q", level, language, faults)
				}
				w.Nav.Close()
			}
		})
	}
}

func TestOnlyTheFirstChoicesAreAskedAtFirst(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		ask(w, store.Open(&storage.Memory{}, func() {}))
		w.Expect("1 player", "2 players", "3D", "2D", "Level: Hard, 3 of 9", "You play X and go first.")
		w.Expect("no Gomoku", "no Custom", "no Two devices", "no First move")
	})
}

func TestEveryPresetIsReached(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		saved := store.Open(&storage.Memory{}, func() {})
		for i, p := range presets {
			setup := ask(w, saved)
			if i >= firstPresets {
				w.Press("More boards")
			}
			w.Press(lang.Text(p.name))
			w.Expect(lang.Text(p.name)+", chosen", lang.Text(p.about))
			w.Press("Play")
			if setup.Shape.Spec() != p.spec {
				t.Errorf("%s starts %+v", p.name, setup.Shape.Spec())
			}
		}
	})
}

func TestCancelLeavesTheTurnsAsTheyWere(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		ask(w, store.Open(&storage.Memory{}, func() {}))
		w.Press("Change", "O", "Hard", "Cancel")
		w.Expect("You play X and go first.")
	})
}

func TestACustomBoardKeepsItsLineAndGivesItsRange(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		setup := ask(w, store.Open(&storage.Memory{}, func() {}))
		w.Press("More boards", "Custom", "Flat", "Increase the line length", "Increase the width")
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
		w.Press("2D", "More boards", "Custom")
		w.Expect("no Most lines", "Gravity, off")
		w.Press("Cancel", "Drop four", "More boards", "Custom", "Most lines", "No centre")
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
		w.Press("2D", "More boards", "Custom", "Decrease the height")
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
		w.Press("More boards", "Four in a row", "Play")
		if setup.Shape != board3d.FourInARow() {
			t.Errorf("got %v", setup.Shape)
		}
	})
}

func TestTheFirstMoveStaysAsItWasShown(t *testing.T) {
	for _, c := range []struct {
		presses string
		shown   string
		first   board3d.Square
	}{
		{"Change|O|Done|2 players", "X goes first", board3d.X},
		{"Change|O|Hard|Done|2 players", "O goes first", board3d.O},
		{"Change|O|Done|2 players|1 player", "You play O and go first", board3d.O},
		{"Change|O|Done|2 players|Change|O|Done|1 player", "You play O and go second", board3d.X},
		{"Change|Hard|O|Done", "You play O and go second", board3d.X},
	} {
		t.Run(c.presses, func(t *testing.T) {
			uitest.Alone(t, func(w *uitest.Window) {
				settings := store.Open(&storage.Memory{}, func() {})
				setup := ask(w, settings)
				w.Press(strings.Split(c.presses, "|")...)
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
			w.Press("Change", "O", "Done", "Play")
			devices := &fakeDevices{onScreen: onScreen}
			Open(w.Nav, settings, fakePlayers{settings}, nil, devices)
			if !onScreen {
				w.Press("2 players", "Two devices")
			}
			w.Expect("and go first")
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
		w.Press("More boards", "Gomoku", "More boards", "Custom", "Flat")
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

func TestCustomsPreviewShowsTheBoardThatIsChosen(t *testing.T) {
	uitest.Alone(t, func(*uitest.Window) {
		f := &customForm{}
		f.build()
		preview := func(width int) image.Image {
			f.try(board3d.Spec{Width: width, Win: 5})
			canvas := software.NewCanvas()
			canvas.SetContent(f.preview)
			canvas.Resize(fyne.NewSquareSize(130))
			return canvas.Capture()
		}
		if reflect.DeepEqual(preview(19), preview(20)) {
			t.Error("19×19 and 20×20 have the same preview")
		}
	})
}
