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
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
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
	paint.Points(12, 16, 3.5, 16, 3.5, 5, 19, 5, 19, 6.5), paint.Points(1.5, 19.5, 12, 19.5),
	paint.Points(15.5, 10, 22, 10, 22, 20.5, 15.5, 20.5, 15.5, 10),
}

// Settings remembers the choices.
type Settings interface {
	Settings() store.Settings
	Level(*board3d.Shape) player.Level
	Choose(store.Choices)
}

// NamesDialog lets two people change their names.
type NamesDialog func(now game.Names, rename func(game.Names))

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
	askNames NamesDialog
	devices  TwoDevices
	way      int
	choices  store.Choices
	names    game.Names
	levels   map[board3d.Spec]player.Level // as the slider was left on other boards

	players, board, mark, first *widgets.Choice
	level                       *widgets.Slider
	rename                      *widgets.Button
	boardNote, levelName        *widgets.Text
	levelNote                   *widgets.Text
	rest                        *fyne.Container
	only                        [3][]fyne.CanvasObject // what is shown only for each way to play
}

// Ask opens the dialog on the last choices, and gives start the new ones.
// Devices is nil in a browser, which cannot host.
func Ask(n *nav.Navigator, settings Settings, askNames NamesDialog, start func(game.Setup, game.Names), devices TwoDevices) {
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
	f.players = widgets.NewTiles(3, then(f.chooseWay),
		&widgets.Button{Icon: icon.Robot, Text: lang.Text("new.one-player"), Detail: lang.Text("new.computer"), Height: 72},
		&widgets.Button{Icon: icon.People, Text: lang.Text("new.two-players"), Detail: lang.Text("new.one-device"), Height: 72},
		&widgets.Button{Icon: devicesIcon, Text: lang.Text("new.two-players"), Detail: lang.Text("new.two-devices"), Label: lang.Text("new.two-devices-label"), Height: 72})
	var tiles []*widgets.Button
	for _, p := range presets {
		board, _ := board3d.ParsePosition(shapeOf(p.spec), p.picture)
		tiles = append(tiles, &widgets.Button{Picture: boardview.Picture(board), Text: lang.Text(p.name), Height: 84})
	}
	f.board = widgets.NewTiles(3, then(f.chooseBoard), append(tiles, &widgets.Button{Picture: widgets.Badge(icon.More, 3), Text: lang.Text("new.custom"), Height: 84})...)
	f.boardNote = trailing(theme.Small, widgets.Muted)

	// Against the CPU the first move is asked of you or it, and so follows a change of mark.
	f.mark = widgets.NewChoice(then(func(i int) {
		if asO := i == 1; asO != f.choices.PlayAsO {
			f.choices.PlayAsO, f.choices.OStarts = asO, !f.choices.OStarts
		}
	}), "X", "O")
	f.first = widgets.NewChoice(then(func(i int) { f.choices.OStarts = (i == 1) != f.personIsO() }), "", "")
	f.level = widgets.NewSlider(len(player.Levels()), then(func(i int) { f.choices.Level = player.Levels()[i] }))
	f.levelName, f.levelNote = trailing(theme.Body, nil), widgets.NewText("", widgets.Style{Size: theme.Small, Lines: 1, Colour: widgets.Muted})
	level := noted(lang.Text("new.opponent"), f.levelName, widgets.Arrange(fyne.NewSize(0, theme.Finger+16), func(size fyne.Size) {
		widgets.Put(f.level, 0, 0, size.Width, theme.Finger)
		widgets.Put(f.levelNote, 2, theme.Finger, size.Width-2, 16)
	}, f.level, f.levelNote))
	f.rename = widgets.NewLink(icon.People, lang.Text("new.name"), func() {
		f.askNames(f.names, func(names game.Names) {
			f.names = names
			f.refresh()
		})
	})
	f.rename.Height = theme.Finger + 16
	mark, players := widgets.Labelled(lang.Text("new.mark"), f.mark.Container), widgets.Labelled(lang.Text("new.players"), f.rename)
	link := widgets.NewLink(icon.Next, lang.Text("new.join"), func() { f.devices.Join() })
	link.Detail, link.Height = lang.Text("new.about-join"), f.rename.Height
	join := widgets.Labelled(lang.Text("new.about-host"), link)
	f.only = [...][]fyne.CanvasObject{onePlayer: {level, mark}, oneDevice: {players}, twoDevices: {join}}

	// The level, the names and Join are of one height, so that nothing moves under a finger.
	f.rest = widgets.Column(level, players, join, widgets.Grid(2, mark, widgets.Labelled(lang.Text("new.first"), f.first.Container)))
	return widgets.Beside(widgets.Column(f.players.Container, noted(lang.Text("new.board"), f.boardNote, f.board.Container)), f.rest)
}

func trailing(size float32, colour func(*theme.Palette) color.NRGBA) *widgets.Text {
	return widgets.NewText("", widgets.Style{Size: size, Bold: colour == nil, Lines: 1, Align: fyne.TextAlignTrailing, Colour: colour})
}

// noted is widgets.Labelled with a note at the other end of the label's line.
func noted(label string, note *widgets.Text, object fyne.CanvasObject) fyne.CanvasObject {
	labelWidth := fyne.MeasureText(label, theme.Small, fyne.TextStyle{Bold: true}).Width + theme.Gap
	labelled := widgets.Labelled(label, object)
	return widgets.Flow(func(size fyne.Size) float32 {
		height := widgets.HeightAt(labelled, size.Width)
		widgets.Put(labelled, 0, 0, size.Width, height)
		widgets.Put(note, labelWidth, 1, size.Width-labelWidth-2, 19)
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
			widgets.SetVisible(part, way == f.way)
		}
	}
	f.rest.Refresh()
}
