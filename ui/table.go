package ui

import (
	"errors"
	"slices"
	"unicode"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/player"
	"tictactoe3d/ui/internal/boardview"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/sound"
)

// table is the common part of a screen with a board on it: a heading, the view,
// a message, a bar of buttons, and the keys that work them.
type table struct {
	app  *app
	work worker
	root *fyne.Container

	title, subtitle *kit.Text
	message, note   *kit.Text
	scores          []*scorePill      // none, or X's and O's
	strip           fyne.CanvasObject // between the board and the message; may be nil
	view            *boardview.View
	bar             *kit.Bar
	buttons         []*kit.Button
	spares          []*kit.Button // also in a menu, so they come last, where a narrow bar drops them
	zoom, swap      *kit.Button

	person *player.HumanPlayer // holds the selection marker
	onPlay func(board3d.Cell)
}

func newTable(a *app, onPlay func(board3d.Cell)) *table {
	centre := fyne.TextAlignCenter
	t := &table{
		app: a, work: worker{env: &a.environment}, onPlay: onPlay, bar: kit.NewBar(),
		title:    kit.NewText("", kit.Style{Size: 21, Bold: true, Align: centre, Lines: 1}),
		subtitle: kit.NewText("", kit.Style{Size: 13, Align: centre, Lines: 1, Colour: kit.Muted}),
		message:  kit.NewText("", kit.Style{Size: 15, Align: centre, Lines: 2}),
		note:     kit.NewText("", kit.Style{Size: 13, Lines: 1, Colour: kit.Muted}),
		person:   player.NewHuman(board3d.X, board3d.Cube()),
	}
	t.view = boardview.New(boardview.Host{
		Touch: a.touch, Now: a.now, Animated: a.animated, OnPlay: onPlay, OnSelect: t.selectCell,
		ShowCube: func() bool { return !a.store.Settings().HideCube },
	})
	t.zoom = kit.NewButton("Zoom", func() {
		t.view.ToggleZoom()
		t.fillBar()
	})
	t.swap = kit.NewButton("Cube", func() {
		t.view.Swap()
		t.fillBar()
	})
	t.root = kit.Arrange(fyne.Size{}, t.layOut, t.title, t.subtitle, t.view, t.message, t.note, t.bar.Container)
	return t
}

func (t *table) content() fyne.CanvasObject { return t.root }
func (t *table) jobs() *worker              { return &t.work }
func (t *table) shape() *board3d.Shape      { return t.view.Shape() }

func (t *table) say(message string) { t.message.SetText(message) }

func (t *table) leave() {
	t.work.stop()
	t.view.Rest()
}

// seat hands the selection marker, where it stands, to another person.
func (t *table) seat(person *player.HumanPlayer) {
	person.Select(t.person.Selected())
	t.person = person
}

// seatAt gives a screen that has no Game a person to hold the marker.
func (t *table) seatAt(shape *board3d.Shape) {
	t.person = player.NewHuman(board3d.X, shape)
	t.view.Select(board3d.NoCell)
}

func (t *table) selectCell(c board3d.Cell) {
	t.person.Select(c)
	t.view.Select(c)
	if t.app.touch && t.view.Invites(c) {
		t.say(sentence(t.shape().CellName(c)) + " Tap again to place.")
	}
}

// refuse says why a move was not played.
func (t *table) refuse(err error) {
	t.app.play(sound.Refused)
	switch {
	case errors.Is(err, board3d.ErrTaken):
		t.say("That square is taken.")
	case errors.Is(err, board3d.ErrClosed):
		t.say("That square is closed.")
	}
}

func (t *table) setButtons(buttons ...*kit.Button) {
	t.buttons = buttons
	t.fillBar()
}

func (t *table) fillBar() {
	buttons := slices.Clone(t.buttons)
	offer := func(button *kit.Button, wanted, lit bool) {
		if button.SetLit(lit); wanted {
			buttons = append(buttons, button)
		}
	}
	offer(t.zoom, t.view.Crowded() && !t.view.Swapped(), t.view.Zoomed())
	offer(t.swap, t.view.CubeLeftOut(), t.view.Swapped())
	if t.bar.Set(append(buttons, t.spares...)...) {
		t.app.window.Canvas().Unfocus()
		t.layOut(t.root.Size())
	}
}

func (t *table) typedKey(event *fyne.KeyEvent) {
	arrows := map[fyne.KeyName][2]int{fyne.KeyUp: {-1, 0}, fyne.KeyDown: {1, 0}, fyne.KeyLeft: {0, -1}, fyne.KeyRight: {0, 1}}
	step, isArrow := arrows[event.Name]
	placing := kit.IsEnter(event) || event.Name == fyne.KeySpace
	switch {
	case placing && t.person.Selected() != board3d.NoCell:
		t.onPlay(t.person.Selected())
		return
	case isArrow || placing:
		t.person.Step(step[0], step[1], t.view.LevelsAcross())
	case event.Name == fyne.KeyPageUp:
		t.person.StepLevel(-1)
	case event.Name == fyne.KeyPageDown:
		t.person.StepLevel(1)
	default:
		return
	}
	t.app.window.Canvas().Unfocus()
	t.view.Select(t.person.Selected())
}

func (t *table) typedRune(r rune) {
	turns := map[rune][2]int{'a': {-1, 0}, 'd': {1, 0}, 'w': {0, -1}, 's': {0, 1}}
	if turn, ok := turns[unicode.ToLower(r)]; ok {
		t.view.Turn(turn[0], turn[1])
	} else if r == '0' {
		t.view.ResetCube()
	}
}
