package gomocup

import (
	"errors"
	"fmt"
	"math"
	"runtime"
	"strconv"
	"strings"
	"time"

	"tictactoe3d/player/engine"
)

var errRule = errors.New("only rule 0, freestyle, is played")

// settings are what INFO has said.
type settings struct {
	turnTime, timeLeft time.Duration
	memory, threads    int // 0 for no limit
	freestyle          bool
}

var defaultSettings = settings{turnTime: time.Second, timeLeft: math.MaxInt64, freestyle: true}

// set takes a key and a value. The protocol asks that an unknown key be ignored.
func (s *settings) set(argument string) error {
	key, text, _ := strings.Cut(strings.ToLower(argument), " ")
	value, err := strconv.ParseInt(text, 10, 64)
	amount := int(max(0, min(value, math.MaxInt32))) // a manager may say that less than no time is left
	changed := *s
	switch key {
	case "timeout_turn":
		changed.turnTime = time.Duration(amount) * time.Millisecond
	case "time_left":
		changed.timeLeft = time.Duration(amount) * time.Millisecond
	case "max_memory":
		changed.memory = amount
	case "thread_num":
		changed.threads = min(amount, runtime.NumCPU())
	case "rule":
		changed.freestyle = value == 0
	default:
		return nil
	}
	if err != nil {
		return fmt.Errorf("%s needs a whole number", key)
	}
	*s = changed
	if key == "rule" && !s.freestyle {
		return errRule
	}
	return nil
}

// limits returns those of the next move.
func (s *settings) limits() engine.Limits {
	const (
		movesToCome = 20 // what is left of the match's time is shared among this many
		leastTime   = time.Millisecond
	)
	turn := max(leastTime, min(s.turnTime, s.timeLeft/movesToCome))
	return engine.Limits{Time: turn, Threads: s.threads, Memory: s.memory}
}
