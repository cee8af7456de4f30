package ui

import (
	"math/rand/v2"

	"fyne.io/fyne/v2"

	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/game/match"
	"tictactoe3d/game/storage"
	"tictactoe3d/game/store"
	"tictactoe3d/player/engine"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/remote"
	"tictactoe3d/ui/internal/screens/analysis"
	"tictactoe3d/ui/internal/screens/files"
	"tictactoe3d/ui/internal/screens/play"
	"tictactoe3d/ui/internal/screens/puzzles"
	"tictactoe3d/ui/internal/screens/settings"
	"tictactoe3d/ui/internal/theme/garden"
	"tictactoe3d/ui/internal/widgets/menu"
	"tictactoe3d/ui/internal/widgets/nav"
)

// environment is what the window takes from outside, so that tests can supply their own.
type environment struct {
	queue    *jobs.Queue
	touch    bool
	speaker  settings.Speaker
	storage  storage.Storage
	seed     uint64
	language string          // the system's languages, best first, with commas between
	network  *remote.Network // nil for the system's
	// knowledge is shared by every screen on which the coach speaks.
	knowledge *coach.Knowledge
	// askToKeepData asks a browser not to clear the saved data, and answers on any
	// goroutine. It is nil where nothing would clear the data.
	askToKeepData func(answer func(granted bool))

	cpuLimits, hintLimits, valueLimits engine.Limits
}

// window joins the parts. None of them is given it, or knows of it.
type window struct {
	environment
	native     fyne.Window
	store      *store.Store
	match      *match.Match
	prefs      *settings.Prefs
	nav        *nav.Navigator
	menu       *menu.Bar
	backdrop   *garden.Backdrop
	play       *play.Screen
	puzzles    puzzles.Puzzles
	devices    twoDevices   // nil in a browser
	catchingUp *jobs.Worker // waits for what other copies of the program have saved
	inFront    bool
	savedSize  fyne.Size
}

// The sizes of the window. A phone may be on its side.
var (
	usualSize       = fyne.NewSize(1130, 740)
	smallestDesktop = fyne.NewSize(320, 480)
	smallestPhone   = fyne.NewSquareSize(300)
)

const largestSide = 8192

// The streams of the seed, which keep each use of chance apart from the others.
const (
	cpuStream = iota
	puzzleStream
	dieStream
	guessStream
)

func newWindow(native fyne.Window, env environment) *window {
	w := &window{environment: env, native: native, inFront: true}
	w.catchingUp = env.queue.Worker()
	w.store = store.Open(env.storage, func() { env.queue.Post(w.afterSaving) })
	w.match = match.New(match.Options{
		Store:   w.store,
		CPU:     match.CPUOptions{Limits: env.cpuLimits, Random: w.random(cpuStream)},
		Delay:   boardscreen.ReplyPause,
		Observe: func(change match.Snapshot) { env.queue.Post(func() { w.observe(change) }) },
	})
	w.prefs = settings.NewPrefs(w.store, env.speaker, env.language)
	w.nav = nav.New(native.Canvas(), env.touch, w.prefs.Animated)
	w.menu = menu.New(native.Canvas(), w.nav)
	sceneryMayMove := func() bool { return w.inFront && w.prefs.Animated() }
	w.backdrop = garden.NewBackdrop(w.nav.Root, w.smallestSize(), env.queue.Worker(), sceneryMayMove)

	w.nav.OnChange = w.screenChanged
	w.nav.OnInput = w.backdrop.Stir
	w.prefs.OnChange = w.refreshEverything
	w.prefs.OnLanguage = w.changeLanguage
	w.devices = newDevices(w, env.network)
	w.addScreens()
	w.addMenus()

	native.SetPadded(false)
	native.SetContent(w.backdrop.Root)
	if !env.touch { // on a touch screen, the button in the corner stands for the menu bar
		native.SetMainMenu(w.menu.Main)
		w.savedSize = w.rememberedSize()
		native.Resize(w.savedSize)
	}
	return w
}

// start shows the opened game, or else what was left off, or else asks for a new game.
func (w *window) start(opened *game.Record) {
	_, hasPlayed := w.store.CurrentGame()
	switch {
	case opened != nil:
		w.puzzles.Forget()
		w.open(files.WithStoneColours(*opened))
	case w.store.Analysing():
		w.resumeAnalysis()
	case w.puzzles.Reopen():
	default:
		w.puzzles.Forget()
		w.nav.Go(nav.Game)
		if !hasPlayed && w.nav.Top() == w.play {
			w.nav.Go(nav.NewGame)
		}
	}
	w.backdrop.Stir()
	w.afterSaving()
}

// screenChanged is called whenever a screen or a dialog comes or goes.
func (w *window) screenChanged() {
	w.menu.Refresh()
	w.store.SetAnalysing(analysis.IsShown(w.nav.Top()))
}

// observe is called after each change in the match.
func (w *window) observe(change match.Snapshot) {
	w.play.Observe(change)
	if change.Event == match.Began {
		w.protectSavedData()
	}
}

func (w *window) random(stream uint64) *rand.Rand { return rand.New(rand.NewPCG(w.seed, stream)) }

func (w *window) refreshEverything() {
	w.menu.Refresh()
	for _, overlay := range w.native.Canvas().Overlays().List() {
		overlay.Refresh()
	}
	w.backdrop.Root.Refresh()
	w.backdrop.Stir()
}

func (w *window) changeLanguage() {
	w.addMenus()
	w.menu.Main.Refresh()
	w.nav.Reword()
}

func (w *window) smallestSize() fyne.Size {
	if w.touch {
		return smallestPhone
	}
	return smallestDesktop
}

func (w *window) rememberedSize() fyne.Size {
	stored := w.store.Settings()
	size := fyne.NewSize(stored.Width, stored.Height)
	if size.Max(w.smallestSize()) != size || max(size.Width, size.Height) > largestSide {
		return usualSize
	}
	return size
}
