// Package newgame is the New Game dialog, and the dialogs that it leads to.
package newgame

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/player"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/widgets/nav"
)

// Settings remembers the choices from one game to the next.
type Settings interface {
	Settings() store.Settings
	ChangeSettings(func(*store.Settings))
	Player() store.Player
	// Choose stores the choices with which a game was started.
	Choose(store.Choices)
}

// Players asks who is playing.
type Players interface {
	// Pick asks for a player, starting from one, and keeps picked told of who that is.
	Pick(id string, picked func(store.Player))
	// Latest returns a player as they are now, or the current player if they have been deleted.
	Latest(id string) store.Player
	MakeCurrent(id string)
	// PairRow returns the buttons that choose two people, starting from pair, and keeps
	// chosen told of who they show.
	PairRow(pair game.People, chosen func(game.People)) fyne.CanvasObject
}

// TwoDevices begins games with a friend on another device.
type TwoDevices interface {
	// Host starts a game in which the friend plays O.
	Host(game.Setup)
	// Join asks for the link to a friend's game.
	Join()
	// OnScreen reports whether a game between two devices is on the screen.
	OnScreen() bool
}

// Open opens the New Game dialog, filled in with the last choices. When the
// player accepts it, a game on this device goes to start, and a game on two goes
// to devices. Devices is nil in a browser, which cannot host.
func Open(
	n *nav.Navigator, settings Settings, players Players, start func(game.Setup, game.People), devices TwoDevices,
) {
	stored := settings.Settings()
	f := &form{
		nav:      n,
		settings: settings,
		players:  players,
		devices:  devices,
		answers:  answersFrom(stored.NewGame),
		player:   settings.Player(),
		pair:     stored.Pair,
		levels:   map[board3d.Spec]player.Level{},
	}
	if devices != nil && devices.OnScreen() {
		f.answers.mode = twoDevices
	}
	body := f.build()
	f.dialog = n.Ask(lang.Text("action.new-game"), body, lang.Text("home.play"), func() {
		if f.answers.mode != oneDevice {
			players.MakeCurrent(f.player.ID)
		}
		choices := f.answers.choices()
		settings.Choose(choices)
		setup := mustSetup(choices)
		switch f.answers.mode {
		case againstCPU:
			start(setup, setup.Solo(settings.Player().Person()))
		case oneDevice:
			settings.ChangeSettings(func(s *store.Settings) { s.Pair = f.pair })
			start(setup, f.pair)
		case twoDevices:
			devices.Host(setup)
		}
	})
	f.refreshPlayers()
	f.refresh()
}

// mode says who plays.
type mode int

const (
	againstCPU mode = iota
	oneDevice
	twoDevices
)

// answers has one field for each control in the dialog, so that changing one
// control cannot move another. store.Choices would not serve: it says which mark
// starts, and whose mark that is depends on two other controls.
type answers struct {
	mode    mode
	board   board3d.Spec
	level   player.Level
	playAsO bool
	// opponentStarts is the second option under "First move": the CPU, the
	// friend, or O when two people share the device.
	opponentStarts bool
}

// answersFrom is the inverse of [answers.choices], except that stored choices do
// not tell two devices from one.
func answersFrom(c store.Choices) answers {
	a := answers{mode: againstCPU, board: c.Board, level: c.Level, playAsO: c.PlayAsO}
	if c.TwoPlayers {
		a.mode = oneDevice
	}
	a.opponentStarts = c.OStarts == a.opponentIsO()
	return a
}

// choices returns the answers in the form in which they are stored.
func (a answers) choices() store.Choices {
	return store.Choices{
		Board:      a.board,
		TwoPlayers: a.mode != againstCPU,
		Level:      a.level,
		OStarts:    a.opponentStarts == a.opponentIsO(),
		PlayAsO:    a.playAsO,
	}
}

// opponentIsO is false only for a person who plays O against the CPU.
func (a answers) opponentIsO() bool {
	return a.mode != againstCPU || !a.playAsO
}

// mustSetup returns the game that choices describe. It cannot fail, because the
// store and the custom dialog both refuse an impossible board.
func mustSetup(choices store.Choices) game.Setup {
	setup, err := choices.Setup()
	if err != nil {
		panic("newgame: the dialog holds an impossible board: " + err.Error())
	}
	return setup
}

// mustShape returns the shape of a board that is known to be possible.
func mustShape(spec board3d.Spec) *board3d.Shape {
	return mustSetup(store.Choices{Board: spec}).Shape
}
