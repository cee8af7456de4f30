// Package ui is the window: one file for each screen or dialog.
package ui

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"time"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"

	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/player/search"
	"tictactoe3d/ui/internal/assets"
	"tictactoe3d/ui/internal/display"
	"tictactoe3d/ui/internal/sound"
)

var errNoDisplay = errors.New("no display is available")

// Run shows the window until it is closed: on the opened game if there is one,
// and otherwise where the player left off. It fails only if there is no display to open on.
func Run(metadata fyne.AppMetadata, opened *game.Record) error {
	if !display.Available() {
		return errNoDisplay
	}
	// Fyne logs an error if it has to make the user's cache folder as well as its own.
	if cache, err := os.UserCacheDir(); err == nil {
		_ = os.MkdirAll(cache, 0o700)
	}
	metadata.Icon = assets.Icon
	fyneapp.SetMetadata(metadata)
	native := fyneapp.NewWithID(metadata.ID)
	window, err := newWindow(native)
	if err != nil {
		return err
	}
	a := newApp(native, window, environment{
		post: fyne.Do, spawn: func(job func()) { go job() }, after: time.After, now: time.Now,
		touch: fyne.CurrentDevice().IsMobile(), speaker: sound.NewSpeaker(), shelf: shelfOf(native),
		brain:       game.Brain{Limits: search.Limits{Time: time.Second}, Random: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))},
		coachLimits: coach.HintLimits(), valueLimits: search.Limits{Time: 8 * time.Second},
	})
	a.start(opened)
	native.Lifecycle().SetOnEnteredForeground(func() { a.setInFront(true) })
	native.Lifecycle().SetOnExitedForeground(func() { a.setInFront(false) })
	window.ShowAndRun()
	a.shutDown()
	return nil
}

// newWindow turns Fyne's panic at a display that refuses it into an error.
func newWindow(native fyne.App) (window fyne.Window, err error) {
	defer func() {
		if refusal := recover(); refusal != nil {
			err = fmt.Errorf("%w (%v)", errNoDisplay, refusal)
		}
	}()
	window = native.NewWindow(native.Metadata().Name)
	window.SetMaster()
	return window, nil
}
