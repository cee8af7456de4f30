package newgame

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/player"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
)

const (
	modesAcross     = 3
	boardsAcross    = 4
	modeTileHeight  = 72
	boardTileHeight = 84

	levelNoteHeight = 16
	// modeRowHeight is shared by the level, the two players and Join, which replace one
	// another as the mode changes. Nothing below them then moves under a finger.
	modeRowHeight = theme.Finger + levelNoteHeight

	noteInset = 2 // from the edge of a control to the small text that goes with it
)

// devicesIcon is a laptop and a phone.
var devicesIcon = icon.Icon{
	paint.Points(12, 16, 3.5, 16, 3.5, 5, 19, 5, 19, 6.5),
	paint.Points(1.5, 19.5, 12, 19.5),
	paint.Points(15.5, 10, 22, 10, 22, 20.5, 15.5, 20.5, 15.5, 10),
}

// form is the body of the New Game dialog. Each control changes the answers and
// calls refresh, which makes every control show them.
type form struct {
	nav      *nav.Navigator
	settings Settings
	players  Players
	devices  TwoDevices

	answers answers
	pair    game.People
	levels  map[board3d.Spec]player.Level // where the slider was left on other boards

	modes, boards, mark, first      *widgets.Choice
	level                           *widgets.Slider
	dialog                          *nav.Dialog
	boardNote, levelName, levelNote *widgets.Text

	// options holds the first move, and the rows that only one mode shows.
	options                             *fyne.Container
	levelRow, markRow, pairRow, joinRow fyne.CanvasObject
	pairButtons                         *fyne.Container // inside pairRow
}

// build makes the controls, and returns them laid out.
func (f *form) build() fyne.CanvasObject {
	modeRow := f.buildModeRow()
	boardRow := f.buildBoardRow()
	f.levelRow = f.buildLevelRow()
	f.pairRow = f.buildPairRow()
	f.joinRow = f.buildJoinRow()
	f.markRow = f.buildMarkRow()
	f.options = widgets.Column(f.levelRow, f.pairRow, f.joinRow, widgets.Grid(2, f.markRow, f.buildFirstMoveRow()))
	return widgets.Beside(widgets.Column(modeRow, boardRow), f.options)
}

func (f *form) buildModeRow() fyne.CanvasObject {
	tile := func(symbol icon.Icon, text, detail lang.ID) *widgets.Button {
		return &widgets.Button{Icon: symbol, Text: lang.Text(text), Detail: lang.Text(detail), Height: modeTileHeight}
	}
	cpu := tile(icon.Robot, "new.one-player", "new.computer")
	shared := tile(icon.People, "new.two-players", "new.one-device")
	apart := tile(devicesIcon, "new.two-players", "new.two-devices")
	apart.Label = lang.Text("new.two-devices-label")
	f.modes = widgets.NewTiles(modesAcross, func(i int) { f.chooseMode(mode(i)) }, cpu, shared, apart)
	return f.modes.Container
}

func (f *form) buildBoardRow() fyne.CanvasObject {
	var tiles []*widgets.Button
	for _, p := range presets {
		tiles = append(tiles, p.tile())
	}
	const customTint = 3
	tiles = append(tiles, &widgets.Button{
		Picture: widgets.Badge(icon.More, customTint),
		Text:    lang.Text("new.custom"),
		Height:  boardTileHeight,
	})
	f.boards = widgets.NewTiles(boardsAcross, f.chooseBoard, tiles...)
	f.boardNote = widgets.NewText("", widgets.Style{
		Size: theme.Small, Lines: 1, Align: fyne.TextAlignTrailing, Colour: widgets.Muted,
	})
	return labelledWithNote(lang.Text("new.board"), f.boardNote, f.boards.Container)
}

func (f *form) buildLevelRow() fyne.CanvasObject {
	f.level = widgets.NewSlider(len(player.Levels()), func(i int) {
		f.answers.level = player.Levels()[i]
		f.refresh()
	})
	f.levelName = widgets.NewText("", widgets.Style{
		Size: theme.Body, Bold: true, Lines: 1, Align: fyne.TextAlignTrailing,
	})
	f.levelNote = widgets.NewText("", widgets.Style{Size: theme.Small, Lines: 1, Colour: widgets.Muted})
	sliderOverNote := widgets.Arrange(fyne.NewSize(0, modeRowHeight), func(size fyne.Size) {
		widgets.Put(f.level, 0, 0, size.Width, theme.Finger)
		widgets.Put(f.levelNote, noteInset, theme.Finger, size.Width-noteInset, levelNoteHeight)
	}, f.level, f.levelNote)
	return labelledWithNote(lang.Text("new.opponent"), f.levelName, sliderOverNote)
}

func (f *form) buildPairRow() fyne.CanvasObject {
	f.pairButtons = container.NewStack()
	row := widgets.Arrange(fyne.NewSize(0, modeRowHeight), f.pairButtons.Resize, f.pairButtons)
	return widgets.Labelled(lang.Text("new.players"), row)
}

func (f *form) buildJoinRow() fyne.CanvasObject {
	// The method value f.devices.Join would panic at once where devices is nil.
	join := widgets.NewLink(icon.Next, lang.Text("new.join"), func() { f.devices.Join() })
	join.Detail = lang.Text("new.about-join")
	join.Height = modeRowHeight
	return widgets.Labelled(lang.Text("new.about-host"), join)
}

func (f *form) buildMarkRow() fyne.CanvasObject {
	f.mark = widgets.NewChoice(func(i int) {
		f.answers.playAsO = i == 1
		f.refresh()
	}, "X", "O")
	return widgets.Labelled(lang.Text("new.mark"), f.mark.Container)
}

// buildFirstMoveRow leaves its two options blank, as their words depend on the mode.
func (f *form) buildFirstMoveRow() fyne.CanvasObject {
	f.first = widgets.NewChoice(func(i int) {
		f.answers.opponentStarts = i == 1
		f.refresh()
	}, "", "")
	return widgets.Labelled(lang.Text("new.first"), f.first.Container)
}

// labelledWithNote is widgets.Labelled with a note at the other end of the label's line.
func labelledWithNote(label string, note *widgets.Text, object fyne.CanvasObject) fyne.CanvasObject {
	const noteTop, noteHeight = 1, 19
	noteLeft := fyne.MeasureText(label, theme.Small, fyne.TextStyle{Bold: true}).Width + theme.Gap
	labelled := widgets.Labelled(label, object)
	return widgets.Flow(func(size fyne.Size) float32 {
		height := widgets.HeightAt(labelled, size.Width)
		widgets.Put(labelled, 0, 0, size.Width, height)
		widgets.Put(note, noteLeft, noteTop, size.Width-noteLeft-noteInset, noteHeight)
		return height
	}, labelled, note)
}

func (f *form) chooseMode(m mode) {
	if m == twoDevices && f.devices == nil {
		f.nav.Tell(lang.Text("new.cannot-host"), lang.Text("new.about-cannot-host"))
		return
	}
	f.answers.mode = m
	f.refreshPlayers()
	f.refresh()
}

// chooseBoard answers a tap on a board's tile. The tile after the presets is Custom.
func (f *form) chooseBoard(tile int) {
	if tile < len(presets) {
		f.setBoard(presets[tile].spec)
	} else {
		askCustom(f.nav, f.answers.board, f.setBoard)
	}
}

// setBoard changes the board, and shows the level that belongs to it. The level
// of the board that is left is kept, in case the player comes back to it.
func (f *form) setBoard(spec board3d.Spec) {
	f.levels[f.answers.board] = f.answers.level
	level, seen := f.levels[spec]
	if !seen {
		level = f.settings.Level(mustShape(spec))
	}
	f.answers.board = spec
	f.answers.level = level
	f.refresh()
}

// refresh makes every control show the answers.
func (f *form) refresh() {
	a := f.answers
	f.modes.Select(int(a.mode))
	f.refreshBoard()
	f.refreshLevel()
	selectOneOfTwo(f.mark, a.playAsO)
	f.refreshFirstMove()

	widgets.SetVisible(f.levelRow, a.mode == againstCPU)
	widgets.SetVisible(f.markRow, a.mode == againstCPU)
	widgets.SetVisible(f.pairRow, a.mode == oneDevice)
	widgets.SetVisible(f.joinRow, a.mode == twoDevices)
	f.options.Refresh()
}

func (f *form) refreshBoard() {
	for i, p := range presets {
		if p.spec == f.answers.board {
			f.boards.Select(i)
			f.boardNote.SetText(lang.Text(p.about))
			return
		}
	}
	f.boards.Select(len(presets))
	f.boardNote.SetText(words.Rules(mustShape(f.answers.board)))
}

func (f *form) refreshLevel() {
	level := f.answers.level
	name := words.Opponent(level)
	f.level.Set(slices.Index(player.Levels(), level), lang.Text("new.level", lang.With{"Level": name}))
	f.levelName.SetText(name)
	f.levelNote.SetText(words.Summary(level))
}

// refreshPlayers shows the pair if two people share the device, and otherwise the current player
// beside the title. The pair's buttons are made afresh, as a player may have been edited meanwhile.
func (f *form) refreshPlayers() {
	if f.answers.mode == oneDevice {
		buttons := f.players.PairRow(f.pair, func(pair game.People) { f.pair = pair })
		f.pairButtons.Objects = []fyne.CanvasObject{buttons}
		f.dialog.SetTitleButton(nil)
		return
	}
	current := f.settings.Player()
	f.dialog.SetTitleButton(widgets.New(&widgets.Button{
		Face:     widgets.Avatar(current.Name, current.Colour),
		Label:    lang.Text("players.current", lang.With{"Name": words.Person(current.Person())}),
		Kind:     widgets.Flat,
		OnTapped: func() { f.choosePlayer(current.ID) },
	}))
}

// choosePlayer lets somebody else play, and then shows that player's own levels.
func (f *form) choosePlayer(before string) {
	f.players.Choose(func(chosen game.Person) {
		if chosen.PlayerID != before {
			clear(f.levels)
			f.answers.level = f.settings.Level(mustShape(f.answers.board))
		}
		f.refreshPlayers()
		f.refresh()
	})
}

func (f *form) refreshFirstMove() {
	selectOneOfTwo(f.first, f.answers.opponentStarts)
	self, opponent := f.first.Buttons[0], f.first.Buttons[1]
	switch f.answers.mode {
	case againstCPU:
		self.SetText(lang.Text("players.you"))
		opponent.SetText(lang.Text("new.cpu"))
	case oneDevice:
		self.SetText("X")
		opponent.SetText("O")
	case twoDevices:
		self.SetText(lang.Text("players.you"))
		opponent.SetText(lang.Text("new.friend"))
	}
}

func selectOneOfTwo(choice *widgets.Choice, second bool) {
	if second {
		choice.Select(1)
	} else {
		choice.Select(0)
	}
}
