package boardview

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/board/boardlayout"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/web/fontfallback"
	"tictactoe3d/ui/internal/widgets"
)

// squareRenderer draws a square's mark or markers, its value, and the number of its row or column. Most squares
// have none of these. What lies beneath is drawn separately, so that a winning line can pass between the two.
type squareRenderer struct {
	widgets.Renderer
	*square
	flat, marble       *canvas.Raster // a slanted plate needs both
	value, row, column canvas.Text
}

func (s *square) CreateRenderer() fyne.WidgetRenderer {
	r := &squareRenderer{square: s}
	r.Renderer = widgets.Renderer{Widget: s, Draw: r.draw}
	r.flat = spritePicture(r.flatSprite)
	r.marble = spritePicture(r.marbleSprite)
	for _, text := range []*canvas.Text{&r.value, &r.row, &r.column} {
		text.Alignment = fyne.TextAlignCenter
		text.TextStyle.Bold = true
	}
	return &r.Renderer
}

func spritePicture(sprite func() art.Sprite) *canvas.Raster {
	return canvas.NewRaster(func(width, _ int) image.Image { return sprite().Picture(width, theme.Current()) })
}

func (r *squareRenderer) grids() *boardlayout.Grids { return &r.view.sheet.grids }

// flatSprite returns what lies flat on the square.
func (r *squareRenderer) flatSprite() art.Sprite {
	if r.grids().Slanted() {
		advice := r.face.Advice(art.Plate)
		advice.Hint = advice.Hint && advice.Valued // or it stands up, as a bead
		return advice
	}
	sprite := r.face.Sprite
	sprite.SignOnly = sprite.Valued && r.Size().Width < leastFigureSide
	return sprite
}

// marbleSprite returns what stands up on a slanted plate.
func (r *squareRenderer) marbleSprite() art.Sprite {
	sprite := r.face.Bead(art.Glass)
	sprite.Hint = sprite.Hint && !r.face.Valued // a bead would hide the value
	return sprite
}

func (r *squareRenderer) draw(size fyne.Size) {
	r.Parts = r.Parts[:0]
	if r.unseen || r.grids().Shape != r.view.scene.Shape {
		return
	}
	if r.face.On == art.Tile {
		r.drawNumbers(size)
	}
	if r.grids().Slanted() {
		r.drawOnPlate(size)
	} else {
		r.drawOnGrid(size)
	}
}

func (r *squareRenderer) add(part fyne.CanvasObject, box boardlayout.Box) {
	put(part, box)
	r.Parts = append(r.Parts, part)
}

func (r *squareRenderer) drawOnGrid(size fyne.Size) {
	picture := boardlayout.Box{Size: size}.Grown(-insetOf(r.face.On, size.Width))
	sprite := r.flatSprite()
	if !sprite.Empty() {
		r.add(r.flat, picture)
	}
	if !r.face.Valued || (sprite.SignOnly && r.face.Estimate == 0) {
		return
	}
	width := picture.Size.Width
	if r.face.On == art.Hole {
		picture = picture.Grown(-width * (1 - art.HoleShare) / 2)
		width = 0.8 * picture.Size.Width // a hole narrows towards its foot
	}
	box, textSize := figureBox(&r.face, picture)
	r.drawValue(valueText(&r.face, r.face.Estimate == 0 && roomForWords(width, textSize)), box, textSize)
}

// drawOnPlate puts a value's sign and figure side by side, since the square is wide and low.
func (r *squareRenderer) drawOnPlate(size fyne.Size) {
	side := min(size.Height, size.Width/2)
	picture := boxAbout(point(boardlayout.Box{Size: size}.Centre()), float64(side))
	figure := picture
	text := valueText(&r.face, false)
	if text != "" && r.face.Estimate == 0 {
		picture.At.X -= 0.5 * side
		figure.At.X += 0.5 * side
	}
	if !r.flatSprite().Empty() {
		r.add(r.flat, picture)
	}
	r.drawValue(text, figure, floor(max(9, min(theme.Body, 0.58*side))))

	if !r.marbleSprite().Empty() {
		marble := r.grids().Marble(r.cell)
		marble.At = marble.At.Subtract(r.grids().Square(r.cell).At)
		if r.face.Mark != board3d.Blank {
			marble.At.Y -= 0.7 * marble.Size.Height * float32(r.face.Height())
		}
		r.add(r.marble, roundMarble(marble))
	}
}

func (r *squareRenderer) drawValue(text string, box boardlayout.Box, textSize float32) {
	if text != "" {
		r.value.Text, r.value.TextSize = text, textSize
		r.value.Color = valueColour(&r.face, &theme.Current().Markers)
		put(&r.value, box)
		r.Parts = append(r.Parts, fontfallback.Legible(&r.value))
	}
}

// drawNumbers numbers the rows down the left of a level, and the columns along its bottom, as the move list does.
// The numbers give way to markers and advice, and on a small square to a mark.
func (r *squareRenderer) drawNumbers(size fyne.Size) {
	const leastSideForBoth = 56
	covered := r.face.Last || r.face.Selected || (r.face.Mark != board3d.Blank && size.Height < leastSideForBoth)
	if covered || r.face.Unsupported || r.face.Valued || r.face.ThreatX || r.face.ThreatO {
		return
	}
	shape := r.view.scene.Shape
	at := shape.Point(r.cell)
	textSize := floor(max(8, min(0.17*size.Width, theme.Body)))
	side := 1.15 * textSize
	inset := fyne.NewPos(0.055*size.Width, 0.06*size.Height)
	if r.grids().Slanted() {
		inset = fyne.NewPos(0.12*size.Width, (size.Height-side)/2)
	}
	number := func(text *canvas.Text, label string, corner fyne.Position) {
		text.Text, text.TextSize, text.Color = label, textSize, theme.Current().Levels[at.Level].Deep
		r.add(text, boardlayout.Box{At: corner, Size: fyne.NewSquareSize(side)})
	}
	if at.Column == 0 {
		number(&r.row, words.Row(shape, at.Row), inset)
	}
	if at.Row == shape.Height()-1 {
		corner := fyne.NewPos(size.Width-side, size.Height-side).Subtract(inset)
		number(&r.column, words.Column(shape, at.Column), corner)
	}
}
