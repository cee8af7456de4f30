package host

import (
	"bytes"
	"context"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game/match"
	"tictactoe3d/ui/internal/remote"
)

// reloadTime is how long a player stays present with nothing open, so that a reload goes unseen.
const reloadTime = 2 * time.Second

// seat is one player's place. The player is present while watching and heard
// from: a locked phone or a dropped network leaves its connection open.
type seat struct {
	host            *Host
	mark            board3d.Square
	secret          string // empty if the seat has no link
	reads, commands allowance

	// These are under the host's mutex.
	watchers int
	until    time.Time // when the player will count as away
	expiry   *time.Timer
}

func newSeat(h *Host, mark board3d.Square, secret string) *seat {
	return &seat{host: h, mark: mark, secret: secret, reads: newAllowance(), commands: newAllowance()}
}

// Send gives the match a command from this seat.
func (s *seat) Send(_ context.Context, c remote.Command) error {
	m, from := s.host.match, match.Sender{Mark: s.mark, Ticket: c.Ticket}
	switch c.Verb {
	case remote.Move:
		return m.Play(from, c.Ply, c.Square)
	case remote.Resign:
		return m.Resign(from)
	case remote.Again:
		return m.PlayAgain(from)
	}
	m.Rename(s.mark, remote.Name(c.Name))
	return nil
}

// view also returns a channel that is closed once the view may be out of date.
func (s *seat) view() (remote.View, <-chan struct{}) {
	h := s.host
	h.mu.Lock()
	defer h.mu.Unlock()
	return remote.View{
		You: s.mark, Game: h.now.Record, Previous: h.now.Previous, Names: h.now.Names, Score: remote.ScoreOf(h.now.Tally),
		Away: h.seats[s.mark.Other()].away(),
	}, h.changed
}

// Watch is for a player on this device, who is never out of earshot.
func (s *seat) Watch(ctx context.Context, see func(remote.View)) {
	if s.enter() {
		defer s.leave()
		s.follow(ctx, see, s.hear)
	}
}

// follow calls see with each new view, and beat at each heartbeat, until ctx ends.
// One that is slow misses views, and holds up nobody else.
func (s *seat) follow(ctx context.Context, see func(remote.View), beat func()) {
	heartbeat := time.NewTicker(remote.Heartbeat)
	defer heartbeat.Stop()
	for seen := []byte(nil); ctx.Err() == nil; {
		view, changed := s.view()
		if state := view.State(); !bytes.Equal(state, seen) {
			seen = state
			see(view)
		}
		select {
		case <-changed:
		case <-heartbeat.C:
			beat()
		case <-ctx.Done():
		}
	}
}

// enter adds a watcher, and reports whether there was room for one.
func (s *seat) enter() bool {
	s.host.mu.Lock()
	defer s.host.mu.Unlock()
	if s.watchers >= assuredWatchers && s.watchers+s.host.seats[s.mark.Other()].watchers >= mostWatchers {
		return false
	}
	s.watchers++
	s.stay(remote.Patience)
	return true
}

func (s *seat) leave() {
	s.host.mu.Lock()
	defer s.host.mu.Unlock()
	if s.watchers--; s.watchers == 0 && !s.away() {
		s.stay(reloadTime)
	}
}

func (s *seat) hear() {
	s.host.mu.Lock()
	defer s.host.mu.Unlock()
	if s.watchers > 0 {
		s.stay(remote.Patience)
	}
}

func (s *seat) away() bool { return !time.Now().Before(s.until) }

// stay, called under the mutex, has the player present for so long.
func (s *seat) stay(d time.Duration) {
	h := s.host
	if s.away() {
		h.announce()
	}
	if s.expiry != nil {
		s.expiry.Stop()
	}
	s.until = time.Now().Add(d)
	s.expiry = time.AfterFunc(d, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.announce()
	})
}
