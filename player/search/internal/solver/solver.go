// Package solver proves wins, losses and draws on 4×4×4, by depth-first
// proof-number search over every move, with the threat search at its leaves.
package solver

import (
	"tictactoe3d/player/search/internal/bitboard"
	"tictactoe3d/player/search/internal/budget"
	"tictactoe3d/player/search/internal/dfpn"
)

// Table is what the solver has learnt.
type Table = dfpn.Table[bitboard.Set]

// NewTable returns an empty table of at most that many bytes.
func NewTable(bytes int) *Table { return dfpn.NewTable[bitboard.Set](bytes) }

// Solver belongs to one goroutine.
type Solver struct {
	game   game
	search dfpn.Search[bitboard.Set]
}

// New returns a solver that takes a position for won if inBook, which may be nil, says so.
func New(table *Table, b *budget.Budget, inBook func(bitboard.Position) bool) *Solver {
	if inBook == nil {
		inBook = func(bitboard.Position) bool { return false }
	}
	s := &Solver{game: game{budget: b, inBook: inBook}}
	s.game.threats.Enter = b.Enter
	s.search = dfpn.Search[bitboard.Set]{Game: &s.game, Table: table, Budget: b}
	return s
}

// Wins asks whether the side to move wins.
func (s *Solver) Wins(p bitboard.Position) dfpn.Result { return s.ask(p, true) }

// Loses asks whether the other side does.
func (s *Solver) Loses(p bitboard.Position) dfpn.Result { return s.ask(p, false) }

func (s *Solver) ask(p bitboard.Position, attacking bool) dfpn.Result {
	s.game.line, s.game.attacking = append(s.game.line[:0], p), attacking
	s.game.keys.reset(p, attacking)
	return s.search.Solve()
}
