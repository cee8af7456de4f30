// Package ui builds the window from the parts under internal.
package ui

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"

	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/player/engine"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/screens/settings"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/theme/assets"
)

var errNoDisplay = errors.New("no display is available")

// Run shows the window until it is closed: on the opened game if there is one,
// and otherwise where the player left off. It fails only if there is no display to open on.
func Run(metadata fyne.AppMetadata, opened *game.Record) error {
	if !prepareDisplay() {
		return errNoDisplay
	}
	app := newApp(metadata)
	native := app.NewWindow(app.Metadata().Name)
	native.SetMaster()
	w := newWindow(native, systemEnvironment(app))
	w.start(opened)
	w.connectToPlatform()
	native.SetOnClosed(w.closing)
	err := showWindow(native)
	if err == nil {
		app.Run()
	}
	w.finish()
	return err
}

func newApp(metadata fyne.AppMetadata) fyne.App {
	// Fyne logs an error if it has to make the user's cache folder as well as its own.
	if cache, err := os.UserCacheDir(); err == nil {
		_ = os.MkdirAll(cache, 0o700)
	}
	metadata.Icon = assets.Icon
	fyneapp.SetMetadata(metadata)
	app := fyneapp.NewWithID(metadata.ID)
	// As it stops, Fyne queues a last save of its preferences, and now and then waits for that for ever.
	// The game keeps nothing in them.
	app.Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }).SetOnStoppedHookExecuted(nil)
	return app
}

// showWindow turns Fyne's panic at a display that refuses it into an error.
func showWindow(native fyne.Window) (err error) {
	defer func() {
		if refusal := recover(); refusal != nil {
			err = fmt.Errorf("%w (%v)", errNoDisplay, refusal)
		}
	}()
	native.Show()
	return nil
}

// systemEnvironment returns the real screen, speaker, disk and so on, for which tests have their own.
func systemEnvironment(app fyne.App) environment {
	return environment{
		queue:         newQueue(app),
		touch:         isTouch(),
		speaker:       sound.NewSpeaker(),
		storage:       storageOf(app),
		seed:          rand.Uint64(),
		language:      settings.SystemLanguages(),
		knowledge:     new(coach.Knowledge),
		askToKeepData: askToKeepData,
		cpuLimits:     engine.Limits{Time: time.Second},
		hintLimits:    coach.HintLimits(),
		valueLimits:   engine.Limits{Time: 8 * time.Second},
	}
}

// newQueue returns a queue that Fyne drains on the UI goroutine. That waits until the app has
// started, as before then fyne.Do may run a function on the goroutine that calls it.
func newQueue(app fyne.App) *jobs.Queue {
	started := make(chan struct{})
	app.Lifecycle().SetOnStarted(sync.OnceFunc(func() { close(started) }))

	var queue *jobs.Queue
	drainOnceStarted := func() {
		<-started
		fyne.Do(func() { queue.Drain() })
	}
	queue = jobs.NewQueue(func() { go drainOnceStarted() })
	return queue
}
