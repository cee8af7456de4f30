package review

import (
	"cmp"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/motif"
	"tictactoe3d/player/engine"
)

// importance ranks a loser's moves by how much they teach. What a person could have seen
// comes above what only the engine could. Within each, a fatal move, which left the game
// lost for good, comes above one that the winner let go.
type importance int

const (
	unimportant importance = iota
	deepError              // only the engine would see it
	fatalDeepError
	fatalShowableError // a person can follow the win that it allows
	lineGivenAway
	visibleError // a person could have seen it
	fatalShortLoss
	fatalLossAtOnce
	lineNotCompleted
)

// findDecisive finds where a loser can try again, and the move to look at first: of those that
// teach most, the latest. If no move was wrong, it adds a remark on why the game was lost.
func (r *Report) findDecisive(record game.Record) {
	winner, _ := record.Result()
	first := record.Given + 1 // the number of the loser's first move
	if first < len(r.Steps) && r.Steps[first-1].Board.Turn() == winner {
		first++
	}
	if winner == board3d.Blank || first >= len(r.Steps) {
		return
	}

	highest := deepError
	for move := first; move < len(r.Steps); move += 2 {
		if rank := r.importanceOf(move, winner); rank >= highest {
			r.Decisive = move
			highest = rank
		}
		if r.Steps[move-1].Value.Verdict != engine.Loss {
			r.Retry = move
		}
	}

	if r.Retry == 0 && r.Remarks[first].Kind == Unremarkable {
		r.Remarks[first] = r.lostAlready(first, record.Given)
		r.Decisive = cmp.Or(r.Decisive, first)
	}
	if r.Decisive == 0 {
		r.Decisive = r.Retry
		r.Remarks[r.Retry] = Remark{
			Kind:   ResignedEarly,
			Better: engine.MoveValue{Move: board3d.NoCell},
			Reply:  board3d.NoCell,
		}
	}
}

// lostAlready returns the remark on a loser's first move when no other would have done better.
func (r *Report) lostAlready(move, given int) Remark {
	remark := Remark{
		Kind:   LostAlready,
		Better: engine.MoveValue{Move: board3d.NoCell},
		Played: r.Steps[move].Value.Before(),
		Reply:  board3d.NoCell,
	}
	if move == 2 && given == 0 { // the winner began
		opening := &r.Steps[1]
		remark.Better = engine.MoveValue{Move: opening.Board.Last(), Value: opening.Value.Before()}
		remark.Motif = motif.Of(&r.Steps[0].Board, remark.Better.Move)
	}
	return remark
}

// lostForGood reports whether every position from move on is won for winner.
func (r *Report) lostForGood(move int, winner board3d.Square) bool {
	for i := move; i < len(r.Steps); i++ {
		if r.Steps[i].Leader() != winner {
			return false
		}
	}
	return true
}

func (r *Report) importanceOf(move int, winner board3d.Square) importance {
	remark := &r.Remarks[move]
	mostLines := r.Steps[0].Board.Shape().Rules().MostLines
	short := func(v engine.Value) bool { return v.Moves() <= shortWin && !mostLines }

	fatal := r.lostForGood(move, winner)
	losesAtOnce := remark.Kind == BlockMissed || remark.Kind == PlayedBeneath
	losesSoon := remark.Kind == ForkAllowed || remark.Kind == OpenThreeIgnored ||
		(remark.Kind == ForcedWinAllowed && short(remark.Played))
	missesShortWin := remark.Kind == ForcedWinMissed && short(remark.Better.Value)
	switch {
	case remark.Kind == Unremarkable || remark.Kind == SeemsWeak:
		return unimportant
	case remark.Kind == WinMissed:
		return lineNotCompleted
	case fatal && losesAtOnce:
		return fatalLossAtOnce
	case fatal && losesSoon:
		return fatalShortLoss
	case losesAtOnce || losesSoon || missesShortWin:
		return visibleError
	case remark.Kind == LinesGiven:
		return lineGivenAway
	case fatal && remark.Kind == ForcedWinAllowed && remark.Played.Moves() <= showableWin:
		return fatalShowableError
	case fatal:
		return fatalDeepError
	}
	return deepError
}
