// Package remote is the protocol of a game between two devices: what a player sees, what a player may send, and
// how both are encoded. Its subpackages are the host, the web page that the host serves, and the app as a guest.
package remote

import (
	"context"
	"errors"
	"time"
)

const (
	// Heartbeat is how often each end tells the other that it is still there.
	Heartbeat = 5 * time.Second
	// SilenceTimeout is how long one end may stay silent before the other counts it as gone.
	SilenceTimeout = 3 * Heartbeat
)

// NoGameHeader is set on a host's own 404, to tell it from that of a tunnel or proxy whose host has gone.
const NoGameHeader = "X-No-Game"

// The reasons why a guest cannot follow a game.
var (
	ErrUnreachable = errors.New("the host cannot be reached")
	ErrNoGame      = errors.New("the link leads to no game")
	ErrBadState    = errors.New("the host sent something that is not a game")
)

// Seat is one player's access to a game, whether this device hosts the game or another does.
type Seat interface {
	// Watch calls onView with the current view, and again after each change, until ctx ends. The player counts as
	// present while Watch runs.
	Watch(ctx context.Context, onView func(View))
	// Send returns once the command has been carried out or refused.
	Send(ctx context.Context, command Command) error
}
