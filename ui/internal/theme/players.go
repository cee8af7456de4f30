package theme

import (
	"image/color"

	"tictactoe3d/ui/internal/paint"
)

// PlayerColours are those that players choose from, in every theme. None is red or black,
// which belong to X and O.
var PlayerColours = [...]color.NRGBA{
	paint.RGB(0xB3A7FF), // violet
	paint.RGB(0x7FD48F), // green
	paint.RGB(0xFFAE63), // orange
	paint.RGB(0x7DBBFF), // blue
	paint.RGB(0xFF9FCB), // pink
	paint.RGB(0x5FD3CE), // teal
	paint.RGB(0xF2D649), // yellow
	paint.RGB(0xC9A27E), // brown
}

// GuestColour is that of anybody else, and OnPlayerColour can be read on all of them.
var (
	GuestColour    = paint.RGB(0xC3C5CE)
	OnPlayerColour = paint.RGB(0x17162B)
)
