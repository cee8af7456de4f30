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

// card plays through oto. Every failure just leaves it silent.
type card struct {
	tried   bool
	context *oto.Context
	ready   chan struct{}
	playing []*oto.Player // oto stops a player that nothing refers to
}

func (c *card) play(samples []byte) {
	if !c.tried && mayHaveDevice() {
		c.context, c.ready, _ = oto.NewContext(&oto.NewContextOptions{SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatSignedInt16LE})
	}
	c.tried = true
	// A browser is not ready until the first click, so it is never waited for.
	if c.context != nil && runtime.GOOS != "js" {
		<-c.ready
	}
	if c.context == nil || c.context.Err() != nil || c.context.Resume() != nil {
		return
	}
	player := c.context.NewPlayer(bytes.NewReader(samples))
	player.Play()
	c.playing = append(slices.DeleteFunc(c.playing, func(p *oto.Player) bool { return !p.IsPlaying() }), player)
}

func (c *card) rest() {
	if len(c.playing) == 0 {
		return
	}
	for _, player := range c.playing {
		player.Pause()
	}
	c.playing = nil
	_ = c.context.Suspend()
}

// mayHaveDevice spares a Linux machine without sound the errors that ALSA prints when it is asked.
func mayHaveDevice() bool {
	if runtime.GOOS != "linux" || os.Getenv("PULSE_SERVER") != "" {
		return true
	}
	session, home := os.Getenv("XDG_RUNTIME_DIR"), os.Getenv("HOME")
	return slices.ContainsFunc([]string{
		"/dev/snd/pcm*p", "/etc/asound.conf", filepath.Join(home, ".asoundrc"),
		filepath.Join(session, "pulse", "native"), filepath.Join(session, "pipewire-0"),
	}, func(pattern string) bool {
		found, _ := filepath.Glob(pattern)
		return len(found) > 0
	})
}
