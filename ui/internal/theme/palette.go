// Package theme holds the themes: their colours, and the Fyne theme made of them.
package theme

import (
	"image/color"

	"tictactoe3d/ui/internal/paint"
)

// Palette is a theme's colours.
type Palette struct {
	Dark     bool
	Outlines bool // fills alone are not to be relied on
	Garden   bool // draw the scene, the beds and the flowers

	Page, Card, Edge    color.NRGBA // the window; buttons and panels on it; their outline
	Ink, Muted, Warning color.NRGBA // text on Page or Card
	Accent, OnAccent    color.NRGBA // the main button, and whatever is chosen
	Soft, OnSoft        color.NRGBA // the accent thinned, for a lesser button
	Focus               color.NRGBA

	Levels  [5]Tint
	Wood    Wood
	Markers Markers
	Discs   bool // squares and wood are dark, so marks lie on ivory and O can stay black
}

// Tint is the colouring of one level.
type Tint struct {
	Face  color.NRGBA // a square
	Deep  color.NRGBA // an outline on the face
	Glass color.NRGBA // the level's plate in the cube, on Page or Card
	Label color.NRGBA // the level's name, on Page or Card
}

// Wood is the colouring of a large flat board.
type Wood struct {
	Light, Shade color.NRGBA // its top, from one end to the other
	Side         color.NRGBA
	Line, Label  color.NRGBA
}

// Markers are the colours of what lies on a square or on wood, besides a mark.
type Markers struct {
	Good, Bad, Neutral color.NRGBA // a move's value; fit for text
	Hint, Last, Chosen color.NRGBA
	Danger             color.NRGBA // the opponent's lines
	Won                color.NRGBA // the face of a winning square
	WonRim             color.NRGBA
}

// The colours that are the same in every theme. The dark ones need a light ground.
var (
	Red     = paint.RGB(0xD01F26)
	Black   = paint.RGB(0x17181C)
	White   = paint.RGB(0xFFFFFF)
	Ivory   = paint.RGB(0xFDFAF1) // the disc under a mark
	Gold    = paint.RGB(0xFFE08A)
	GoldRim = paint.RGB(0x9A5B00)
	Amber   = paint.RGB(0xF7B000) // the rod through a winning line
	Good    = paint.RGB(0x0F592C)
	Bad     = paint.RGB(0x99171D)
	Neutral = paint.RGB(0x484D58)
	Violet  = paint.RGB(0x6A2FBF) // a hint
	Marker  = paint.RGB(0x1450A8)
)

func tints(faces, deeps, glasses, labels [5]uint32) (levels [5]Tint) {
	for i := range levels {
		levels[i] = Tint{paint.RGB(faces[i]), paint.RGB(deeps[i]), paint.RGB(glasses[i]), paint.RGB(labels[i])}
	}
	return levels
}

var (
	paleTints  = [5]uint32{0xD2E3FC, 0xCDEEDB, 0xFCE3BC, 0xE6DAF9, 0xFBD9E3}
	lightTints = [5]uint32{0x93BBFA, 0x7FD8A8, 0xF3C173, 0xC8AEF7, 0xF6A5BE}
	vividTints = [5]uint32{0x3B7BDD, 0x24945A, 0xBD7410, 0x8A5CD6, 0xD2497C}
	deepTints  = [5]uint32{0x1F5FC0, 0x17713F, 0x915500, 0x6F3FBA, 0xAC2A5B}

	maple  = Wood{paint.RGB(0xF3DBA6), paint.RGB(0xE8C78A), paint.RGB(0xB98D4C), paint.RGB(0x82602E), paint.RGB(0x594016)}
	birch  = Wood{paint.RGB(0xFFF3D6), paint.RGB(0xFBEAC2), paint.RGB(0xB98D4C), Black, Black}
	walnut = Wood{paint.RGB(0x4E3823), paint.RGB(0x3F2C1B), paint.RGB(0x281B10), paint.RGB(0xAE8D60), paint.RGB(0xE6CFA6)}

	onLight = Markers{Good: Good, Bad: Bad, Neutral: Neutral, Hint: Violet, Last: paint.RGB(0x4A43D6), Chosen: Black, Danger: Red, Won: Gold, WonRim: GoldRim}
	onDark  = Markers{
		Good: paint.RGB(0x9CF2BC), Bad: paint.RGB(0xFFC4BD), Neutral: paint.RGB(0xDCDCEA), Hint: paint.RGB(0xE2C8FF),
		Last: paint.RGB(0xC9C6FF), Chosen: White, Danger: paint.RGB(0xFF8A80), Won: paint.RGB(0x8F6608), WonRim: paint.RGB(0xFFC933),
	}
)

var light = Palette{
	Page: paint.RGB(0xF2F1F9), Card: White, Edge: paint.RGB(0xDEDCEC),
	Ink: paint.RGB(0x1A1930), Muted: paint.RGB(0x5D5C76), Warning: Bad,
	Accent: paint.RGB(0x4A43D6), OnAccent: White, Soft: paint.RGB(0xE5E3FC), OnSoft: paint.RGB(0x3D36BE), Focus: paint.RGB(0x1A1930),
	Levels: tints(paleTints, deepTints, vividTints, deepTints),
	Wood:   maple, Markers: onLight,
}

var dark = Palette{
	Dark: true,
	Page: paint.RGB(0x121226), Card: paint.RGB(0x20203C), Edge: paint.RGB(0x353558),
	Ink: paint.RGB(0xF3F2FA), Muted: paint.RGB(0xADACC8), Warning: paint.RGB(0xFF9C94),
	Accent: paint.RGB(0xA29DFF), OnAccent: paint.RGB(0x15133A), Soft: paint.RGB(0x332F66), OnSoft: paint.RGB(0xD3D0FF), Focus: White,
	Levels: tints([5]uint32{0x233F6E, 0x1C4E40, 0x57401E, 0x41326F, 0x5E2B47}, lightTints, lightTints, lightTints),
	Wood:   walnut, Markers: onDark, Discs: true,
}

var contrast = Palette{
	Dark: true, Outlines: true,
	Page: paint.RGB(0), Card: paint.RGB(0), Edge: White,
	Ink: White, Muted: White, Warning: paint.RGB(0xFFE600),
	Accent: paint.RGB(0xFFE600), OnAccent: paint.RGB(0), Soft: paint.RGB(0x2B2700), OnSoft: paint.RGB(0xFFE600), Focus: paint.RGB(0x00C8FF),
	Levels: tints([5]uint32{0xE4EFFF, 0xE2FBEA, 0xFFF3D9, 0xF2E8FF, 0xFFE8EF}, deepTints, lightTints, paleTints),
	Wood:   birch, Markers: onLight,
}

var garden = Palette{
	Garden: true,
	Page:   paint.RGB(0xFBF5E3), Card: paint.RGB(0xFFFDF5), Edge: paint.RGB(0xCDBF98),
	Ink: paint.RGB(0x1F2A17), Muted: paint.RGB(0x2F4228), Warning: paint.RGB(0x7A1015),
	Accent: paint.RGB(0x2C6A2F), OnAccent: White, Soft: paint.RGB(0xE0EDCB), OnSoft: paint.RGB(0x1F5222), Focus: paint.RGB(0x1F2A17),
	Levels: tints([5]uint32{0xDAE8F0, 0xDDECC0, 0xF7E1B5, 0xEBDAE8, 0xF8DCCB}, deepTints, deepTints, [5]uint32{0x153A68, 0x124224, 0x4F3200, 0x452572, 0x6B1937}),
	Wood:   maple, Markers: onLight,
}
