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
	fynelang "fyne.io/fyne/v2/lang"

	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/player/search"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/theme/assets"
)

var errNoDisplay = errors.New("no display is available")

// Run shows the window until it is closed: on the opened game if there is one,
// and otherwise where the player left off. It fails only if there is no display to open on.
func Run(metadata fyne.AppMetadata, opened *game.Record) error {
	if !displayAvailable() {
		return errNoDisplay
	}
	// Fyne logs an error if it has to make the user's cache folder as well as its own.
	if cache, err := os.UserCacheDir(); err == nil {
		_ = os.MkdirAll(cache, 0o700)
	}
	metadata.Icon = assets.Icon
	fyneapp.SetMetadata(metadata)
	native := fyneapp.NewWithID(metadata.ID)
	opening, err := openWindow(native)
	if err != nil {
		return err
	}
	// Before it has started, Fyne may run a posted function on the goroutine that asked.
	started := make(chan struct{})
	var queue *jobs.Queue
	queue = jobs.NewQueue(func() {
		go func() {
			<-started
			fyne.Do(func() { queue.Drain() })
		}()
	})
	w := newWindow(opening, environment{
		queue:         queue,
		touch:         isTouch(),
		speaker:       sound.NewSpeaker(),
		storage:       storageOf(native),
		seed:          rand.Uint64(),
		language:      fynelang.SystemLocale().String(),
		knowledge:     new(coach.Knowledge),
		askToKeepData: askToKeepData,
		cpuLimits:     search.Limits{Time: time.Second},
		hintLimits:    coach.HintLimits(),
		valueLimits:   search.Limits{Time: 8 * time.Second},
	})
	w.startOnPlatform(opened)
	native.Lifecycle().SetOnStarted(sync.OnceFunc(func() { close(started) }))
	opening.SetOnClosed(w.closing)
	opening.ShowAndRun()
	w.finish()
	return nil
}

// openWindow turns Fyne's panic at a display that refuses it into an error.
func openWindow(native fyne.App) (window fyne.Window, err error) {
	defer func() {
		if refusal := recover(); refusal != nil {
			err = fmt.Errorf("%w (%v)", errNoDisplay, refusal)
		}
	}()
	window = native.NewWindow(native.Metadata().Name)
	window.SetMaster()
	return window, nil
}
