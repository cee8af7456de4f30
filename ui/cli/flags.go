package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game/match"
	"tictactoe3d/player"
	"tictactoe3d/player/engine"
)

// boardFlags choose the board and its rules.
type boardFlags struct {
	Board string `default:"3x3x3" help:"${boardHelp}"`
	Win   *int   `placeholder:"K" help:"${winHelp}"`

	NoCentre  bool `help:"Close the centre of 3x3x3."`
	Gravity   bool `help:"A mark falls down its column, towards the bottom row or a cube's bottom level."`
	MostLines bool `help:"On a cube, play until it is full; whoever has more lines wins."`
}

// shape returns the board that the flags describe, or a usageError.
func (f boardFlags) shape() (*board3d.Shape, error) {
	spec, err := board3d.ParseSize(f.Board)
	if err != nil {
		return nil, usageError{fmt.Errorf("--board: %w", err)}
	}
	spec.NoCentre = f.NoCentre
	spec.Rules = board3d.Rules{Gravity: f.Gravity, MostLines: f.MostLines}
	if f.Win != nil {
		// NewShape takes 0 to mean the default, but --win 0 must be refused like any other length that is too short.
		spec.Win = max(*f.Win, 1)
	}
	shape, err := board3d.NewShape(spec)
	if err != nil {
		return nil, usageError{err}
	}
	return shape, nil
}

// timeLimit is a flag's duration, which must be above zero.
type timeLimit time.Duration

// UnmarshalText is how Kong parses the flag.
func (t *timeLimit) UnmarshalText(text []byte) error {
	duration, err := time.ParseDuration(string(text))
	if err != nil || duration <= 0 {
		return errors.New("expected a time above zero, such as 500ms or 2s")
	}
	*t = timeLimit(duration)
	return nil
}

// cpuFlags set the CPU's time and its random numbers. Commands accept both even if they use only one, so that a script
// can pass the same flags to each.
type cpuFlags struct {
	Time timeLimit `default:"1s" help:"The longest to think about each answer."`
	Seed *int64    `placeholder:"N" help:"The same seed gives the same chance."`
}

// cpu returns the options that the flags describe. Each call starts a new stream of random numbers.
func (f cpuFlags) cpu() match.CPUOptions {
	seed := rand.Uint64()
	if f.Seed != nil {
		seed = uint64(*f.Seed)
	}
	return match.CPUOptions{
		Limits: engine.Limits{Time: time.Duration(f.Time)},
		Random: rand.New(rand.NewPCG(seed, 0)),
	}
}

// levelNames lists the levels for a flag's help: "easy, hard or impossible".
func levelNames() string {
	var names []string
	for _, level := range player.Levels() {
		names = append(names, strings.ToLower(level.String()))
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " or " + names[last]
}

// threadsFlag limits the threads of a search.
type threadsFlag struct {
	Threads threadCount `placeholder:"N" help:"The number of threads to search on. The default is every core."`
}

// threadCount is a flag's number of threads, or 0 if the flag is not given.
type threadCount int

const mostThreads = 256

// UnmarshalText refuses a number that no machine could use.
func (n *threadCount) UnmarshalText(text []byte) error {
	count, err := strconv.Atoi(string(text))
	if err != nil || count < 1 || count > mostThreads {
		return fmt.Errorf("expected a number of threads from 1 to %d", mostThreads)
	}
	*n = threadCount(count)
	return nil
}
