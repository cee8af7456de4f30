// Package newgame is the New Game dialog.
package newgame

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/player"
	"tictactoe3d/ui/internal/boardview"
	"tictactoe3d/ui/internal/icon"
	"tictactoe3d/ui/internal/ink"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/look"
	"tictactoe3d/ui/internal/nav"
	"tictactoe3d/ui/internal/words"
)

type preset struct {
	name    string
	spec    board3d.Spec
	picture string // the moves in its thumbnail
	blurb   string
}

var presets = []preset{
	{"3D", board3d.Cube().Spec(), "14 1 27", "Three in a row, on any slant"},
	{"2D", board3d.Flat().Spec(), "1 5 9", "The classic game"},
	{"4×4×4", board3d.Qubic().Spec(), "22 1 43", "Four in a row: the deep game"},
	{"Gomoku", board3d.Spec{Side: 15, Win: 5}, "113 114 129 97 128 98", "Five in a row, on 15×15"},
}

// devicesIcon is a laptop and a phone.
var devicesIcon = icon.Icon{
	ink.Points(12, 16, 3.5, 16, 3.5, 5, 19, 5, 19, 6.5), ink.Points(1.5, 19.5, 12, 19.5),
	ink.Points(15.5, 10, 22, 10, 22, 20.5, 15.5, 20.5, 15.5, 10),
}

// Settings remembers the choices.
type Settings interface {
	Settings() store.Settings
	Level(*board3d.Shape) player.Level
	Choose(store.Choices)
}

// AskNames lets two people change their names.
type AskNames func(now game.Names, rename func(game.Names))

// TwoDevices begins games with a friend on another device.
type TwoDevices interface {
	Host(game.Setup) // the friend is O
	Join()
	InSight() bool // such a game is on the screen
}

// The ways to play, in the order of their tiles.
const (
	onePlayer = iota
	oneDevice
	twoDevices
)

// form is the body of the dialog.
type form struct {
	nav      *nav.Navigator
	settings Settings
	askNames AskNames
	devices  TwoDevices
	way      int
	choices  store.Choices
	names    game.Names
	levels   map[board3d.Spec]player.Level // as the slider was left on other boards

	players, board, mark, first *kit.Choice
	level                       *kit.Slider
	rename                      *kit.Button
	boardNote, levelName        *kit.Text
	levelNote                   *kit.Text
	rest                        *fyne.Container
	only                        [3][]fyne.CanvasObject // what is shown only for each way to play
}

// Ask opens the dialog on the last choices, and gives start the new ones.
// Devices is nil in a browser, which cannot host.
func Ask(n *nav.Navigator, settings Settings, askNames AskNames, start func(game.Setup, game.Names), devices TwoDevices) {
	f := &form{
		nav: n, settings: settings, askNames: askNames, devices: devices,
		choices: settings.Settings().NewGame, names: settings.Settings().Names(), levels: map[board3d.Spec]player.Level{},
	}
	if f.choices.TwoPlayers {
		f.way = oneDevice
	}
	if devices != nil && devices.InSight() {
		f.chooseWay(twoDevices)
	}
	body := f.build()
	f.refresh()
	n.Ask("New Game", body, "Play", func() {
		if settings.Choose(f.choices); f.way == twoDevices {
			devices.Host(setupOf(f.choices))
		} else {
			start(setupOf(f.choices), f.names)
		}
	})
}

func setupOf(choices store.Choices) game.Setup {
	setup, err := choices.Setup()
	if err != nil {
		panic("newgame: the dialog holds an impossible board: " + err.Error())
	}
	return setup
}

func shapeOf(spec board3d.Spec) *board3d.Shape { return setupOf(store.Choices{Board: spec}).Shape }

func (f *form) build() fyne.CanvasObject {
	then := func(change func(i int)) func(int) {
		return func(i int) {
			change(i)
			f.refresh()
		}
	}
	f.players = kit.NewTiles(3, then(f.chooseWay),
		&kit.Button{Icon: icon.Robot, Text: "1 player", Detail: "Computer", Height: 72},
		&kit.Button{Icon: icon.People, Text: "2 players", Detail: "This device", Height: 72},
		&kit.Button{Icon: devicesIcon, Text: "2 players", Detail: "Two devices", Label: "Two devices, 2 players", Height: 72})
	var tiles []*kit.Button
	for _, p := range presets {
		board, _ := board3d.ParsePosition(shapeOf(p.spec), p.picture)
		tiles = append(tiles, &kit.Button{Picture: boardview.Picture(board), Text: p.name, Height: 84})
	}
	f.board = kit.NewTiles(3, then(f.chooseBoard), append(tiles, &kit.Button{Picture: kit.Badge(icon.More, 3), Text: "Custom", Height: 84})...)
	f.boardNote = trailing(look.Small, kit.Muted)

	// Against the CPU the first move is asked of you or it, and so follows a change of mark.
	f.mark = kit.NewChoice(then(func(i int) {
		if asO := i == 1; asO != f.choices.PlayAsO {
			f.choices.PlayAsO, f.choices.OStarts = asO, !f.choices.OStarts
		}
	}), "X", "O")
	f.first = kit.NewChoice(then(func(i int) { f.choices.OStarts = (i == 1) != f.personIsO() }), "", "")
	f.level = kit.NewSlider(len(player.Levels()), then(func(i int) { f.choices.Level = player.Levels()[i] }))
	f.levelName, f.levelNote = trailing(look.Body, nil), kit.NewText("", kit.Style{Size: look.Small, Lines: 1, Colour: kit.Muted})
	level := noted("Opponent", f.levelName, kit.Arrange(fyne.NewSize(0, look.Finger+16), func(size fyne.Size) {
		kit.Put(f.level, 0, 0, size.Width, look.Finger)
		kit.Put(f.levelNote, 2, look.Finger, size.Width-2, 16)
	}, f.level, f.levelNote))
	f.rename = kit.NewLink(icon.People, "Name the players", func() {
		f.askNames(f.names, func(names game.Names) {
			f.names = names
			f.refresh()
		})
	})
	f.rename.Height = look.Finger + 16
	mark, players := kit.Labelled("You play", f.mark.Container), kit.Labelled("Players", f.rename)
	link := kit.NewLink(icon.Next, "Join a friend's game", func() { f.devices.Join() })
	link.Detail, link.Height = "Paste the link that they sent you", f.rename.Height
	join := kit.Labelled("Play shows a code for your friend to scan. Or:", link)
	f.only = [...][]fyne.CanvasObject{onePlayer: {level, mark}, oneDevice: {players}, twoDevices: {join}}

	// The level, the names and Join are of one height, so that nothing moves under a finger.
	f.rest = kit.Column(level, players, join, kit.Grid(2, mark, kit.Labelled("First move", f.first.Container)))
	return kit.Beside(kit.Column(f.players.Container, noted("Board", f.boardNote, f.board.Container)), f.rest)
}

func trailing(size float32, colour func(*look.Palette) color.NRGBA) *kit.Text {
	return kit.NewText("", kit.Style{Size: size, Bold: colour == nil, Lines: 1, Align: fyne.TextAlignTrailing, Colour: colour})
}

// noted is kit.Labelled with a note at the other end of the label's line.
func noted(label string, note *kit.Text, object fyne.CanvasObject) fyne.CanvasObject {
	const labelWidth = 64
	labelled := kit.Labelled(label, object)
	return kit.Flow(func(size fyne.Size) float32 {
		height := kit.HeightAt(labelled, size.Width)
		kit.Put(labelled, 0, 0, size.Width, height)
		kit.Put(note, labelWidth, 1, size.Width-labelWidth-2, 19)
		return height
	}, labelled, note)
}

func (f *form) chooseWay(way int) {
	if way == twoDevices && f.devices == nil {
		f.nav.Tell("A browser cannot host a game", "Start the game in the installed app, on a phone or a computer. "+
			"To join a friend's game, open their link in a new tab: you need nothing else.")
		return
	}
	f.way, f.choices.TwoPlayers = way, way != onePlayer
}

func (f *form) personIsO() bool { return f.choices.PlayAsO && !f.choices.TwoPlayers }

func (f *form) chooseBoard(i int) {
	if i < len(presets) {
		f.setBoard(presets[i].spec)
		return
	}
	askCustom(f.nav, f.choices.Board, func(spec board3d.Spec) {
		f.setBoard(spec)
		f.refresh()
	})
}

// setBoard takes the slider to the board's own level.
func (f *form) setBoard(spec board3d.Spec) {
	f.levels[f.choices.Board] = f.choices.Level
	level, seen := f.levels[spec]
	if !seen {
		level = f.settings.Level(shapeOf(spec))
	}
	f.choices.Board, f.choices.Level = spec, level
}

func index(second bool) int { return slices.Index([]bool{false, true}, second) }

func (f *form) refresh() {
	c := f.choices
	f.players.Select(f.way)
	if i := slices.IndexFunc(presets, func(p preset) bool { return p.spec == c.Board }); i >= 0 {
		f.board.Select(i)
		f.boardNote.SetText(presets[i].blurb)
	} else {
		f.board.Select(len(presets))
		f.boardNote.SetText(words.Rules(shapeOf(c.Board)))
	}
	f.level.Set(slices.Index(player.Levels(), c.Level), "Level: "+c.Level.String())
	f.levelName.SetText(c.Level.String())
	f.levelNote.SetText(c.Level.Summary())
	f.rename.Detail = words.If(f.names == game.Names{}, "The score follows your names", words.Players(game.Setup{}, f.names))
	f.mark.Select(index(c.PlayAsO))
	f.first.Select(index(c.OStarts != f.personIsO()))
	for i, side := range [...][2]string{onePlayer: {"You", "CPU"}, oneDevice: {"X", "O"}, twoDevices: {"You", "Friend"}}[f.way] {
		f.first.Buttons[i].SetText(side)
	}
	for way, parts := range f.only {
		for _, part := range parts {
			kit.SetVisible(part, way == f.way)
		}
	}
	f.rest.Refresh()
}
