package newgame

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/player"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
)

// whoHeight is shared by the opponent and the two people, which replace one another as the mode
// changes. Nothing below them then moves under a finger.
const whoHeight = 124

// form is the body of the New Game dialog. Each control changes the answers and
// calls refresh, which makes every control show them. Nothing is stored before Play.
type form struct {
	nav      *nav.Navigator
	settings Settings
	players  Players
	devices  TwoDevices

	answers answers
	player  store.Player // who plays the CPU, or a friend on another device
	pair    game.People
	levels  map[board3d.Spec]player.Level // the opponents that were chosen on other boards

	dialog       *nav.Dialog
	count, where *widgets.Choice
	boards       *boardTiles
	opponent     *opponentPicker
	turns        *widgets.Text

	// who holds the parts that only some modes show.
	who, twoPeople, pairRow, joinRow *fyne.Container
}

// build makes the controls, and returns them laid out.
func (f *form) build() fyne.CanvasObject {
	f.boards = newBoardTiles(f.setBoard, func() { askBoard(f.nav, f.answers.board, f.setBoard) })
	f.opponent = newOpponentPicker(func(level player.Level) {
		f.answers.level = level
		f.refresh()
	})
	f.buildTwoPeople()
	f.who = widgets.Arrange(fyne.NewSize(0, whoHeight), func(size fyne.Size) {
		f.opponent.root.Resize(size)
		f.twoPeople.Resize(size)
	}, f.opponent.root, f.twoPeople)
	return widgets.Beside(widgets.Column(f.buildCountRow(), f.boards.root), widgets.Column(f.who, f.buildTurnsRow()))
}

func (f *form) buildCountRow() fyne.CanvasObject {
	const height = 60
	one := &widgets.Button{Icon: icon.Person, Text: lang.Text("new.one-player"), Height: height}
	two := &widgets.Button{Icon: icon.People, Text: lang.Text("new.two-players"), Height: height}
	f.count = widgets.NewTiles(2, func(i int) {
		if i == 0 {
			f.chooseMode(againstCPU)
		} else {
			f.chooseMode(max(oneDevice, f.answers.mode))
		}
	}, one, two)
	return f.count.Container
}

// buildTwoPeople asks where they play, above either their names or the way to join a friend.
func (f *form) buildTwoPeople() {
	f.where = widgets.NewChoice(func(i int) { f.chooseMode(oneDevice + mode(i)) },
		lang.Text("new.one-device"), lang.Text("new.two-devices"))
	f.where.Buttons[1].Label = lang.Text("new.two-devices-label")
	f.pairRow = container.NewStack()
	join := widgets.NewLink(icon.Next, lang.Text("new.join"), func() {
		f.players.MakeCurrent(f.player.ID)
		f.devices.Join()
	})
	join.Detail = lang.Text("new.about-join")
	f.joinRow = widgets.Labelled(lang.Text("new.about-host"), join)
	f.twoPeople = widgets.Arrange(fyne.Size{}, func(size fyne.Size) {
		const top = theme.Finger + theme.Gap
		widgets.Put(f.where.Container, 0, 0, size.Width, theme.Finger)
		widgets.Put(f.pairRow, 0, top, size.Width, size.Height-top)
		widgets.Put(f.joinRow, 0, top, size.Width, size.Height-top)
	}, f.where.Container, f.pairRow, f.joinRow)
}

// buildTurnsRow says who starts, beside the button that changes it.
func (f *form) buildTurnsRow() fyne.CanvasObject {
	f.turns = widgets.NewText("", widgets.Style{Size: theme.Body, Lines: widgets.Fitting})
	change := widgets.NewButton(lang.Text("new.change"), func() {
		askTurns(f.nav, f.answers, func(changed answers) {
			f.answers = changed
			f.refresh()
		})
	})
	return widgets.Arrange(fyne.NewSize(0, theme.Finger), func(size fyne.Size) {
		const inset = 2
		width := change.MinSize().Width + theme.Margin
		widgets.Put(f.turns, inset, 0, size.Width-width-theme.Gap, size.Height)
		widgets.Put(change, size.Width-width, 0, width, size.Height)
	}, f.turns, change)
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

// setBoard changes the board, and shows the level that belongs to it. The level
// of the board that is left is kept, in case the player comes back to it.
func (f *form) setBoard(spec board3d.Spec) {
	f.levels[f.answers.board] = f.answers.level
	level, seen := f.levels[spec]
	if !seen {
		level = f.player.Level(spec)
	}
	f.answers.board = spec
	f.answers.level = level
	f.refresh()
}

// refresh makes every control show the answers.
func (f *form) refresh() {
	a := f.answers
	selectOneOfTwo(f.count, a.mode != againstCPU)
	selectOneOfTwo(f.where, a.mode == twoDevices)
	f.boards.show(a.board)
	f.opponent.show(a.level)
	f.turns.SetText(a.describeTurns())

	widgets.SetVisible(f.opponent.root, a.mode == againstCPU)
	widgets.SetVisible(f.twoPeople, a.mode != againstCPU)
	widgets.SetVisible(f.pairRow, a.mode == oneDevice)
	widgets.SetVisible(f.joinRow, a.mode == twoDevices)
	f.who.Refresh()
}

// refreshPlayers shows the pair if two people share the device, and otherwise the player beside
// the title. The buttons are made afresh, as a player may have been edited meanwhile.
func (f *form) refreshPlayers() {
	if f.answers.mode == oneDevice {
		buttons := f.players.PairRow(f.pair, func(pair game.People) { f.pair = pair })
		f.pairRow.Objects = []fyne.CanvasObject{buttons}
		f.dialog.SetTitleButton(nil)
		return
	}
	f.player = f.players.Latest(f.player.ID)
	f.dialog.SetTitleButton(widgets.New(&widgets.Button{
		Face:     widgets.Avatar(f.player.Name, f.player.Colour),
		Label:    lang.Text("players.current", lang.With{"Name": words.Person(f.player.Person())}),
		Kind:     widgets.Flat,
		OnTapped: func() { f.players.Pick(f.player.ID, f.setPlayer) },
	}))
}

// setPlayer lets somebody else play, and then shows that player's own levels.
func (f *form) setPlayer(p store.Player) {
	if p.ID != f.player.ID {
		clear(f.levels)
		f.answers.level = p.Level(f.answers.board)
	}
	f.player = p
	f.refreshPlayers()
	f.refresh()
}

func selectOneOfTwo(choice *widgets.Choice, second bool) {
	if second {
		choice.Select(1)
	} else {
		choice.Select(0)
	}
}
