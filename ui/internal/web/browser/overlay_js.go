package browser

import (
	"encoding/json"
	"fmt"
	"image/color"
	"math"
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/accessibility"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/nav"
)

// overlayDelay is how long after a frame the overlay is updated, so that an animation does not update it at every one.
const overlayDelay = 120 * time.Millisecond

// overlay has the page lay an HTML element over each part of the window. Most are invisible, and are there for screen
// readers. A text field is covered by a real input, which unlike Fyne's accepts any alphabet.
type overlay struct {
	canvas fyne.Canvas
	nav    *nav.Navigator
	timer  *jobs.Worker

	updatePending bool
	sentParts     map[fyne.CanvasObject]*sentPart
	sentJSON      string
	lastID        int
}

// sentPart is what the page already knows about a part.
type sentPart struct {
	id   int
	text *string // what the page's input holds; nil until a field is first sent
}

// pageState is the argument of gamePage.show in page.js.
type pageState struct {
	Language string            `json:"language"`
	Title    string            `json:"title"`
	Parts    []element         `json:"parts"`
	Colours  map[string]string `json:"colours"` // by the names of the variables in page.css
}

// element describes a part to parts.js.
type element struct {
	ID       int    `json:"id"`
	Role     string `json:"role"` // button, text or field
	Label    string `json:"label"`
	Box      [4]int `json:"box"` // left, top, width and height, in CSS pixels
	Disabled bool   `json:"disabled,omitempty"`
	Focused  bool   `json:"focused,omitempty"`
	Clipped  bool   `json:"clipped,omitempty"` // scrolled out of view

	// Text is a field's text. It is sent only when the game has changed it, because the player may have typed more by
	// the time that it arrives.
	Text *string `json:"text,omitempty"`
}

// newOverlay returns an overlay that updates itself whenever the window is drawn.
func newOverlay(c fyne.Canvas, n *nav.Navigator, timer *jobs.Worker) *overlay {
	o := &overlay{canvas: c, nav: n, timer: timer}
	n.Mirror.OnFrame = o.scheduleUpdate
	return o
}

func (o *overlay) scheduleUpdate() {
	if o.updatePending {
		return
	}
	o.updatePending = true
	o.timer.After(overlayDelay, o.update)
}

// update sends the window's language, parts and colours to the page, if they have changed.
func (o *overlay) update() {
	o.updatePending = false
	state := pageState{
		Language: lang.Current().Tag.String(),
		Title:    lang.Text("home.title"),
		Parts:    o.elements(),
		Colours:  pageColours(),
	}
	encoded, _ := json.Marshal(state) // strings, integers and booleans always encode
	if string(encoded) == o.sentJSON {
		return
	}
	o.sentJSON = string(encoded)
	page().Call("show", o.sentJSON)
}

// elements describes the visible parts, and records them as sent. A part keeps its ID for as long as it stays visible.
func (o *overlay) elements() []element {
	previous := o.sentParts
	o.sentParts = map[fyne.CanvasObject]*sentPart{}
	scale := cssPixelsPerUnit(o.canvas)
	elements := []element{} // nil would be encoded as null
	for _, part := range o.nav.Spoken() {
		sent := previous[part.Object]
		if sent == nil {
			o.lastID++
			sent = &sentPart{id: o.lastID}
		}
		o.sentParts[part.Object] = sent
		elements = append(elements, o.describe(part, sent, scale))
	}
	return elements
}

func (o *overlay) describe(part accessibility.Part, sent *sentPart, scale float32) element {
	pixels := func(length float32) int {
		return int(math.Round(float64(length * scale)))
	}
	size := part.Object.Size()
	focused, _ := o.canvas.Focused().(fyne.CanvasObject)
	e := element{
		ID:       sent.id,
		Role:     string(part.Role),
		Label:    part.Label,
		Box:      [4]int{pixels(part.At.X), pixels(part.At.Y), pixels(size.Width), pixels(size.Height)},
		Disabled: part.Disabled(),
		Focused:  part.Object == focused || focused == nil && part.Selected(),
		Clipped:  !part.ShowsAt(part.Centre()),
	}
	if field, ok := part.Object.(*widgets.Entry); ok {
		e.Role = "field"
		if sent.text == nil || *sent.text != field.Text {
			sent.text = new(field.Text)
			e.Text = sent.text
		}
	}
	return e
}

func pageColours() map[string]string {
	palette := theme.Current()
	return map[string]string{
		"page":   cssColour(palette.Page),
		"card":   cssColour(palette.Card),
		"edge":   cssColour(palette.Edge),
		"ink":    cssColour(palette.Ink),
		"accent": cssColour(palette.Accent),
	}
}

func cssColour(c color.NRGBA) string {
	return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
}

// find returns the part with an ID, or nil if it has gone since the page was told of it.
func (o *overlay) find(id int) *accessibility.Node {
	for object, sent := range o.sentParts {
		if sent.id == id {
			return accessibility.Find(o.nav.InSight(), object)
		}
	}
	return nil
}

// press taps the button whose element a screen reader has clicked.
func (o *overlay) press(id int) {
	node := o.find(id)
	if node == nil {
		return
	}
	if button, ok := node.Object.(fyne.Tappable); ok {
		at := accessibility.Part{Node: node}.Target()
		button.Tapped(&fyne.PointEvent{AbsolutePosition: at, Position: at.Subtract(node.At)})
	}
}

// focus gives Fyne's focus to the field whose input has taken the browser's.
func (o *overlay) focus(id int) {
	if node := o.find(id); node != nil {
		o.canvas.Focus(node.Object.(*widgets.Entry))
	}
}

// edit copies what the player has typed in an input to the field beneath it.
func (o *overlay) edit(id int, text string) {
	node := o.find(id)
	if node == nil {
		return
	}
	o.sentParts[node.Object].text = &text
	node.Object.(*widgets.Entry).SetText(text)
}
