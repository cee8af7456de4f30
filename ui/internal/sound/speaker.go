package sound

import "time"

// device is a sound card, or nothing.
type device interface {
	play(samples []byte)
	// rest stops feeding the card until the next play.
	rest()
}

// quietTime is how long after an effect begins that the device is let rest.
const quietTime = 2 * time.Second

// Speaker plays effects on a goroutine of its own, so that no call waits for the device.
type Speaker struct {
	effects chan Effect
	hush    chan struct{}
}

// NewSpeaker returns a speaker that opens the device at its first effect, and
// lasts as long as the program.
func NewSpeaker() *Speaker {
	s := &Speaker{effects: make(chan Effect, 2), hush: make(chan struct{}, 1)}
	go s.run(&card{})
	return s
}

// Play starts an effect, or drops it if the device is behind.
func (s *Speaker) Play(e Effect) {
	select {
	case s.effects <- e:
	default:
	}
}

// Hush stops whatever is playing.
func (s *Speaker) Hush() {
	select {
	case s.hush <- struct{}{}:
	default:
	}
}

func (s *Speaker) run(d device) {
	for quiet := (<-chan time.Time)(nil); ; {
		select {
		case e, open := <-s.effects:
			if !open {
				return
			}
			d.play(e.samples())
			quiet = time.After(quietTime)
		case <-s.hush:
			d.rest()
		case <-quiet:
			d.rest()
		}
	}
}
