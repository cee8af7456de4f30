package accessibility

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Mirror stands in for what is in sight. Fyne's bridges to screen readers look
// only into plain containers, and so into no widget, scroller or dialog.
type Mirror struct {
	// Root draws nothing. It is to lie at the corner of the window's content.
	Root *fyne.Container
	// Bridged says that Root is to be kept filled. It begins true in builds that have a bridge.
	Bridged bool
	// OnFrame is called before the window is drawn, perhaps more than once.
	OnFrame func()

	canvas fyne.Canvas
	parts  func() []Part
}

// NewMirror returns a mirror of the parts that are in sight on a canvas.
func NewMirror(c fyne.Canvas, parts func() []Part) *Mirror {
	m := &Mirror{Bridged: hasBridge, OnFrame: func() {}, canvas: c, parts: parts}
	m.Root = container.New(frameHook{m})
	return m
}

// frameHook is a layout only because Fyne asks each for its least size before
// every frame, and gives no other sign of one.
type frameHook struct{ *Mirror }

func (frameHook) Layout([]fyne.CanvasObject, fyne.Size) {}

func (h frameHook) MinSize([]fyne.CanvasObject) fyne.Size {
	if h.OnFrame(); h.Bridged {
		h.fill()
	}
	return fyne.Size{}
}

func (m *Mirror) fill() {
	parts := m.parts()
	for len(m.Root.Objects) < len(parts) {
		m.Root.Objects = append(m.Root.Objects, &standIn{})
	}
	m.Root.Objects = m.Root.Objects[:len(parts)]
	for i, part := range parts {
		// A reader presses a button by tapping its middle.
		at := part.At.Add(part.Target().Subtract(part.Centre()))
		s := standIn{part.Label, part.Role, at.Subtract(m.canvas.Content().Position()), part.Object.Size()}
		if part.Disabled() {
			s.label += ", unavailable"
		}
		if !part.ShowsAt(part.Target()) { // it is scrolled away, and something else would be tapped
			s.at.X = m.canvas.Size().Width
		}
		*m.Root.Objects[i].(*standIn) = s
	}
}

// standIn is a label and a place. Fyne's painters and pointers pass over it.
type standIn struct {
	label string
	role  fyne.AccessibleRole
	at    fyne.Position
	size  fyne.Size
}

func (s *standIn) AccessibilityLabel() string             { return s.label }
func (s *standIn) AccessibilityRole() fyne.AccessibleRole { return s.role }
func (s *standIn) Position() fyne.Position                { return s.at }
func (s *standIn) Size() fyne.Size                        { return s.size }
func (*standIn) MinSize() fyne.Size                       { return fyne.Size{} }
func (*standIn) Visible() bool                            { return true }
func (*standIn) Move(fyne.Position)                       {}
func (*standIn) Resize(fyne.Size)                         {}
func (*standIn) Show()                                    {}
func (*standIn) Hide()                                    {}
func (*standIn) Refresh()                                 {}
