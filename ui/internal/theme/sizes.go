package theme

// These are the sizes of text, in Fyne's units.
const (
	Small   = 12 // captions and the toolbar
	Body    = 14
	Lead    = 16 // headings within a page
	Title   = 20
	Display = 28 // a result, or a figure
)

// These are the sizes of spaces and shapes, in Fyne's units.
const (
	Gap    = 8  // between neighbours
	Margin = 16 // around a card's contents
	Radius = 14 // of a card's corners
	Finger = 44 // the minimum width and height of anything to be touched
)
