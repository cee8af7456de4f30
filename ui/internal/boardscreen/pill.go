package boardscreen

import (
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/boardview"
	"tictactoe3d/ui/internal/garden"
	"tictactoe3d/ui/internal/ink"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/look"
)

// scorePill shows a player's mark, name and wins, and is ringed on their turn.
// In the garden it is engraved on a rock.
type scorePill struct {
	widget.BaseWidget
	mark board3d.Square
	name string
	wins int
	ring *canvas.Rectangle
}

func newScorePill(mark board3d.Square) *scorePill {
	p := &scorePill{mark: mark, ring: &canvas.Rectangle{StrokeWidth: 2.5}}
	p.ExtendBaseWidget(p)
	return p
}

func (p *scorePill) set(name string, wins int, toMove bool) {
	kit.SetVisible(p.ring, toMove)
	if name != p.name || wins != p.wins {
		p.name, p.wins = name, wins
		p.Refresh()
	}
}

func (p *scorePill) CreateRenderer() fyne.WidgetRenderer {
	plate := &canvas.Rectangle{StrokeWidth: 1}
	rock := kit.Drawing(func(c ink.Canvas, width, height float64) { garden.Rock(c, width, height, p.mark == board3d.O) })
	icon := kit.Drawing(func(c ink.Canvas, width, _ float64) {
		c = c.At(ink.P(width/2, width/2), width)
		if look.Current().Dark {
			c.Fill(look.White, ink.Circle(ink.Point{}, 0.5))
		}
		boardview.DrawMark(c.At(ink.Point{}, 0.85), p.mark)
	})
	// Lettering is drawn twice on a rock: the light copy is the lit lip of the cut.
	var names, wins [2]*kit.Text
	for i, colour := range []func(*look.Palette) color.NRGBA{func(*look.Palette) color.NRGBA { return ink.Thin(look.White, 0.85) }, nil} {
		names[i] = kit.NewText("", kit.Style{Size: 14, Bold: true, Lines: 1, Colour: colour})
		wins[i] = kit.NewText("", kit.Style{Size: 18, Bold: true, Lines: 1, Align: fyne.TextAlignTrailing, Colour: colour})
	}
	parts := []fyne.CanvasObject{plate, rock, p.ring, icon, names[0], wins[0], names[1], wins[1]}
	return &kit.Renderer{Widget: p, Parts: parts, Draw: func(size fyne.Size) {
		const iconSize = 26
		palette, height, inset := look.Current(), size.Height, float32(8)
		kit.SetVisible(plate, !palette.Garden)
		kit.SetVisible(rock, palette.Garden)
		plate.FillColor, plate.StrokeColor, plate.CornerRadius = palette.Card, palette.Edge, height/2
		plate.Resize(size)
		rock.Resize(size)
		p.ring.StrokeColor, p.ring.CornerRadius = palette.Ink, height/2
		if p.mark == board3d.X && !palette.Dark {
			p.ring.StrokeColor = look.Red
		}
		kit.Put(p.ring, 0, 0, size.Width, height)
		if palette.Garden {
			height, inset = height*0.94, size.Width*0.085
			kit.Put(p.ring, inset-2, (height-iconSize)/2-2, iconSize+4, iconSize+4)
			p.ring.CornerRadius = iconSize/2 + 2
		}
		kit.Put(icon, inset, (height-iconSize)/2, iconSize, iconSize)
		name, count := p.name, fmt.Sprint(p.wins)
		left, right, digits := inset+iconSize+7, size.Width-inset-6, 11*float32(len(count))
		for i, drop := range []float32{1, 0} {
			names[i].SetText(name)
			wins[i].SetText(count)
			kit.SetVisible(names[i], palette.Garden || i == 1)
			kit.SetVisible(wins[i], palette.Garden || i == 1)
			kit.Put(names[i], left, drop, right-digits-left-3, height)
			kit.Put(wins[i], right-digits, drop, digits, height)
		}
	}}
}
