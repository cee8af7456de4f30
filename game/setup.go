package game

import (
	"strings"

	"tictactoe3d/board3d"
	"tictactoe3d/board3d/fault"
	"tictactoe3d/player"
)

// Seat says who plays a mark. The zero value is a person.
type Seat struct {
	CPU   bool
	Level player.Level
}

// CPU returns the seat of a CPU at level.
func CPU(level player.Level) Seat { return Seat{CPU: true, Level: level} }

// String returns "human", or "cpu" and the level.
func (s Seat) String() string {
	if s.CPU {
		return "cpu " + strings.ToLower(s.Level.String())
	}
	return "human"
}

// MarshalText writes the seat as String does.
func (s Seat) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads "human", "cpu hard", or "cpu" alone, which is Hard.
func (s *Seat) UnmarshalText(text []byte) error {
	words := board3d.Fields(strings.ToLower(string(text)))
	switch {
	case len(words) == 1 && words[0] == "human":
		*s = Seat{}
		return nil
	case len(words) == 1 && words[0] == "cpu":
		*s = CPU(player.Hard)
		return nil
	case len(words) == 2 && words[0] == "cpu":
		s.CPU = true
		return s.Level.UnmarshalText([]byte(words[1]))
	}
	return fault.New("player", fault.Facts{"Text": fault.Quoted(string(text))})
}

// Setup is what is chosen before a game begins.
type Setup struct {
	Shape *board3d.Shape
	X, O  Seat
	First board3d.Square
}

// DefaultSetup is a person, who starts, against the Hard CPU on 3×3×3.
func DefaultSetup() Setup {
	return Setup{Shape: board3d.Cube(), O: CPU(player.Hard), First: board3d.X}
}

// TwoPeople reports whether no CPU plays.
func (s Setup) TwoPeople() bool { return !s.X.CPU && !s.O.CPU }

// HasPerson reports whether at least one side is a person.
func (s Setup) HasPerson() bool { return !s.X.CPU || !s.O.CPU }

// AgainstCPU reports whether one person plays one CPU.
func (s Setup) AgainstCPU() bool { return s.X.CPU != s.O.CPU }

// Seat returns who plays mark.
func (s Setup) Seat(mark board3d.Square) Seat {
	if mark == board3d.X {
		return s.X
	}
	return s.O
}

// Solo returns the people of a game in which one person plays the CPU.
func (s Setup) Solo(person Person) People {
	if s.X.CPU {
		return People{O: person}
	}
	return People{X: person}
}

// CPULevel returns the level of the CPU that a person plays.
func (s Setup) CPULevel() player.Level {
	if s.X.CPU {
		return s.X.Level
	}
	return s.O.Level
}

// WithCPULevel returns the setup with the CPU that a person plays at another level.
func (s Setup) WithCPULevel(level player.Level) Setup {
	if s.X.CPU {
		s.X = CPU(level)
	} else {
		s.O = CPU(level)
	}
	return s
}
