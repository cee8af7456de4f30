package boardscreen

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
)

// frame is the board and everything round it. It has its own layout, because Fyne's border layout cannot move
// parts from below the board to beside it when a phone is turned, or leave one out when the window is small.
type frame struct {
	nav   *nav.Navigator
	root  *fyne.Container
	shown Content

	boardPanel fyne.CanvasObject // behind the board, in a large window
	view       *boardview.View
	toGrids    *widgets.Button   // in a corner of the wooden toy
	titlePanel fyne.CanvasObject // behind the title, in the Garden theme
	title      *widgets.Text
	players    [2]*playerButton
	card       *statusCard
	moves      *moveList
	toolbar    *toolbar
}

func newFrame(navigator *nav.Navigator, view *boardview.View) *frame {
	f := &frame{
		nav:        navigator,
		boardPanel: widgets.NewPanel(theme.Radius),
		view:       view,
		toGrids:    widgets.New(&widgets.Button{Kind: widgets.Flat, Form: widgets.Tool}),
		titlePanel: widgets.NewPanel(theme.Radius),
		title:      widgets.NewText("", widgets.Style{Size: theme.Title, Bold: true, Lines: 1}),
		players:    [2]*playerButton{newPlayerButton(board3d.X), newPlayerButton(board3d.O)},
		card:       newStatusCard(),
		moves:      newMoveList(navigator.Touch),
		toolbar:    newToolbar(),
	}
	f.root = widgets.Arrange(fyne.Size{}, f.layOut,
		f.boardPanel, f.view, f.toGrids,
		f.titlePanel, f.title, f.players[0].Button, f.players[1].Button,
		f.card.root, f.moves.root, f.toolbar.root,
	)
	return f
}

func (f *frame) show(c Content) {
	f.shown = c
	f.title.SetText(c.Title)
	for i, player := range c.Players {
		f.players[i].show(player, &c.State.Board)
	}
	home := Action{Label: lang.Text("home.home"), Icon: icon.Home, Do: f.nav.To(nav.Home)}
	more := Action{Label: lang.Text("action.more"), Icon: icon.More, Do: f.openMore}
	f.toolbar.show(home, c.Tools[0], c.Tools[1], c.Tools[2], more)
	f.moves.show(c.Moves)
	f.layOut(f.root.Size()) // this also fills the card, whose contents depend on its size
}

// swapActions returns the action that switches between the grids and the cube, or none if both fit.
func (f *frame) swapActions() []Action {
	swap := func() {
		f.view.Swap()
		f.layOut(f.root.Size())
	}
	switch {
	case f.view.Swapped():
		return []Action{{Label: lang.Text("view.grids"), Icon: icon.Grid, Do: swap}}
	case f.view.CubeLeftOut() && f.view.HasToy():
		return []Action{{Label: lang.Text("view.pegs"), Icon: icon.Cube, Do: swap}}
	case f.view.CubeLeftOut():
		return []Action{{Label: lang.Text("view.cube"), Icon: icon.Cube, Do: swap}}
	}
	return nil
}
