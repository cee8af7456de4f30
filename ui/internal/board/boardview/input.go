package boardview

import (
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/accessibility"
	"tictactoe3d/ui/internal/board/boardlayout"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

// longPressTime separates a slow tap, which plays, from a long press, which only shows a square's lines.
const longPressTime = time.Second

// Crowded reports whether the squares are too small for a finger when the whole board is shown.
// On such a board one tap selects and a second plays, and a pinch zooms.
func (v *View) Crowded() bool { return v.Touch && v.plan.Pitch < boardlayout.FingerPitch }

// Zoomed reports whether the squares are enlarged, so that the board can be panned.
func (v *View) Zoomed() bool { return v.Crowded() && v.pitch >= v.plan.Pitch+1 }

// reveal centres a zoomed board on c, unless c is already wholly visible.
func (v *View) reveal(c board3d.Cell) {
	if c == board3d.NoCell || !v.Zoomed() {
		return
	}
	square := v.sheet.squares[c]
	at := square.corner()
	room := v.Size().Subtract(square.Size())
	gutter := v.sheet.grids.Gutter // the coordinates cover this much
	if at.X < gutter || at.Y < 0 || at.X > room.Width || at.Y > room.Height-gutter {
		v.centreOn(c)
	}
}

func (v *View) centreOn(c board3d.Cell) {
	square := v.sheet.squares[c]
	room := v.Size().Subtract(square.Size())
	v.panTo(square.Position().SubtractXY(room.Width/2, room.Height/2))
}

func (v *View) panTo(offset fyne.Position) {
	accessibility.ScrollTo(v.scroll, offset)
	v.panned()
}

func (v *View) panned() {
	if v.sheet.wood != nil && v.sheet.grids.Shape != nil {
		v.sheet.wood.placeCoordinates()
	}
}

// point previews a move at c, which is under the mouse or a finger. NoCell ends the preview.
func (v *View) point(c board3d.Cell) {
	if c != v.pointed {
		v.pointed = c
		v.redraw()
	}
}

// press notes that a finger has come down on c.
func (v *View) press(c board3d.Cell) {
	v.held = c
	v.pressed = v.Now()
	v.point(c)
}

// release notes that no finger is on a square any more.
func (v *View) release() {
	v.held = board3d.NoCell
	v.point(board3d.NoCell)
}

// tapSquare answers a click or a quick tap on the grids.
func (v *View) tapSquare(s *square, e *fyne.PointEvent) {
	kind := v.kindOfTap(s.cell, v.needsConfirming(s.cell))
	if widgets.AdmitTap(v.newTap(s, kind, e)) {
		v.choose(s.cell, kind)
	}
}

// slowTapSquare answers a right click, a press of 300 ms or more, or a tap that slid.
// A finger plays as with a quick tap, unless it stayed for longPressTime. Anything else only selects.
func (v *View) slowTapSquare(s *square, e *fyne.PointEvent) {
	held := v.Now().Sub(v.pressed)
	playable := v.state.Board.Check(v.state.Aimed(s.cell)) == nil
	isTap := v.Touch && playable && (held < longPressTime || s.cell == v.selected)

	tap := v.newTap(s, widgets.Selection, e)
	tap.Held = held
	if isTap {
		tap.Kind = v.kindOfTap(s.cell, v.needsConfirming(s.cell))
	}
	if !widgets.AdmitTap(tap) {
		return
	}
	if isTap {
		v.choose(s.cell, tap.Kind)
	} else {
		v.OnSelect(s.cell)
	}
}

// newTap describes a tap on a square to the guard. On an upright frame it is a tap on the whole column, so that a
// double tap drops one disc even if its halves are on different holes.
func (v *View) newTap(s *square, kind widgets.TapKind, e *fyne.PointEvent) widgets.Tap {
	tap := widgets.NewTap(s, kind, "", e)
	if frame := v.sheet.frame; frame != nil {
		column := frame.columns[v.Shape().Column(s.cell)]
		tap.Target = column
		tap.Corner = tap.Corner.Subtract(s.Position()).Add(column.Position())
	}
	return tap
}

// needsConfirming reports whether a move at c on the grids takes two taps. Besides small squares, that
// goes for a mark that would fall to another grid, as a finger has no hover to show where it will land.
func (v *View) needsConfirming(c board3d.Cell) bool {
	if !v.Touch {
		return false
	}
	inCube := v.Shape().Levels() > 1
	small := v.Crowded() || (inCube && v.plan.Pitch < theme.Finger)
	return (small && !v.Swapped()) || (inCube && v.state.Aimed(c) != c)
}

// kindOfTap says whether a tap on c plays or only selects. With confirm, only a selected square is played.
func (v *View) kindOfTap(c board3d.Cell, confirm bool) widgets.TapKind {
	if confirm && v.state.Aimed(c) != v.selected {
		return widgets.Selection
	}
	return widgets.Move
}

// choose selects or plays the square where a mark at c would land.
func (v *View) choose(c board3d.Cell, kind widgets.TapKind) {
	landing := v.state.Aimed(c)
	if kind == widgets.Selection {
		v.OnSelect(landing)
		return
	}
	v.OnSelect(board3d.NoCell)
	v.point(board3d.NoCell) // or the preview's lines would clutter the move
	v.OnPlay(landing)
}
