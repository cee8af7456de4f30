package host

import (
	"time"

	"tictactoe3d/ui/internal/remote"
)

// A player is present while their seat has a watcher and they have been heard from lately. A watcher alone is not
// enough, because a locked phone or a dropped network leaves its connection open.

// reloadGrace is how long a player stays present after their last watcher leaves, so that the opponent does not notice
// a reload of the page.
const reloadGrace = 2 * time.Second

// addWatcher counts one more watcher of the seat. It returns false if there is no room for one.
func (s *seat) addWatcher() bool {
	s.host.mu.Lock()
	defer s.host.mu.Unlock()
	total := s.watchers + s.opponent().watchers
	if total >= maxWatchers && s.watchers >= guaranteedWatchers {
		return false
	}
	s.watchers++
	s.setPresentFor(remote.SilenceTimeout)
	return true
}

func (s *seat) removeWatcher() {
	s.host.mu.Lock()
	defer s.host.mu.Unlock()
	s.watchers--
	if s.watchers == 0 && !s.isAway() {
		s.setPresentFor(reloadGrace)
	}
}

// keepPresent notes that the player has been heard from.
func (s *seat) keepPresent() {
	s.host.mu.Lock()
	defer s.host.mu.Unlock()
	if s.watchers > 0 {
		s.setPresentFor(remote.SilenceTimeout)
	}
}

// isAway reports whether the player's presence has run out. The caller holds host.mu.
func (s *seat) isAway() bool {
	return !time.Now().Before(s.presentUntil)
}

// setPresentFor makes the player present for d from now. The watchers are woken if the player has just come back, and
// again when the time runs out. The caller holds host.mu.
func (s *seat) setPresentFor(d time.Duration) {
	h := s.host
	if s.isAway() {
		h.wakeWatchers()
	}
	if s.awayTimer != nil {
		s.awayTimer.Stop()
	}
	s.presentUntil = time.Now().Add(d)
	s.awayTimer = time.AfterFunc(d, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.wakeWatchers()
	})
}
