package widgets

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets/icon"
)

// GuestColour is the colour of somebody who is not one of the players.
const GuestColour = -1

// Avatar returns a disc in a player's colour, with the name's first letter on it.
func Avatar(name string, colour int) fyne.CanvasObject {
	if name == "" {
		return disc(colour, icon.Person)
	}
	initial := NewText(strings.ToUpper(string([]rune(name)[0])), Style{
		Size:   theme.Lead,
		Bold:   true,
		Lines:  1,
		Align:  fyne.TextAlignCenter,
		Colour: func(*theme.Palette) color.NRGBA { return theme.OnPlayerColour },
	})
	return container.NewStack(disc(colour, nil), initial)
}

// Swatch returns a plain disc in one of the players' colours.
func Swatch(colour int) fyne.CanvasObject { return disc(colour, nil) }

func disc(colour int, symbol icon.Icon) fyne.CanvasObject {
	const largest = 36
	fill := theme.GuestColour
	if colour != GuestColour {
		fill = theme.PlayerColours[colour]
	}
	return Drawing(func(c paint.Canvas, width, height float64) {
		c = c.At(paint.P(width/2, height/2), min(width, height, largest))
		c.Fill(fill, paint.Circle(paint.Point{}, 0.5))
		symbol.Draw(c.At(paint.Point{}, 0.6), theme.OnPlayerColour)
	})
}
