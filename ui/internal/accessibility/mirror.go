package accessibility

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/ui/internal/text/lang"
)

// Mirror keeps an invisible proxy for each of a window's parts, in one plain container. Fyne's bridges to screen
// readers look only inside plain containers, so they would miss whatever is in a widget, a scrolling list or a dialog.
type Mirror struct {
	// Root holds the proxies, and draws nothing. Place it at the top left corner of the window's content.
	Root *fyne.Container
	// Bridged says whether to keep the proxies up to date. It starts as true in builds that have a bridge.
	Bridged bool
	// OnFrame is called before the window is drawn, perhaps more than once.
	OnFrame func()

	canvas fyne.Canvas
	parts  func() []Part
}

// NewMirror returns a mirror of a canvas. It calls parts to learn what the canvas shows at the moment.
func NewMirror(c fyne.Canvas, parts func() []Part) *Mirror {
	m := &Mirror{Bridged: hasBridge, OnFrame: func() {}, canvas: c, parts: parts}
	m.Root = container.New(frameHook{m})
	return m
}

// update makes the proxies match the parts. It reuses those that it has.
func (m *Mirror) update() {
	parts := m.parts()
	for len(m.Root.Objects) < len(parts) {
		m.Root.Objects = append(m.Root.Objects, &proxy{})
	}
	m.Root.Objects = m.Root.Objects[:len(parts)]
	for i, part := range parts {
		existing := m.Root.Objects[i].(*proxy)
		*existing = m.proxyFor(part)
	}
}

func (m *Mirror) proxyFor(part Part) proxy {
	label := part.Label
	if part.Disabled() {
		label = lang.Text("control.unavailable", lang.With{"Label": label})
	}
	// A screen reader presses a button by tapping its middle, so the proxy is centred on the part's target.
	inWindow := part.At.Add(part.Target().Subtract(part.Centre()))
	position := inWindow.Subtract(m.canvas.Content().Position())
	if !part.ShowsAt(part.Target()) {
		// The part is scrolled out of view, and a tap there would hit something else. Move the proxy off the window.
		position.X = m.canvas.Size().Width
	}
	return proxy{label: label, role: part.Role, position: position, size: part.Object.Size()}
}

// frameHook tells a mirror of each frame. It is a layout only because Fyne asks every layout for its minimum size
// before it draws a frame, and gives no other sign of one.
type frameHook struct {
	mirror *Mirror
}

func (frameHook) Layout([]fyne.CanvasObject, fyne.Size) {}

func (h frameHook) MinSize([]fyne.CanvasObject) fyne.Size {
	h.mirror.OnFrame()
	if h.mirror.Bridged {
		h.mirror.update()
	}
	return fyne.Size{}
}

// proxy is a canvas object that has only a label and a place. Fyne neither paints it nor sends it taps.
type proxy struct {
	label    string
	role     fyne.AccessibleRole
	position fyne.Position
	size     fyne.Size
}

func (p *proxy) AccessibilityLabel() string             { return p.label }
func (p *proxy) AccessibilityRole() fyne.AccessibleRole { return p.role }
func (p *proxy) Position() fyne.Position                { return p.position }
func (p *proxy) Size() fyne.Size                        { return p.size }
func (*proxy) MinSize() fyne.Size                       { return fyne.Size{} }
func (*proxy) Visible() bool                            { return true }
func (*proxy) Move(fyne.Position)                       {}
func (*proxy) Resize(fyne.Size)                         {}
func (*proxy) Show()                                    {}
func (*proxy) Hide()                                    {}
func (*proxy) Refresh()                                 {}
