package boardscreen

import (
	"slices"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
)

// frame is the board and all that surrounds it.
type frame struct {
	nav   *nav.Navigator
	root  *fyne.Container
	shown Content

	ground  fyne.CanvasObject // the card under the board
	view    *boardview.View
	plaque  fyne.CanvasObject // behind the title, in the garden
	title   *widgets.Text
	pills   [2]*pill
	card    *statusCard
	moves   *moveList
	tools   [5]*widgets.Button
	toolbar *fyne.Container
}

func newFrame(n *nav.Navigator, view *boardview.View) *frame {
	f := &frame{
		plaque: widgets.NewPanel(theme.Radius),
		nav:    n, view: view, ground: widgets.NewPanel(theme.Radius), card: newStatusCard(), moves: newMoveList(n.Touch),
		title: widgets.NewText("", widgets.Style{Size: theme.Title, Bold: true, Lines: 1}), pills: [2]*pill{newPill(board3d.X), newPill(board3d.O)},
	}
	bar := widgets.NewPanel(theme.Radius)
	f.toolbar = widgets.Arrange(fyne.Size{}, func(size fyne.Size) {
		bar.Resize(size)
		for i, tool := range f.tools {
			width := size.Width / float32(len(f.tools))
			widgets.Put(tool, float32(i)*width, 0, width, size.Height)
		}
	}, bar)
	for i := range f.tools {
		f.tools[i] = widgets.New(&widgets.Button{Kind: widgets.Flat, Form: widgets.Tool})
		f.toolbar.Objects = append(f.toolbar.Objects, f.tools[i])
	}
	f.root = widgets.Arrange(fyne.Size{}, f.layOut, f.ground, view, f.plaque, f.title, f.pills[0].Button, f.pills[1].Button, f.card.root, f.moves.root, f.toolbar)
	return f
}

func (f *frame) show(c Content) {
	f.shown = c
	f.title.SetText(c.Title)
	for i, player := range c.Players {
		f.pills[i].show(player, &c.State.Board)
	}
	home, more := Action{Label: lang.Text("home.home"), Icon: icon.Home, Do: f.nav.To(nav.Home)}, Action{Label: lang.Text("action.more"), Icon: icon.More, Do: f.openMore}
	for i, action := range slices.Concat([]Action{home}, c.Tools[:], []Action{more}) {
		action.dress(f.tools[i])
	}
	f.moves.show(c.Moves)
	f.layOut(f.root.Size())
}

// dress makes button stand for the action. One whose label stays keeps its icon.
func (a Action) dress(button *widgets.Button) {
	button.Icon, button.OnTapped = a.Icon, a.Do
	button.SetText(a.Label)
	button.SetChosen(a.On)
	button.SetEnabled(!a.Disabled)
}

// viewActions are the ways to see a cube that has too little room.
func (f *frame) viewActions() []Action {
	swap := func() {
		f.view.Swap()
		f.layOut(f.root.Size())
	}
	switch {
	case f.view.Swapped():
		return []Action{{Label: lang.Text("view.grids"), Icon: icon.Grid, Do: swap}}
	case f.view.CubeLeftOut():
		return []Action{{Label: lang.Text("view.cube"), Icon: icon.Cube, Do: swap}}
	}
	return nil
}

func (f *frame) openMore() {
	actions := slices.Concat(f.shown.More, f.viewActions())
	if len(f.shown.Moves.Game.Moves) > 0 && !f.moves.root.Visible() {
		actions = append(actions, Action{Label: lang.Text("view.moves"), Icon: icon.List, Do: f.openMoves})
	}
	list := widgets.Beside()
	for _, action := range append(actions, Action{Label: lang.Text("action.settings"), Icon: icon.Sliders, Do: f.nav.To(nav.Settings)}, Action{Label: lang.Text("home.help"), Icon: icon.Help, Do: f.nav.To(nav.Help)}) {
		button := widgets.NewLink(nil, "", nil)
		action.Do = f.nav.CloseThen(action.Do)
		action.dress(button)
		list.Add(button)
	}
	f.nav.Notice(lang.Text("action.more"), list).SetWidth(340)
}

func (f *frame) openMoves() {
	moves, list := f.shown.Moves, newMoveList(f.nav.Touch)
	moves.GoTo = func(shown int) {
		f.nav.Close()
		f.shown.Moves.GoTo(shown)
	}
	list.show(moves)
	f.nav.Notice(lang.Text("view.moves"), list.sheet).SetWidth(340)
}
