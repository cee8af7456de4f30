package qubic

import (
	"tictactoe3d/player/engine/internal/dfpn"
	"tictactoe3d/player/engine/internal/qubic/bitboard"
	"tictactoe3d/player/engine/internal/search"
)

// Solver proves wins, losses and draws by depth-first proof-number search over every move,
// with the threat search at its leaves. It belongs to one thread.
type Solver struct {
	game   game
	search dfpn.Search[bitboard.Set]
}

// NewSolver returns a solver that takes nothing from the book.
func NewSolver(thread *search.Thread) *Solver {
	s := &Solver{game: game{thread: thread}}
	s.game.threats.Enter = thread.Enter
	s.search = dfpn.Search[bitboard.Set]{Thread: thread, Game: &s.game}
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
