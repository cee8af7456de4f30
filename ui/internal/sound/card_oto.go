//go:build !ci && (!(android || ios) || sound)

package sound

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/ebitengine/oto/v3"
)

// Available reports whether this build of the game has sound.
const Available = true

// card is the sound card, reached through the library oto. The game can do without sound, so after any failure the
// card is simply silent.
type card struct {
	triedToOpen bool
	context     *oto.Context  // nil if the card could not be opened
	players     []*oto.Player // kept because oto stops a player that nothing refers to
}

func (c *card) play(samples []byte) {
	if !c.triedToOpen {
		c.triedToOpen = true
		c.context = openContext()
	}
	if c.context == nil || c.context.Err() != nil {
		return
	}
	if err := c.context.Resume(); err != nil {
		return
	}
	player := c.context.NewPlayer(bytes.NewReader(samples))
	player.Play()
	c.players = slices.DeleteFunc(c.players, func(p *oto.Player) bool { return !p.IsPlaying() })
	c.players = append(c.players, player)
}

func (c *card) suspend() {
	if len(c.players) == 0 {
		return
	}
	for _, player := range c.players {
		player.Pause()
	}
	c.players = nil
	_ = c.context.Suspend()
}

// openContext returns nil if there is no sound card, or it cannot be opened.
func openContext() *oto.Context {
	if !mayHaveCard() {
		return nil
	}
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:   sampleRate,
		ChannelCount: 1,
		Format:       oto.FormatSignedInt16LE,
	})
	if err != nil {
		return nil
	}
	// A browser is not ready until the player's first click, so it is not waited for.
	if runtime.GOOS != "js" {
		<-ready
	}
	return context
}

// mayHaveCard returns false on a Linux machine that shows no sign of a sound card or a sound server.
// Asking ALSA there would fill the terminal with its errors.
func mayHaveCard() bool {
	if runtime.GOOS != "linux" || os.Getenv("PULSE_SERVER") != "" {
		return true
	}
	runtimeFolder := os.Getenv("XDG_RUNTIME_DIR")
	patterns := []string{
		"/dev/snd/pcm*p",
		"/etc/asound.conf",
		filepath.Join(os.Getenv("HOME"), ".asoundrc"),
		filepath.Join(runtimeFolder, "pulse", "native"),
		filepath.Join(runtimeFolder, "pipewire-0"),
	}
	for _, pattern := range patterns {
		matches, _ := filepath.Glob(pattern)
		if len(matches) > 0 {
			return true
		}
	}
	return false
}
