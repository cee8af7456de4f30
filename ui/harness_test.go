package ui

import (
	"cmp"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/game/storage"
	"tictactoe3d/player/engine"
	"tictactoe3d/ui/internal/remote"
	"tictactoe3d/ui/internal/remote/remotetest"
	"tictactoe3d/ui/internal/uitest"
	"tictactoe3d/ui/internal/widgets"
)

// harness is the whole window, on a fake clock.
type harness struct {
	*uitest.Window
	*window
}

func launch(t testing.TB, storage storage.Storage, size fyne.Size, opened *game.Record) *harness {
	return launchWith(t, environment{storage: storage}, size, opened)
}

// launchWith fills in what env leaves out. Any size but the desktop's is a touch screen.
func launchWith(t testing.TB, env environment, size fyne.Size, opened *game.Record) *harness {
	h := &harness{Window: uitest.New(t)}
	limits := engine.Limits{Nodes: 20_000}
	env.queue = h.Queue
	env.touch = size != uitest.Desktop
	env.speaker = h.Window
	env.cpuLimits, env.hintLimits, env.valueLimits = limits, limits, limits
	env.network = cmp.Or(env.network, onNetwork(&remotetest.Network{}))
	env.knowledge = cmp.Or(env.knowledge, &coach.Knowledge{})
	h.window = newWindow(h.Window.Window, env)
	h.Nav = h.nav
	h.Resize(size)
	h.start(opened)
	t.Cleanup(h.finish)
	return h
}

// knowledgeByGame lets the many visits to one saved game share the coach's searches, which cost far more than the rest.
var knowledgeByGame = map[string]*coach.Knowledge{}

func knowledgeOf(saved string) *coach.Knowledge {
	if knowledgeByGame[saved] == nil {
		knowledgeByGame[saved] = &coach.Knowledge{}
	}
	return knowledgeByGame[saved]
}

func onNetwork(lan *remotetest.Network) *remote.Network {
	return new(lan.Device("192.168.1.7", "10.8.0.2"))
}

// playing runs a test on a saved game, or for "" on a first start.
func playing(t *testing.T, saved string, size fyne.Size, test func(h *harness)) {
	uitest.Run(t, func(t *testing.T) { test(launch(t, storageWith(saved), size, nil)) })
}

// restart quits, and starts again on the same saved data.
func (h *harness) restart(opened *game.Record) {
	h.closing()
	h.finish()
	*h = *launch(h.T, h.storage, h.Canvas().Size(), opened)
	h.Settle()
}

func (h *harness) square(number int) string { return uitest.Square(h.shownShape(), number) }

// mark presses squares.
func (h *harness) mark(squares ...int) {
	h.T.Helper()
	for _, number := range squares {
		h.Press(h.square(number))
	}
}

func (h *harness) items() (all []*fyne.MenuItem) {
	for _, menu := range h.menu.Main.Items {
		all = append(all, menu.Items...)
	}
	return all
}

func (h *harness) item(label string) *fyne.MenuItem {
	h.T.Helper()
	for _, item := range h.items() {
		if name, _, _ := strings.Cut(item.Label, "  "); name == label {
			return item
		}
	}
	h.T.Fatalf("no menu item %q", label)
	return nil
}

func (h *harness) choose(labels ...string) {
	h.T.Helper()
	for _, label := range labels {
		h.item(label).Action()
		h.Settle()
	}
}

func (h *harness) expectMoves(want string) {
	h.T.Helper()
	if got := board3d.FormatMoves(h.match.Snapshot().Record.Moves); got != want {
		h.T.Fatalf("the moves are %s, want %s", got, want)
	}
}

// enterName types over the name in a player's details, and saves it.
func (h *harness) enterName(name string) {
	h.T.Helper()
	h.Find("Name").CanvasObject.(*widgets.Entry).SetText(name)
	h.Press("Save")
}

// storedGame returns a game that must be in the library.
func (h *harness) storedGame(id string) game.Record {
	h.T.Helper()
	record, err := h.store.Game(id)
	if err != nil {
		h.T.Fatal(err)
	}
	return record
}
