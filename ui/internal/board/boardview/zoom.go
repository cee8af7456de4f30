package boardview

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tictactoe3d/ui/internal/board/boardlayout"
	"tictactoe3d/ui/internal/theme"
)

// zoom scales the squares by a factor, between the size at which the whole board fits and the size of a finger.
// It then pans, so that the part of the board that was at from in the view is now at to.
func (v *View) zoom(factor float32, from, to fyne.Position) {
	before := v.sheet.grids
	onBoard := v.scroll.Offset.Add(from).Subtract(before.Level(0).At)

	wanted := max(v.pitch, v.plan.Pitch) * factor
	v.pitch = max(v.plan.Pitch, min(wanted, theme.Finger))
	if v.zoomedGrids().Pitch != before.Pitch {
		v.pinch.zooming = true
		v.Refresh()
	}

	after := v.sheet.grids
	scale := after.Pitch / before.Pitch
	v.panTo(after.Level(0).At.AddXY(onBoard.X*scale, onBoard.Y*scale).Subtract(to))
}

// zoomedGrids returns the grids with their squares as large as a pinch has made them.
func (v *View) zoomedGrids() boardlayout.Grids {
	grids := v.plan.Grids
	grids.Pitch = max(grids.Pitch, floor(v.pitch))
	return grids
}

// stretchWhileZooming makes a picture that is slow to paint reuse its last image until a pinch ends.
func (v *View) stretchWhileZooming(picture *canvas.Raster) {
	var last image.Image
	generate := picture.Generator
	picture.Generator = func(width, height int) image.Image {
		if last == nil || !v.pinch.zooming {
			last = generate(width, height)
		}
		return last
	}
}
