// Package gravity is the engine for boards of up to 64 cells, flat or cubes, on which marks fall and
// the first line wins. It is sound for that rule alone: no mark is taken to be harmless, and nobody may pass.
package gravity

import (
	"math/rand/v2"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/search"
)

// Suits reports whether this engine can search a shape.
func Suits(shape *board3d.Shape) bool {
	return shape.Rules() == board3d.Rules{Gravity: true} && shape.Cells() <= mostPlaces
}

// mostColumns is the number of columns of the widest flat board. No cube that fits has more.
const mostColumns = board3d.MaxFlatSide

// Searcher is a [search.Searcher].
type Searcher struct {
	*search.Thread
	*geometry
	evaluation *Evaluation
	line       []position // the last is the present one
	history    [2]search.History
}

// New returns the searcher of the position on b, whose shape must suit it.
func New(b *board3d.Board, thread *search.Thread) *Searcher {
	return evaluationOf(b.Shape()).Searcher(b, thread)
}

// Searcher is [New] with another evaluation.
func (e *Evaluation) Searcher(b *board3d.Board, thread *search.Thread) *Searcher {
	return &Searcher{Thread: thread, geometry: e.geometry, evaluation: e, line: []position{e.positionOf(b)}}
}

func (s *Searcher) now() position { return s.line[len(s.line)-1] }

// Play makes a legal move.
func (s *Searcher) Play(c board3d.Cell) { s.line = append(s.line, s.play(s.now(), s.place(c))) }

// Undo takes back the last Play.
func (s *Searcher) Undo() { s.line = s.line[:len(s.line)-1] }

// Moves returns every legal move: a win, a block, and then the rest by their promise.
func (s *Searcher) Moves(random *rand.Rand) []board3d.Cell {
	p := s.now()
	var moves []search.Move
	for legal := s.legal(p); legal != 0; legal = legal.rest() {
		place := legal.first()
		rank := 4 * s.promise(p, s.play(p, place), 0, 0)
		switch {
		case p.threats&only(place) != 0:
			rank += 2 * search.Urgent
		case p.enemyThreats&only(place) != 0:
			rank += search.Urgent
		}
		if random != nil {
			rank += random.Int64N(4)
		}
		moves = search.Insert(moves, search.NewMove(place, rank))
	}
	cells := make([]board3d.Cell, len(moves))
	for i, m := range moves {
		cells[i] = s.cell(m.Place())
	}
	return cells
}

// Range looks two plies ahead, and tries the rules of zugzwang.
func (s *Searcher) Range() search.Range {
	p := s.now()
	switch {
	case s.hasLine(p.enemy):
		return search.Exactly(-s.free(p) - 1)
	case s.legal(p)&p.threats != 0:
		return search.Exactly(search.WinIn(1, s.free(p)))
	}
	return s.outlookOf(p).Range
}

// Shortcut looks in the book.
func (s *Searcher) Shortcut(known search.Range) search.Proof {
	proof := search.Proof{Range: known}
	if move := s.bookMove(s.now()); move != board3d.NoCell { // the book holds no distances
		proof.RaiseTo(search.WinIn(s.places, s.free(s.now())), move)
	}
	return proof
}

// ThreatWin finds a win in at most moves of the mover's own, each of which threatens to complete a line.
func (s *Searcher) ThreatWin(moves int) []board3d.Cell {
	line := s.attack(s.now(), moves)
	slices.Reverse(line)
	return line
}

// attack returns the win with its last move first.
func (s *Searcher) attack(p position, moves int) []board3d.Cell {
	if wins := s.legal(p) & p.threats; wins != 0 && moves > 0 {
		return []board3d.Cell{s.cell(wins.first())}
	}
	key, began := s.key(p), s.Nodes
	if moves < 2 || s.NoThreatWinWithin(key) >= moves || !s.Enter() {
		return nil
	}
	for safe := s.safeMoves(p); safe != 0; safe = safe.rest() {
		next := s.play(p, safe.first())
		blocks := s.legal(next) & next.enemyThreats
		if blocks == 0 {
			continue
		}
		if line := s.attack(s.play(next, blocks.first()), moves-1); line != nil {
			return append(line, s.cell(blocks.first()), s.cell(safe.first()))
		}
	}
	s.RememberNoThreatWin(key, moves, began)
	return nil
}
