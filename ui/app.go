package ui

import (
	"math/rand/v2"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/player/search"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/look"
	"tictactoe3d/ui/internal/sound"
)

// environment is everything outside the window that it depends on, so that
// tests can supply their own and need no sleeps.
type environment struct {
	post    func(func()) // runs a function on the UI goroutine, later
	spawn   func(func()) // runs a function off it
	after   func(time.Duration) <-chan time.Time
	now     func() time.Time
	touch   bool
	speaker speaker
	shelf   store.Shelf
	brain   game.Brain

	coachLimits, valueLimits search.Limits
}

type speaker interface {
	Play(sound.Effect)
	Hush()
}

// app is the window and what its screens share. It belongs to the UI goroutine.
type app struct {
	environment
	native fyne.App
	window fyne.Window
	store  *store.Store
	shell  *shell
	menu   *menu

	screen  screen
	dialogs []*dialog
	inFront bool

	// These screens keep their state while the player is elsewhere.
	game   *gameScreen
	die    *dieScreen
	guess  *guessScreen
	puzzle *puzzleScreen
}

var usualSize = fyne.NewSize(1040, 600)

func newApp(native fyne.App, window fyne.Window, env environment) *app {
	a := &app{environment: env, native: native, window: window, inFront: true}
	a.store = store.Open(env.shelf, func() { a.post(a.storeChanged) })
	settings := a.store.Settings()
	native.Settings().SetTheme(look.Theme(settings.Theme))
	a.shell = newShell(a)
	a.game = newGameScreen(a)
	a.menu = newMenu(a)

	window.SetPadded(false)
	window.SetMainMenu(a.menu.main)
	window.SetContent(a.shell.root)
	window.Canvas().SetOnTypedKey(a.typedKey)
	window.Canvas().SetOnTypedRune(a.typedRune)
	size := fyne.NewSize(settings.Width, settings.Height)
	if size.Width < leastSize.Width || size.Height < leastSize.Height || max(size.Width, size.Height) > 8192 {
		size = usualSize
	}
	if !a.touch {
		window.Resize(size)
	}
	return a
}

// start shows the opened game, or else the saved one, or else asks for a new one.
func (a *app) start(opened *game.Record) {
	saved, resumed := a.store.Game()
	switch {
	case opened != nil:
		a.game.open(*opened)
	case resumed:
		a.game.load(saved)
	default:
		a.show(a.game)
		a.askNewGame()
	}
	a.storeChanged()
}

// shutDown stops all work and waits for the last save. It touches no widget, as
// the window may be gone.
func (a *app) shutDown() {
	a.screen.jobs().stop()
	a.shell.scenery.stop()
	a.speaker.Hush()
	a.rememberSize()
	a.store.Flush()
}

func (a *app) rememberSize() {
	size, settings := a.window.Canvas().Size(), a.store.Settings()
	if !a.touch && size != fyne.NewSize(settings.Width, settings.Height) {
		a.store.ChangeSettings(func(s *store.Settings) { s.Width, s.Height = size.Width, size.Height })
	}
}

// storeChanged follows each round of saving, which may have failed, or brought
// in another copy's results.
func (a *app) storeChanged() {
	if a.screen == a.game {
		a.game.showStatus()
	}
	if notices := a.store.TakeNotices(); len(notices) > 0 {
		a.tell("Some saved data was damaged", strings.Join(notices, "\n"))
	}
}

// savingTrouble says why something is not being saved, and is empty if all is well.
func (a *app) savingTrouble() string {
	if err := a.store.Trouble(); err != nil {
		return "Not being saved: " + err.Error()
	}
	return ""
}

// warnIfUnsaved adds any savingTrouble to a page that shows saved data.
func (a *app) warnIfUnsaved(body *fyne.Container) {
	if trouble := a.savingTrouble(); trouble != "" {
		body.Add(kit.NewText(trouble, kit.Style{Size: 13, Colour: kit.Warning}))
	}
}

// setInFront stills the scenery behind other windows. On a phone, being behind
// means being out of sight, and everything stops.
func (a *app) setInFront(inFront bool) {
	if inFront == a.inFront {
		return
	}
	a.inFront = inFront
	a.shell.animateScenery()
	switch {
	case a.touch && inFront:
		a.screen.enter()
	case a.touch:
		a.screen.leave()
		a.speaker.Hush()
	}
}

func (a *app) changeSettings(change func(*store.Settings)) {
	a.store.ChangeSettings(change)
	settings := a.store.Settings()
	if theme := look.Theme(settings.Theme); theme != a.native.Settings().Theme() {
		a.native.Settings().SetTheme(theme)
	}
	if settings.Mute {
		a.speaker.Hush()
	}
	a.menu.refresh()
	a.shell.root.Refresh()
	a.shell.animateScenery()
}

func (a *app) animated() bool {
	return !a.store.Settings().ReduceMotion && a.native.Settings().ShowAnimations()
}

func (a *app) play(effect sound.Effect) {
	if !a.store.Settings().Mute {
		a.speaker.Play(effect)
	}
}

// offshoot returns a random source for one background job.
func (a *app) offshoot() *rand.Rand {
	return rand.New(rand.NewPCG(a.brain.Random.Uint64(), a.brain.Random.Uint64()))
}
