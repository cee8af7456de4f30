package theme

import (
	"image/color"

	"tictactoe3d/ui/internal/paint"
)

// Palette holds the colours of one theme.
type Palette struct {
	Dark      bool // the text is light and the page is dark
	Outlines  bool // shapes need outlines, because their fills alone do not stand out
	Garden    bool // the garden's scene, beds and flowers are drawn
	DarkBoard bool // the squares and the wood are dark too

	Page color.NRGBA // the window's background
	Card color.NRGBA // buttons and panels on the page
	Edge color.NRGBA // their outlines

	Ink     color.NRGBA // text on Page or Card
	Muted   color.NRGBA // less important text
	Warning color.NRGBA // the text of errors and warnings

	Accent   color.NRGBA // the main button, and whatever is selected
	OnAccent color.NRGBA // text on Accent
	Soft     color.NRGBA // a fainter accent, for a less important button
	OnSoft   color.NRGBA // text on Soft
	Focus    color.NRGBA // the ring that shows the keyboard's focus

	Levels  [maxLevels]Tint
	Wood    Wood
	Frame   Frame
	Markers Markers
}

// maxLevels is the number of levels in the tallest board.
const maxLevels = 5

// Tint holds the colours of one level of the board.
type Tint struct {
	Face  color.NRGBA // a square
	Deep  color.NRGBA // an outline on the face
	Glass color.NRGBA // the level's plate in the cube, on Page or Card
	Label color.NRGBA // the level's name, on Page or Card
}

// Wood holds the colours of a large flat board.
type Wood struct {
	Light, Shade color.NRGBA // the two ends of the gradient on its top
	Side         color.NRGBA
	Line, Label  color.NRGBA // the grid, and the names of its rows and columns
}

// Frame holds the colours of the upright frame of a flat board with gravity.
type Frame struct {
	Light, Shade color.NRGBA // the two ends of the gradient on its front
	Base         color.NRGBA // what it stands on
	Hole         color.NRGBA // what is seen through an empty hole
	Label        color.NRGBA // the columns' numbers, and the markers that lie on the frame
}

// Markers holds the colours of everything but X and O that is drawn on a square or on wood.
type Markers struct {
	Good, Bad, Neutral color.NRGBA // a move's value; these have enough contrast for text
	Hint               color.NRGBA
	Last               color.NRGBA // the last move
	Chosen             color.NRGBA // the selected square
	Danger             color.NRGBA // the opponent's lines
	Won                color.NRGBA // the face of a winning square
	WonRim             color.NRGBA // its outline
}

// These colours are the same in every theme. The dark ones need a light background.
var (
	Red     = paint.RGB(0xD01F26) // X
	Black   = paint.RGB(0x17181C) // O
	White   = paint.RGB(0xFFFFFF)
	Ivory   = paint.RGB(0xFDFAF1) // the sign on a mark
	Gold    = paint.RGB(0xFFE08A)
	GoldRim = paint.RGB(0x9A5B00)
	Amber   = paint.RGB(0xF7B000) // the rod through a winning line
	Good    = paint.RGB(0x0F592C)
	Bad     = paint.RGB(0x99171D)
	Neutral = paint.RGB(0x484D58)
	Violet  = paint.RGB(0x6A2FBF) // a hint
)
