package engine

import (
	"math/rand/v2"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/qubic"
	"tictactoe3d/player/engine/internal/root"
	"tictactoe3d/player/engine/internal/search"
)

const (
	// With no more cells free than this a proof is likely, and gets this percentage of the time.
	provableCells, provableShare = 36, 50
	// quickerWinNodes is how long a faster win is sought once some win is in hand.
	quickerWinNodes = 20_000
)

// chooseInTime takes a win if it proves one soon, and otherwise ranks the moves.
func chooseInTime(b *board3d.Board, s *root.Search, random *rand.Rand) {
	share := kindOf(b.Shape()).plan.Proof
	if s.Free <= provableCells {
		share = max(share, provableShare)
	}
	won := func() bool { return s.Range().Low > 0 && !b.Shape().Rules().MostLines }
	forced := func() bool { return len(s.Contenders()) == 1 }
	s.Share(share, func() { s.Prove(func() bool { return won() || forced() }) })

	cube, isQubic := s.Leader.(*qubic.Searcher)
	switch {
	case won() || forced():
		s.UpTo(quickerWinNodes, func() { s.Prove(never) })
	case isQubic && s.Range() == search.Exactly(0):
		// Some draws give the opponent more ways to go wrong, so the playouts choose among all that can be proved.
		s.Share(50, func() { s.ProveEach(-1, func() {}) })
		chooseByPlayouts(s, cube, random)
	case isQubic && !s.Range().Exact():
		chooseByPlayouts(s, cube, random)
	default:
		s.Rank()
	}
}

// chooseByPlayouts serves the side that has no win on 4×4×4. Searching deeper only makes that side
// timid, so playouts order the moves, and the searches only pass over those that they see lose.
func chooseByPlayouts(s *root.Search, cube *qubic.Searcher, random *rand.Rand) {
	const (
		attackDepth  = 2 // our quiet move, and every answer losing to threats
		defenceDepth = 3 // the same for the opponent, after our move
	)
	s.Share(30, func() { s.Deepen(attackDepth) })
	if first := s.Contenders()[0]; first.SeenToWin() || first.SeenToLose() {
		s.Check()
		return
	}
	var cells []board3d.Cell
	for _, m := range s.Contenders() {
		if !m.SeenToLose() {
			cells = append(cells, m.Cell)
		}
	}
	s.Share(50, func() { cells = cube.RankByPlayouts(cells, random) })
	for _, c := range slices.Backward(cells) {
		s.Favour(c)
	}
	s.Share(50, func() { s.Veto(defenceDepth) })
	s.Check()
}

// chooseAmongBest solves the position, and picks at random among all its best moves. A lost position
// is still blocked, and a drawn one leans to the moves that leave the opponent the most ways to lose.
func chooseAmongBest(b *board3d.Board, s *root.Search, random *rand.Rand) {
	s.Share(proofShare, func() { s.Prove(never) })
	score := s.Range()
	if !score.Exact() {
		s.Rank()
		return
	}
	s.ProveEach(score.Low-1, func() {})
	blocks := b.Threats(b.Turn().Other())
	var equals, weighted []*root.Move
	for _, m := range s.Moves {
		if m.Low == score.Low && (score.Low > 0 || len(blocks) == 0 || slices.Contains(blocks, m.Cell)) {
			equals = append(equals, m)
		}
	}
	if score.Low == 0 && len(equals) > 1 {
		for _, m := range equals {
			traps := losingReplies(b.After(m.Cell), m.Cell, s)
			weighted = append(weighted, slices.Repeat([]*root.Move{m}, traps*traps)...)
		}
	}
	if len(weighted) == 0 {
		weighted = equals
	}
	if len(weighted) > 0 {
		s.Favour(weighted[random.IntN(len(weighted))].Cell)
	}
}

// losingReplies counts the opponent's replies that lose, on the board that move has led to.
func losingReplies(after board3d.Board, move board3d.Cell, s *root.Search) (count int) {
	s.Leader.Play(move)
	defer s.Leader.Undo()
	for _, reply := range after.Legal() {
		s.Leader.Play(reply)
		if s.Leader.Reaches(1) && !s.Spent {
			count++
		}
		s.Leader.Undo()
	}
	return count
}
