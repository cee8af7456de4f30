package boardview

import (
	"fyne.io/fyne/v2/canvas"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/board/boardlayout"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

// plateMargin is the room round a slanted plate in its picture, for the outlines.
const plateMargin = 2

// newPlate returns the picture of one level as a slanted plate.
func (l *gridLayers) newPlate(level int) *canvas.Raster {
	picture := widgets.Drawing(func(c paint.Canvas, _, _ float64) {
		g := l.grids
		side := g.Shape.Width()
		plate := art.SlantedPlate{
			Side:   side,
			Corner: paint.P(plateMargin+float64(side)*float64(g.Slant), plateMargin),
			Across: paint.P(float64(g.Span), 0),
			Out:    paint.P(-float64(g.Slant), float64(g.Pitch)),
		}
		palette := theme.Current()
		plate.Draw(c, palette, palette.Levels[level], l.view.scene.Faces[level*side*side:][:side*side])
	})
	l.view.stretchWhileZooming(picture)
	return picture
}

func (l *gridLayers) placePlates() {
	for level, plate := range l.plates {
		box := l.grids.Level(level).Grown(plateMargin)
		box.Size.Height += art.PlateThickness
		put(plate, box)
	}
}

// samePlate reports whether two faces leave their part of a slanted plate looking the same.
func samePlate(a, b *art.Face) bool {
	sameColour := a.Won == b.Won && a.Lit == b.Lit && a.Pointed == b.Pointed && a.Unsupported == b.Unsupported
	return sameColour && a.Selected == b.Selected
}

// marbleOnPlate is an [art.Placer] for the picture of the lines.
func (l *gridLayers) marbleOnPlate(c board3d.Cell) (centre paint.Point, diameter float64) {
	marble := l.grids.Marble(c)
	return point(marble.Centre().Subtract(l.lines.Position())), float64(marble.Size.Width)
}

// roundMarble returns the box of the picture that shows a marble, with its shadow or its glow.
func roundMarble(marble boardlayout.Box) boardlayout.Box {
	return marble.Grown(marble.Size.Width * (1/art.BeadShare - 1) / 2)
}
