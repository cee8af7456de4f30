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
	"tictactoe3d/ui/internal/lang"
	"tictactoe3d/ui/internal/look"
	"tictactoe3d/ui/internal/nav"
	"tictactoe3d/ui/internal/words"
)

type preset struct {
	name    lang.ID
	spec    board3d.Spec
	picture string // the moves in its thumbnail
	blurb   lang.ID
}

var presets = []preset{
	{"new.3d", board3d.Cube().Spec(), "14 1 27", "new.about-3d"},
	{"new.2d", board3d.Flat().Spec(), "1 5 9", "new.about-2d"},
	{"new.4x4x4", board3d.Qubic().Spec(), "22 1 43", "new.about-4x4x4"},
	{"board.drop-four", board3d.Spec{Side: 4, Cube: true, Win: 4, Rules: board3d.Rules{Gravity: true}}, "54 38 22 59 43 64", "new.about-drop-four"},
	{"new.gomoku", board3d.Spec{Side: 15, Win: 5}, "113 114 129 97 128 98", "new.about-gomoku"},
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
	n.Ask(lang.Text("action.new-game"), body, lang.Text("home.play"), func() {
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
		&kit.Button{Icon: icon.Robot, Text: lang.Text("new.one-player"), Detail: lang.Text("new.computer"), Height: 72},
		&kit.Button{Icon: icon.People, Text: lang.Text("new.two-players"), Detail: lang.Text("new.one-device"), Height: 72},
		&kit.Button{Icon: devicesIcon, Text: lang.Text("new.two-players"), Detail: lang.Text("new.two-devices"), Label: lang.Text("new.two-devices-label"), Height: 72})
	var tiles []*kit.Button
	for _, p := range presets {
		board, _ := board3d.ParsePosition(shapeOf(p.spec), p.picture)
		tiles = append(tiles, &kit.Button{Picture: boardview.Picture(board), Text: lang.Text(p.name), Height: 84})
	}
	f.board = kit.NewTiles(3, then(f.chooseBoard), append(tiles, &kit.Button{Picture: kit.Badge(icon.More, 3), Text: lang.Text("new.custom"), Height: 84})...)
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
	level := noted(lang.Text("new.opponent"), f.levelName, kit.Arrange(fyne.NewSize(0, look.Finger+16), func(size fyne.Size) {
		kit.Put(f.level, 0, 0, size.Width, look.Finger)
		kit.Put(f.levelNote, 2, look.Finger, size.Width-2, 16)
	}, f.level, f.levelNote))
	f.rename = kit.NewLink(icon.People, lang.Text("new.name"), func() {
		f.askNames(f.names, func(names game.Names) {
			f.names = names
			f.refresh()
		})
	})
	f.rename.Height = look.Finger + 16
	mark, players := kit.Labelled(lang.Text("new.mark"), f.mark.Container), kit.Labelled(lang.Text("new.players"), f.rename)
	link := kit.NewLink(icon.Next, lang.Text("new.join"), func() { f.devices.Join() })
	link.Detail, link.Height = lang.Text("new.about-join"), f.rename.Height
	join := kit.Labelled(lang.Text("new.about-host"), link)
	f.only = [...][]fyne.CanvasObject{onePlayer: {level, mark}, oneDevice: {players}, twoDevices: {join}}

	// The level, the names and Join are of one height, so that nothing moves under a finger.
	f.rest = kit.Column(level, players, join, kit.Grid(2, mark, kit.Labelled(lang.Text("new.first"), f.first.Container)))
	return kit.Beside(kit.Column(f.players.Container, noted(lang.Text("new.board"), f.boardNote, f.board.Container)), f.rest)
}

func trailing(size float32, colour func(*look.Palette) color.NRGBA) *kit.Text {
	return kit.NewText("", kit.Style{Size: size, Bold: colour == nil, Lines: 1, Align: fyne.TextAlignTrailing, Colour: colour})
}

// noted is kit.Labelled with a note at the other end of the label's line.
func noted(label string, note *kit.Text, object fyne.CanvasObject) fyne.CanvasObject {
	labelWidth := fyne.MeasureText(label, look.Small, fyne.TextStyle{Bold: true}).Width + look.Gap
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
		f.nav.Tell(lang.Text("new.cannot-host"), lang.Text("new.about-cannot-host"))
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
		f.boardNote.SetText(lang.Text(presets[i].blurb))
	} else {
		f.board.Select(len(presets))
		f.boardNote.SetText(words.Rules(shapeOf(c.Board)))
	}
	f.level.Set(slices.Index(player.Levels(), c.Level), lang.Text("new.level", lang.With{"Level": words.Opponent(c.Level)}))
	f.levelName.SetText(words.Opponent(c.Level))
	f.levelNote.SetText(words.Summary(c.Level))
	f.rename.Detail = words.If(f.names == game.Names{}, lang.Text("new.about-names"), words.Players(game.Setup{}, f.names))
	f.mark.Select(index(c.PlayAsO))
	f.first.Select(index(c.OStarts != f.personIsO()))
	for i, side := range [...][2]string{onePlayer: {lang.Text("players.you"), lang.Text("new.cpu")}, oneDevice: {"X", "O"}, twoDevices: {lang.Text("players.you"), lang.Text("new.friend")}}[f.way] {
		f.first.Buttons[i].SetText(side)
	}
	for way, parts := range f.only {
		for _, part := range parts {
			kit.SetVisible(part, way == f.way)
		}
	}
	f.rest.Refresh()
}
