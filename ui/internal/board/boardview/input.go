package boardview

import (
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/accessibility"
)

const (
	// fingerPitch is the smallest square that a finger hits reliably.
	fingerPitch = 34
	// lookTime parts a slow tap, which plays, from a long press, which only looks.
	lookTime = time.Second
)

// Crowded reports whether the whole board's squares are too small for a finger.
// Then a first tap selects, a second places, and the board zooms under a pinch.
func (v *View) Crowded() bool { return v.Touch && v.plan.Pitch < fingerPitch }

// Zoomed reports whether the squares are enlarged, and the board pans.
func (v *View) Zoomed() bool { return v.Crowded() && v.pitch >= v.plan.Pitch+1 }

// reveal pans a zoomed board if c is out of sight.
func (v *View) reveal(c board3d.Cell) {
	if c == board3d.NoCell || !v.Zoomed() {
		return
	}
	at, room := v.sheet.squares[c].corner(), v.Size().Subtract(v.sheet.squares[c].Size())
	if at.X < 0 || at.Y < 0 || at.X > room.Width || at.Y > room.Height {
		v.centreOn(c)
	}
}

func (v *View) centreOn(c board3d.Cell) {
	room := v.Size().Subtract(v.sheet.squares[c].Size())
	v.panTo(v.sheet.squares[c].Position().SubtractXY(room.Width/2, room.Height/2))
}

func (v *View) panTo(offset fyne.Position) { accessibility.ScrollTo(v.scroll, offset) }

func (v *View) point(c board3d.Cell) {
	if c != v.pointed {
		v.pointed = c
		v.redraw()
	}
}

func (v *View) press(c board3d.Cell) {
	v.held, v.pressed = c, v.Now()
	v.point(c)
}

func (v *View) release() {
	v.held = board3d.NoCell
	v.point(board3d.NoCell)
}

// tap also asks a finger to confirm a mark that will land elsewhere, which a mouse is shown as it points.
func (v *View) tap(c board3d.Cell) { v.choose(c, v.Crowded() || (v.Touch && v.state.Aimed(c) != c)) }

// tapInCube asks a finger to confirm, as the cube's squares are thin.
func (v *View) tapInCube(c board3d.Cell) {
	if c != board3d.NoCell {
		v.choose(c, v.Touch)
	}
}

func (v *View) choose(c board3d.Cell, confirm bool) {
	if c = v.state.Aimed(c); confirm && c != v.selected {
		v.OnSelect(c)
		return
	}
	v.OnSelect(board3d.NoCell)
	v.point(board3d.NoCell) // or its lines would clutter the move
	v.OnPlay(c)
}

// slowTap is a right click, or on a phone any press of 300 ms or more.
func (v *View) slowTap(c board3d.Cell) {
	if v.Touch && v.state.Board.Check(v.state.Aimed(c)) == nil && (v.Now().Sub(v.pressed) < lookTime || c == v.selected) {
		v.tap(c)
	} else {
		v.OnSelect(c)
	}
}
