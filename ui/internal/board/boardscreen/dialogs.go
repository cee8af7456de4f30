package boardscreen

import (
	"slices"

	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
)

const dialogWidth = 340

// openMore lists what can be done now and has no button on the screen.
func (f *frame) openMore() {
	var actions []Action
	for _, action := range slices.Concat(f.shown.More, f.card.leftOut, f.swapActions(), f.movesActions(), f.shown.app) {
		isListed := slices.ContainsFunc(actions, func(other Action) bool { return other.Label == action.Label })
		if !action.Disabled && !isListed {
			actions = append(actions, action)
		}
	}
	list := widgets.Beside()
	for _, action := range actions {
		button := widgets.NewLink(nil, "", nil)
		action.Do = f.nav.CloseThen(action.Do)
		action.applyTo(button)
		list.Add(button)
	}
	f.nav.Notice(lang.Text("action.more"), list).SetWidth(dialogWidth)
}

// movesActions returns the action that shows the list of moves, or puts away one that was asked for.
func (f *frame) movesActions() []Action {
	action := Action{Label: lang.Text("view.moves"), Icon: icon.List, Do: f.openMoves}
	switch {
	case !f.moves.root.Visible():
		action.Disabled = len(f.shown.Moves.Game.Moves) == 0
	case f.shown.Moves.OnRequest:
		action.On = true
		action.Do = func() { f.requestMoves(false) }
	default:
		return nil
	}
	return []Action{action}
}

func (f *frame) requestMoves(requested bool) {
	f.shown.Moves.requested = requested
	f.show(f.shown)
}

// openMoves shows the moves beside the board, or in a dialog if the window has no room for them there.
func (f *frame) openMoves() {
	f.requestMoves(true)
	if f.moves.root.Visible() {
		return
	}
	moves := f.shown.Moves
	moves.GoTo = func(shown int) {
		f.nav.Close()
		f.shown.Moves.GoTo(shown)
	}
	list := newMoveList(f.nav.Touch)
	list.show(moves)
	f.nav.Notice(lang.Text("view.moves"), list.rows).SetWidth(dialogWidth)
}
