package sound

import "time"

// device is what a Speaker plays through: the sound card, or a fake in tests.
type device interface {
	// play starts the samples, mixed with whatever is already playing.
	play(samples []byte)
	// suspend stops all sound, and stops feeding the card until the next call of play.
	suspend()
}

// suspendDelay is how long after the start of the last effect the device is suspended. No effect lasts that long.
const suspendDelay = 2 * time.Second

// Speaker plays effects on a goroutine of its own, so that no call waits for the sound card.
type Speaker struct {
	effects chan Effect
	silence chan struct{}
}

// NewSpeaker returns a speaker that lasts as long as the program. It opens the sound card for its first effect.
func NewSpeaker() *Speaker {
	s := &Speaker{effects: make(chan Effect, 2), silence: make(chan struct{}, 1)}
	go s.run(&card{})
	return s
}

// Play starts an effect, or drops it if earlier ones are still waiting for the sound card.
func (s *Speaker) Play(e Effect) {
	select {
	case s.effects <- e:
	default:
	}
}

// Hush stops whatever is playing.
func (s *Speaker) Hush() {
	select {
	case s.silence <- struct{}{}:
	default:
	}
}

// run serves the speaker's channels until effects is closed.
func (s *Speaker) run(d device) {
	var idle <-chan time.Time // nil, and so never ready, until the first effect
	for {
		select {
		case effect, open := <-s.effects:
			if !open {
				return
			}
			d.play(effect.Samples())
			idle = time.After(suspendDelay)
		case <-s.silence:
			d.suspend()
		case <-idle:
			d.suspend()
		}
	}
}
