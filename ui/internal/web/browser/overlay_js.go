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
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/nav"
)

// The overlay follows a frame soon, but not every frame of an animation.
const overlayDelay = 120 * time.Millisecond

// overlay has the page lay an element over each part of the window: an unseen one
// for screen readers, and for a field a real one, which takes any alphabet.
type overlay struct {
	canvas fyne.Canvas
	nav    *nav.Navigator
	due    bool
	known  map[fyne.CanvasObject]*known
	lastID int
	sent   string
}

// known is what the page has of a part.
type known struct {
	id   int
	text *string // of a field
}

// element is a part as page.js takes it.
type element struct {
	ID       int     `json:"id"`
	Role     string  `json:"role"` // button, text or field
	Label    string  `json:"label"`
	Box      [4]int  `json:"box"` // left, top, width, height
	Disabled bool    `json:"disabled,omitempty"`
	Focused  bool    `json:"focused,omitempty"`
	Clipped  bool    `json:"clipped,omitempty"`
	Text     *string `json:"text,omitempty"` // only when the game has changed it, as the player may have typed on
}

func newOverlay(c fyne.Canvas, n *nav.Navigator, clock *jobs.Worker) *overlay {
	o := &overlay{canvas: c, nav: n}
	n.Mirror.OnFrame = func() {
		if !o.due {
			o.due = true
			clock.After(overlayDelay, o.send)
		}
	}
	return o
}

func (o *overlay) send() {
	focused, _ := o.canvas.Focused().(fyne.CanvasObject)
	elements, before, unit := []element{}, o.known, unit(o.canvas)
	o.due, o.known = false, map[fyne.CanvasObject]*known{}
	pixels := func(length float32) int { return int(math.Round(float64(length * unit))) }
	for _, part := range o.nav.Spoken() {
		k, size := before[part.Object], part.Object.Size()
		if k == nil {
			o.lastID++
			k = &known{id: o.lastID}
		}
		o.known[part.Object] = k
		e := element{
			ID: k.id, Role: string(part.Role), Label: part.Label, Disabled: part.Disabled(), Focused: part.Object == focused,
			Box: [4]int{pixels(part.At.X), pixels(part.At.Y), pixels(size.Width), pixels(size.Height)}, Clipped: !part.ShowsAt(part.Centre()),
		}
		if field, ok := part.Object.(*widgets.Entry); ok {
			if e.Role = "field"; k.text == nil || *k.text != field.Text {
				k.text = new(field.Text)
				e.Text = k.text
			}
		}
		elements = append(elements, e)
	}
	p := theme.Current()
	state, _ := json.Marshal(map[string]any{"parts": elements, "colours": map[string]string{
		"page": css(p.Page), "card": css(p.Card), "edge": css(p.Edge), "ink": css(p.Ink), "accent": css(p.Accent),
	}})
	if string(state) != o.sent {
		o.sent = string(state)
		page().Call("show", o.sent)
	}
}

// find returns nil for a part that has gone since the page was told of it.
func (o *overlay) find(id int) *accessibility.Node {
	for object, k := range o.known {
		if k.id == id {
			return accessibility.Find(o.nav.InSight(), object)
		}
	}
	return nil
}

func (o *overlay) press(id int) {
	if node := o.find(id); node != nil {
		if button, ok := node.Object.(fyne.Tappable); ok {
			at := accessibility.Part{Node: node}.Target()
			button.Tapped(&fyne.PointEvent{AbsolutePosition: at, Position: at.Subtract(node.At)})
		}
	}
}

func (o *overlay) focus(id int) {
	if node := o.find(id); node != nil {
		o.canvas.Focus(node.Object.(*widgets.Entry))
	}
}

func (o *overlay) edit(id int, text string) {
	if node := o.find(id); node != nil {
		o.known[node.Object].text = &text
		node.Object.(*widgets.Entry).SetText(text)
	}
}

func css(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
