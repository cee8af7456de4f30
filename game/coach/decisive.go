package coach

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/player/search"
)

// decide finds the move that a loser should look at first: of those that teach most, the latest.
func (r *Report) decide(record game.Record) {
	winner, _ := record.Result()
	if winner == board3d.Blank {
		return
	}
	first := 1
	if record.Setup.First == winner {
		first = 2
	}
	best, last := 0, 0
	for move := first; move < len(r.Steps); move += 2 {
		if weight := r.weight(move, winner); weight > 0 && weight >= best {
			r.Decisive, best = move, weight
		}
		last = move
	}
	if last == 0 {
		return
	}
	if r.neverEscapes(first, winner) {
		r.Opening = first
	}
	switch opening := &r.Remarks[first]; {
	case r.Opening > 0 && opening.Kind == Unremarkable:
		*opening = Remark{Kind: LostAlready, Better: search.MoveValue{Move: board3d.NoCell}, Played: r.Steps[first].Value.Before(), Reply: board3d.NoCell}
		if first == 2 {
			opening.Better = search.MoveValue{Move: record.Moves[0], Value: r.Steps[1].Value.Before()}
		}
		if r.Decisive == 0 {
			r.Decisive = first
		}
	case r.Decisive == 0:
		r.Decisive = last
		r.Remarks[last] = Remark{Kind: ResignedEarly, Better: search.MoveValue{Move: board3d.NoCell}, Reply: board3d.NoCell}
	}
}

// neverEscapes reports whether every position from move on is won for winner.
func (r *Report) neverEscapes(move int, winner board3d.Square) bool {
	return !slices.ContainsFunc(r.Steps[move:], func(s Step) bool { return s.Leader() != winner })
}

// weight sets what a person could have seen above what only the engine could,
// and among each what was punished above what was not.
func (r *Report) weight(move int, winner board3d.Square) int {
	remark, punished := &r.Remarks[move], r.neverEscapes(move, winner)
	short := func(v search.Value) bool { return v.Moves() <= shortWin && !r.Steps[0].Board.Shape().Rules().MostLines }
	atOnce := remark.Kind == BlockMissed || remark.Kind == PlayedBeneath
	soon := remark.Kind == ForkAllowed || (remark.Kind == ForcedWinAllowed && short(remark.Played))
	switch {
	case remark.Kind == Unremarkable:
		return 0
	case remark.Kind == WinMissed:
		return 8
	case atOnce && punished:
		return 7
	case soon && punished:
		return 6
	case atOnce || soon || (remark.Kind == ForcedWinMissed && short(remark.Better.Value)):
		return 5
	case remark.Kind == LinesGiven:
		return 4
	case remark.Kind == ForcedWinAllowed && punished && remark.Played.Moves() <= showableWin:
		return 3
	case punished:
		return 2
	}
	return 1
}
