package ui

import (
	"cmp"
	"io/fs"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/player/search"
	"tictactoe3d/ui/internal/garden"
	"tictactoe3d/ui/internal/sound"
)

// memoryShelf is a store.Shelf that can be told to fail.
type memoryShelf struct {
	files   sync.Map
	failure error
}

func (m *memoryShelf) Read(name string) ([]byte, error) {
	if data, ok := m.files.Load(name); ok {
		return data.([]byte), nil
	}
	return nil, fs.ErrNotExist
}

func (m *memoryShelf) Write(name string, data []byte) error { m.files.Store(name, data); return nil }
func (m *memoryShelf) Lock() (func(), error)                { return func() {}, m.failure }

func (m *memoryShelf) Rename(from, to string) error {
	data, _ := m.files.LoadAndDelete(from)
	m.files.Store(to, data)
	return nil
}

type fatality interface {
	Helper()
	Fatalf(format string, args ...any)
}

// harness runs the window with background work held back until a test lets it
// run, which makes the CPU exactly as slow as the test likes.
type harness struct {
	*app
	t       fatality
	mu      sync.Mutex
	posted  []func()
	waiting []func()
	pauses  []time.Duration
	clock   time.Time
	heard   []sound.Effect
}

func (h *harness) Play(effect sound.Effect) { h.heard = append(h.heard, effect) }
func (h *harness) Hush()                    { h.heard = nil }

var (
	testApp = sync.OnceValue(test.NewApp)
	phone   = fyne.NewSize(360, 640)
)

// launch starts the app on a shelf; at any size but the usual, it is a touch screen.
func launch(t fatality, shelf store.Shelf, size fyne.Size) *harness {
	h := &harness{t: t, clock: time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC)}
	limits := search.Limits{Nodes: 20_000}
	h.app = newApp(testApp(), testApp().NewWindow(""), environment{
		post: func(f func()) {
			h.mu.Lock()
			defer h.mu.Unlock()
			h.posted = append(h.posted, f)
		},
		spawn: func(job func()) { h.waiting = append(h.waiting, job) },
		after: func(d time.Duration) <-chan time.Time {
			h.pauses = append(h.pauses, d)
			fired := make(chan time.Time)
			close(fired)
			return fired
		},
		now: func() time.Time { return h.clock }, touch: size != usualSize, speaker: h, shelf: shelf,
		brain: game.Brain{Limits: limits, Random: rand.New(rand.NewPCG(1, 1))}, coachLimits: limits, valueLimits: limits,
	})
	h.window.Resize(size)
	h.start(nil)
	return h
}

func (h *harness) quit() {
	h.shutDown()
	h.window.Close()
}

// playing starts the app on a saved game.
func playing(t testing.TB, saved string, size fyne.Size) *harness {
	shelf := &memoryShelf{}
	shelf.files.Store("current.ttt", []byte(saved))
	h := launch(t, shelf, size)
	t.Cleanup(h.quit)
	return h
}

// think lets the waiting jobs run, but holds back what they deliver.
func (h *harness) think() {
	jobs := h.waiting
	h.waiting = nil
	for _, job := range jobs {
		job()
	}
}

func (h *harness) deliver() {
	h.mu.Lock()
	posted := h.posted
	h.posted = nil
	h.mu.Unlock()
	for _, f := range posted {
		f()
	}
}

// settle runs everything until nothing but the scenery has work left.
func (h *harness) settle() {
	for again := true; again; {
		pauses := len(h.pauses)
		h.think()
		h.store.Flush()
		h.deliver()
		again = len(h.waiting) > 1 || (len(h.waiting) == 1 && (len(h.pauses) == pauses || h.pauses[pauses] != garden.FrameTime))
	}
}

// labelled is something that a screen reader would announce, and where it is.
type labelled struct {
	fyne.CanvasObject
	label string
	at    fyne.Position
}

// onScreen lists what can be seen: the top dialog if there is one, or else the screen.
func (h *harness) onScreen() (all []labelled) {
	var walk func(fyne.CanvasObject, fyne.Position)
	walk = func(object fyne.CanvasObject, at fyne.Position) {
		if at = at.Add(object.Position()); !object.Visible() {
			return
		}
		var children []fyne.CanvasObject
		switch o := object.(type) {
		case *fyne.Container:
			children = o.Objects
		case fyne.Widget:
			children = test.WidgetRenderer(o).Objects()
			if accessible, ok := o.(fyne.Accessible); ok {
				all, children = append(all, labelled{o, accessible.AccessibilityLabel(), at}), nil
			}
		}
		for _, child := range children {
			walk(child, at)
		}
	}
	walk(cmp.Or(h.window.Canvas().Overlays().Top(), h.window.Content()), fyne.Position{})
	return all
}

func (h *harness) text() string {
	var text strings.Builder
	for _, o := range h.onScreen() {
		text.WriteString(o.label + "\n")
	}
	return text.String()
}

func (h *harness) expect(parts ...string) {
	h.t.Helper()
	for _, part := range parts {
		if text := h.text(); !strings.Contains(text, part) {
			h.t.Fatalf("%q is not on the screen:\n%s", part, text)
		}
	}
}

// find returns the button whose label begins with prefix.
func (h *harness) find(prefix string) labelled {
	h.t.Helper()
	for _, o := range h.onScreen() {
		if _, ok := o.CanvasObject.(fyne.Tappable); ok && strings.HasPrefix(o.label, prefix) {
			return o
		}
	}
	h.t.Fatalf("no button %q in:\n%s", prefix, h.text())
	return labelled{}
}

func (h *harness) press(labels ...string) {
	h.t.Helper()
	for _, label := range labels {
		h.find(label).CanvasObject.(fyne.Tappable).Tapped(&fyne.PointEvent{})
	}
}

func (h *harness) square(shape *board3d.Shape, number int) string {
	return shape.CellName(board3d.Cell(number-1)) + ":"
}

func (h *harness) tap(squares ...int) {
	h.t.Helper()
	for _, number := range squares {
		h.press(h.square(h.game.game.Setup().Shape, number))
	}
}

func (h *harness) key(names ...fyne.KeyName) {
	for _, name := range names {
		h.typedKey(&fyne.KeyEvent{Name: name})
	}
}

func (h *harness) choose(label string) {
	h.t.Helper()
	for _, menu := range h.menu.main.Items {
		for _, item := range menu.Items {
			if item.Label == label {
				item.Action()
				return
			}
		}
	}
	h.t.Fatalf("no menu item %q", label)
}

func (h *harness) moves() string { return board3d.FormatMoves(h.game.game.Record().Moves) }

func (h *harness) expectMoves(want string) {
	h.t.Helper()
	if h.moves() != want {
		h.t.Fatalf("the moves are %s, want %s", h.moves(), want)
	}
}

func (h *harness) tally() game.Tally { return h.store.Scores().Tally(h.game.game.Setup().Pairing()) }
