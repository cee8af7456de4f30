package boardscreen

import (
	"slices"

	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
)

const dialogWidth = 340

// openMore lists the actions that have no room in the toolbar.
func (f *frame) openMore() {
	actions := slices.Concat(f.shown.More, f.swapActions())
	if len(f.shown.Moves.Game.Moves) > 0 && !f.moves.root.Visible() {
		actions = append(actions, Action{Label: lang.Text("view.moves"), Icon: icon.List, Do: f.openMoves})
	}
	actions = append(actions,
		Action{Label: lang.Text("action.settings"), Icon: icon.Sliders, Do: f.nav.To(nav.Settings)},
		Action{Label: lang.Text("home.help"), Icon: icon.Help, Do: f.nav.To(nav.Help)},
	)
	list := widgets.Beside()
	for _, action := range actions {
		button := widgets.NewLink(nil, "", nil)
		action.Do = f.nav.CloseThen(action.Do)
		action.applyTo(button)
		list.Add(button)
	}
	f.nav.Notice(lang.Text("action.more"), list).SetWidth(dialogWidth)
}

// openMoves shows the moves in a dialog, for a window that has no room for their list.
func (f *frame) openMoves() {
	moves := f.shown.Moves
	moves.GoTo = func(shown int) {
		f.nav.Close()
		f.shown.Moves.GoTo(shown)
	}
	list := newMoveList(f.nav.Touch)
	list.show(moves)
	f.nav.Notice(lang.Text("view.moves"), list.rows).SetWidth(dialogWidth)
}
