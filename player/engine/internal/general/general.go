// Package general is the plain engine, which is sound for every board and rule. The engines for
// 4×4×4 and for five in a row build on it.
//
// The plain rules are those with neither gravity nor most lines. Under them any free cell may be
// played and an extra mark never hurts, which allows short cuts that would be false elsewhere.
package general

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/dfpn"
	"tictactoe3d/player/engine/internal/search"
)

// Searcher is a [search.Searcher].
type Searcher struct {
	*search.Thread
	*Position
	// FindThreatWin is what ThreatWin calls. An engine with a faster search may replace it.
	FindThreatWin func(moves int) []board3d.Cell

	continuous dfpn.Search[cellSet]
	game       continuousGame
}

// New returns the searcher of the position on b.
func New(b *board3d.Board, thread *search.Thread) *Searcher {
	s := &Searcher{Thread: thread, Position: newPosition(b)}
	s.FindThreatWin = (&threatSearch{Thread: thread, pos: s.Position}).find
	s.game = continuousGame{pos: s.Position, fours: s.ThreatWin, reach: nearThreat}
	s.continuous = dfpn.Search[cellSet]{Thread: thread, Game: &s.game}
	return s
}

// ThreatWin finds nothing under most lines, where no threat forces a reply.
func (s *Searcher) ThreatWin(moves int) []board3d.Cell {
	if s.rules.MostLines {
		return nil
	}
	return s.FindThreatWin(moves)
}

// Range looks two plies ahead.
func (p *Position) Range() search.Range {
	own, enemy := p.Mover, p.Mover.Other()
	if p.rules.MostLines {
		ownLines, enemyLines := p.open[own][0].size, p.open[enemy][0].size
		return search.Range{Low: ownLines - p.openLines(enemy), High: p.openLines(own) - enemyLines}
	}
	switch {
	case p.hasLine(enemy):
		return search.Exactly(-p.Free - 1)
	case p.hasThreat(own):
		return search.Exactly(search.WinIn(1, p.Free))
	}
	var r search.Range
	if p.openLines(own) > 0 {
		r.High = max(0, p.Free-2)
	}
	_, threats := p.Threats(enemy)
	switch {
	case threats > 1:
		return search.Exactly(search.LossIn(1, p.Free))
	case p.openLines(enemy) == 0:
	case p.rules.Gravity: // any move may uncover a threat
		r.Low = min(0, 1-p.Free)
	default:
		r.Low = min(0, 3-p.Free)
	}
	return r
}

// Shortcut tries the bounds that show a draw and wins by threats alone. Under the plain rules
// it then gives turns to the slower methods, until each has finished.
func (s *Searcher) Shortcut(known search.Range) search.Proof {
	proof := s.QuickProof(known)
	if !s.rules.Plain() {
		return proof
	}
	type method struct {
		share int64
		try   func()
	}
	methods := []method{
		{16, func() { s.proveSeenLoss(&proof) }},
		{4, func() { s.shortenWin(&proof, nearThreat) }},
		{1, func() { s.shortenWin(&proof, farThreat) }},
		{1, func() { s.shortenLoss(&proof) }},
		{16, func() { s.ruleOutWins(&proof) }},
	}
	for nodes := int64(128); len(methods) > 0 && !s.Spent; nodes *= 2 {
		methods = slices.DeleteFunc(methods, func(m method) bool { return s.UpTo(m.share*nodes, m.try) })
	}
	return proof
}

// QuickProof is Shortcut without the slower methods.
func (s *Searcher) QuickProof(known search.Range) search.Proof {
	proof := search.Proof{Range: known}
	if known.High <= max(known.Low, 0) {
		return proof
	}
	if s.rules.Plain() && (s.erdosSelfridge(s.Free) || s.paired()) {
		proof.High = 0
		return proof
	}
	reach := search.MovesToWin(max(known.Low, 0)+1, s.Free)
	if line := search.Shortest(s.ThreatWin, reach); line != nil {
		proof.RaiseTo(search.WinIn((len(line)+1)/2, s.Free), line[0])
	}
	return proof
}
