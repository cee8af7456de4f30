package host

import (
	"bytes"
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/match"
	"tictactoe3d/ui/internal/remote"
)

// seat is one player's side of the match. It is a [remote.Seat] for a player on this device, and it answers the HTTP
// requests of a player on another.
type seat struct {
	host           *Host
	mark           board3d.Square
	secret         string // empty if the seat has no link
	readLimiter    *rate.Limiter
	commandLimiter *rate.Limiter
	introduced     atomic.Bool // the player has given a name, or chosen not to

	// These fields track whether the player is present. They are guarded by host.mu.
	watchers     int
	presentUntil time.Time
	awayTimer    *time.Timer // wakes the watchers at presentUntil
}

func newSeat(h *Host, mark board3d.Square, secret string) *seat {
	return &seat{
		host:           h,
		mark:           mark,
		secret:         secret,
		readLimiter:    newRequestLimiter(),
		commandLimiter: newRequestLimiter(),
	}
}

func (s *seat) opponent() *seat {
	return s.host.seats[s.mark.Other()]
}

// Send gives the match a command from this seat.
func (s *seat) Send(_ context.Context, command remote.Command) error {
	sender := match.Sender{Mark: s.mark, GameID: command.GameID}
	switch command.Verb {
	case remote.Move:
		return s.host.match.Play(sender, command.Ply, command.Square)
	case remote.Resign:
		return s.host.match.Resign(sender)
	case remote.Again:
		return s.host.match.PlayAgain(sender)
	case remote.Rename:
		s.introduced.Store(true)
		if command.PlayerID != "" {
			s.host.match.Seat(s.mark, game.Person{PlayerID: command.PlayerID})
		} else {
			s.host.match.Rename(s.mark, remote.CleanName(command.Name))
		}
	}
	return nil
}

// Watch follows the game for a player on this device. Such a player makes no requests, so each heartbeat renews their
// presence instead.
func (s *seat) Watch(ctx context.Context, onView func(remote.View)) {
	if !s.addWatcher() {
		return
	}
	defer s.removeWatcher()
	s.follow(ctx, onView, s.keepPresent)
}

// view returns what the player sees now, and a channel that is closed when that may have changed.
func (s *seat) view() (remote.View, <-chan struct{}) {
	h := s.host
	h.mu.Lock()
	defer h.mu.Unlock()
	view := remote.View{Snapshot: h.snapshot, You: s.mark, Away: s.opponent().isAway()}
	// The name of a player on this device may be longer than the protocol allows.
	view.Record.People.X.Name = remote.CleanName(view.Record.People.X.Name)
	view.Record.People.O.Name = remote.CleanName(view.Record.People.O.Name)
	return view, h.changed
}

// follow calls onView with each new view, and onHeartbeat at each heartbeat, until ctx ends. Views are not queued, so a
// slow watcher misses some and delays nobody else.
func (s *seat) follow(ctx context.Context, onView func(remote.View), onHeartbeat func()) {
	heartbeat := time.NewTicker(remote.Heartbeat)
	defer heartbeat.Stop()
	var lastState []byte
	for ctx.Err() == nil {
		view, changed := s.view()
		state := view.JSON()
		if !bytes.Equal(state, lastState) {
			lastState = state
			onView(view)
		}
		select {
		case <-changed:
		case <-heartbeat.C:
			onHeartbeat()
		case <-ctx.Done():
		}
	}
}
