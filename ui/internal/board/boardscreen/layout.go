package boardscreen

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/theme/garden"
	"tictactoe3d/ui/internal/widgets"
)

// The heights of what surrounds the board. They depend on the window alone, so
// the board stays where it is from play to result to review.
const (
	headHeight    = theme.Finger
	toolbarHeight = 50
	lowCard       = 112 // under the board, on a phone
	tallCard      = 224
	leastMoves    = 110
)

// box is a rectangle in the window.
type box struct{ x, y, width, height float32 }

func (b box) place(object fyne.CanvasObject) { widgets.Put(object, b.x, b.y, b.width, b.height) }

func (b box) inset(by float32) box { return box{b.x + by, b.y + by, b.width - 2*by, b.height - 2*by} }

// middle returns a band of b that is no higher than height.
func (b box) middle(height float32) box {
	height = min(height, b.height)
	return box{b.x, b.y + (b.height-height)/2, b.width, height}
}

// cutTop takes a part off b and returns it, leaving a gap. So do the next two.
func (b *box) cutTop(height, gap float32) box {
	part := box{b.x, b.y, b.width, height}
	b.y, b.height = b.y+height+gap, b.height-height-gap
	return part
}

func (b *box) cutBottom(height, gap float32) box {
	b.height -= height + gap
	return box{b.x, b.y + b.height + gap, b.width, height}
}

func (b *box) cutRight(width, gap float32) box {
	b.width -= width + gap
	return box{b.x + b.width + gap, b.y, width, b.height}
}

// layOut sets a rail beside the board in a wide window, and otherwise a column.
func (f *frame) layOut(size fyne.Size) {
	roomy, inGarden := min(size.Width, size.Height) >= 560, theme.Current().Garden
	wide, gap := size.Width > size.Height && size.Width >= 520, float32(4)
	if roomy {
		gap = 12
	}
	rest := box{0, 0, size.Width, size.Height}.inset(gap)
	var head, card, moves, toolbar box
	// In the garden the head stands at the edge of the lawn, unless the board needs the sky's room.
	if inGarden && size.Height >= 600 && (roomy || size.Height >= 720 || f.view.Shape().Levels() == 1) {
		rest.cutTop(garden.Horizon(size.Height)-0.75*headHeight-gap, 0)
		head = rest.cutTop(headHeight, gap)
	}
	switch {
	case wide:
		rail := rest.cutRight(max(284, min(size.Width*0.28, 380)), gap)
		if head.width == 0 {
			head = rail.cutTop(headHeight, gap)
		}
		toolbar, card = rail.cutBottom(toolbarHeight, gap), rail
		if rail.height >= tallCard+gap+leastMoves && f.shown.Moves.Game.Setup.Shape != nil {
			card, moves = rail.cutTop(tallCard, gap), rail
		}
		if corner := f.nav.MenuButtonRoom() - gap; corner > 0 && rest.y < corner {
			rest.x, rest.width = rest.x+corner, rest.width-corner
		}
	default:
		if head.width == 0 {
			head = rest.cutTop(headHeight, gap)
		}
		toolbar = rest.cutBottom(toolbarHeight, gap)
		if size.Height < 900 || !roomy {
			card = rest.cutBottom(lowCard, gap)
		} else if card = rest.cutBottom(tallCard, gap); f.shown.Moves.Game.Setup.Shape != nil {
			moves = card.cutRight((card.width-gap)/2, gap)
		}
	}
	widgets.SetVisible(f.ground, roomy && !inGarden)
	rest.place(f.ground)
	if f.ground.Visible() {
		rest = rest.inset(gap)
	}
	rest.place(f.view)
	f.layOutHead(head, gap)
	widgets.SetVisible(f.moves.root, moves.width > 0)
	moves.place(f.moves.root)
	toolbar.place(f.toolbar)
	card.place(f.card.root)
	f.card.show(f.shown, f.viewActions())
}

func (f *frame) layOutHead(head box, gap float32) {
	if corner := f.nav.MenuButtonRoom(); head.x < corner && head.y < corner {
		head.x, head.width = corner, head.width+head.x-corner
	}
	width := min((head.width-min(gap, theme.Gap))/2, 220)
	if theme.Current().Garden && head.y > theme.Finger/2 { // the house stands between the rocks
		width = min(width, max(136, head.width/4))
	}
	for i, x := range []float32{head.x, head.x + head.width - width} {
		widgets.SetVisible(f.pills[i].Button, f.shown.Players != nil)
		widgets.Put(f.pills[i].Button, x, head.y, width, head.height)
	}
	widgets.SetVisible(f.title, f.shown.Players == nil)
	widgets.SetVisible(f.plaque, f.shown.Players == nil && theme.Current().Garden)
	if f.plaque.Visible() {
		width := fyne.MeasureText(f.shown.Title, theme.Title, fyne.TextStyle{Bold: true}).Width + 2*theme.Margin
		widgets.Put(f.plaque, head.x, head.y, min(width, head.width), head.height)
		head.x, head.width = head.x+12, head.width-12
	}
	widgets.Put(f.title, head.x+4, head.y, head.width-4, head.height)
}
