// Package look holds the themes: their colours, and the Fyne theme made of them.
package look

import (
	"image/color"

	"tictactoe3d/ui/internal/ink"
)

// Palette is a theme's colours.
type Palette struct {
	Dark   bool
	Garden bool // draw the scene, the beds and the flowers

	Page, Card, Edge    color.NRGBA // the window; buttons and panels on it; their outline
	Ink, Muted, Warning color.NRGBA // text on Page or Card
	Accent, OnAccent    color.NRGBA // the main button, and whatever is chosen
	Soft, OnSoft        color.NRGBA // the accent thinned, for a lesser button
	Focus               color.NRGBA
	Levels              [5]Tint
}

// Tint is the colouring of one level. Faces are light in every theme, so that O can stay black.
type Tint struct {
	Face  color.NRGBA // a square
	Deep  color.NRGBA // outlines and markers on the face
	Label color.NRGBA // the level's name, on the page
}

// The colours that lie on a square's face, and so are the same in every theme.
var (
	Red     = ink.RGB(0xD01F26)
	Black   = ink.RGB(0x17181C)
	Gold    = ink.RGB(0xFFE38A) // the face of a winning square
	GoldRim = ink.RGB(0xB86E00)
	Amber   = ink.RGB(0xF5A800) // the winning stroke in the cube
	Good    = ink.RGB(0x0F592C)
	Bad     = ink.RGB(0x99171D)
	Neutral = ink.RGB(0x484D58)
	Violet  = ink.RGB(0x6A2FBF) // a hint
	Marker  = ink.RGB(0x1450A8) // the selection
	White   = ink.RGB(0xFFFFFF)
)

func tints(faces, labels [5]uint32) (levels [5]Tint) {
	for i := range levels {
		levels[i] = Tint{Face: ink.RGB(faces[i]), Deep: ink.RGB(deepTints[i]), Label: ink.RGB(labels[i])}
	}
	return levels
}

var (
	paleTints  = [5]uint32{0xD8E7FB, 0xD7EFDF, 0xFCE7C2, 0xE8DDF7, 0xFBDFE6}
	deepTints  = [5]uint32{0x235C9F, 0x1D6B3A, 0x805100, 0x6A3FA6, 0xA02D56}
	lightTints = [5]uint32{0x9CC3F5, 0x93D6A9, 0xF0C674, 0xC8AEF2, 0xF3A9BF}
)

var light = Palette{
	Page: ink.RGB(0xF2F1F9), Card: White, Edge: ink.RGB(0xDEDCEC),
	Ink: ink.RGB(0x1A1930), Muted: ink.RGB(0x5D5C76), Warning: Bad,
	Accent: ink.RGB(0x4A43D6), OnAccent: White, Soft: ink.RGB(0xE5E3FC), OnSoft: ink.RGB(0x3D36BE), Focus: ink.RGB(0x1A1930),
	Levels: tints(paleTints, deepTints),
}

var dark = Palette{
	Dark: true,
	Page: ink.RGB(0x121226), Card: ink.RGB(0x20203C), Edge: ink.RGB(0x353558),
	Ink: ink.RGB(0xF3F2FA), Muted: ink.RGB(0xADACC8), Warning: ink.RGB(0xFF9C94),
	Accent: ink.RGB(0xA29DFF), OnAccent: ink.RGB(0x15133A), Soft: ink.RGB(0x332F66), OnSoft: ink.RGB(0xD3D0FF), Focus: White,
	Levels: tints([5]uint32{0xC3D7F2, 0xC0E1CB, 0xF0D8AC, 0xD9CAEF, 0xF0CCD6}, lightTints),
}

var contrast = Palette{
	Dark: true,
	Page: ink.RGB(0), Card: ink.RGB(0), Edge: White,
	Ink: White, Muted: White, Warning: ink.RGB(0xFFE600),
	Accent: ink.RGB(0xFFE600), OnAccent: ink.RGB(0), Soft: ink.RGB(0x2B2700), OnSoft: ink.RGB(0xFFE600), Focus: ink.RGB(0x00C8FF),
	Levels: tints([5]uint32{0xEEF5FF, 0xEEFFF3, 0xFFF9E8, 0xF8F1FF, 0xFFF1F5}, paleTints),
}

var garden = Palette{
	Garden: true,
	Page:   ink.RGB(0xFBF5E3), Card: ink.RGB(0xFFFDF5), Edge: ink.RGB(0xCDBF98),
	Ink: ink.RGB(0x1F2A17), Muted: ink.RGB(0x2F4228), Warning: ink.RGB(0x7A1015),
	Accent: ink.RGB(0x2C6A2F), OnAccent: White, Soft: ink.RGB(0xE0EDCB), OnSoft: ink.RGB(0x1F5222), Focus: ink.RGB(0x1F2A17),
	Levels: tints([5]uint32{0xDAE8F0, 0xDDECC0, 0xF7E1B5, 0xEBDAE8, 0xF8DCCB}, [5]uint32{0x153A68, 0x124224, 0x4F3200, 0x452572, 0x6B1937}),
}
