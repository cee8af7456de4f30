package theme

// The scale of type.
const (
	Small   = 12 // captions and the toolbar
	Body    = 14
	Lead    = 16 // headings within a page
	Title   = 20
	Display = 28 // a result, or a figure
)

// The scale of spacing.
const (
	Gap    = 8  // between neighbours
	Margin = 16 // round a card's contents
	Radius = 14 // of a card
	Finger = 44 // the least side of anything to be touched
)
