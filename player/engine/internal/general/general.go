// Package general holds the searches that are sound for every board and rule, each written once for any
// [Position]. The engines for 4×4×4 and for five in a row run them on their own positions.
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
	Position
	*Marks
	// FindThreatWin is what ThreatWin calls. An engine with a faster search may replace it.
	FindThreatWin func(moves int) []board3d.Cell

	*geometry
	continuous dfpn.Search[cellSet]
	game       continuousGame
	ties       []int32        // orders the cells that are otherwise equal
	worths     []int32        // what Worths returns
	gapList    []board3d.Cell // what gaps returns
	stack      []search.Move  // the move lists of the positions being searched
}

// New returns the searcher of the position on b.
func New(b *board3d.Board, thread *search.Thread) *Searcher { return On(newAnyBoard(b), thread) }

// On returns the searcher of p.
func On(p Position, thread *search.Thread) *Searcher {
	s := &Searcher{Thread: thread, Position: p, Marks: p.Marks(), geometry: geometryOf(p.Marks().Shape)}
	s.ties, s.worths = slices.Clone(s.central), make([]int32, s.Shape.Cells())
	s.FindThreatWin = (&threatSearch{Searcher: s}).find
	s.game = continuousGame{pos: s, reach: nearThreat}
	s.continuous = dfpn.Search[cellSet]{Thread: thread, Game: &s.game}
	return s
}

// gaps is AppendGaps for a list that is valid until the next call.
func (s *Searcher) gaps(side Side, missing int) []board3d.Cell {
	s.gapList = s.AppendGaps(s.gapList[:0], side, missing)
	return s.gapList
}

// hasThreat reports whether a side could complete a line, if it were to move.
func (s *Searcher) hasThreat(side Side) bool {
	_, count := s.Threats(side)
	return count > 0
}

func sum(counts []int) (total int) {
	for _, count := range counts {
		total += count
	}
	return total
}

// ThreatWin finds nothing under most lines, where no threat forces a reply.
func (s *Searcher) ThreatWin(moves int) []board3d.Cell {
	if s.rules.MostLines {
		return nil
	}
	return s.FindThreatWin(moves)
}

// Range looks two plies ahead.
func (s *Searcher) Range() search.Range {
	own, enemy := s.Open(s.Mover), s.Open(s.Mover.Other())
	switch {
	case s.rules.MostLines:
		return search.Range{Low: own[0] - sum(enemy), High: sum(own) - enemy[0]}
	case enemy[0] > 0:
		return search.Exactly(-s.Free - 1)
	case own[1] > 0 && s.hasThreat(s.Mover):
		return search.Exactly(search.WinIn(1, s.Free))
	}
	var r search.Range
	if sum(own) > 0 {
		r.High = max(0, s.Free-2)
	}
	_, threats := s.Threats(s.Mover.Other())
	switch {
	case threats > 1:
		return search.Exactly(search.LossIn(1, s.Free))
	case sum(enemy) == 0:
	case s.rules.Gravity: // any move may uncover a threat
		r.Low = min(0, 1-s.Free)
	default:
		r.Low = min(0, 3-s.Free)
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
