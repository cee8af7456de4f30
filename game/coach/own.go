package coach

import (
	"fmt"
	"hash/fnv"
	"slices"

	"tictactoe3d/game"
)

// OwnPuzzles returns the wins and blocks that people missed in finished games, and
// have not yet solved as puzzles, in the games' order. Whoever missed is X in them.
func (p Progress) OwnPuzzles(games []game.Finished) (puzzles []SavedAttempt) {
	seen := slices.Clone(p.Mended)
	for _, finished := range games {
		record, taken := finished.Game, map[Kind]bool{}
		// One of each kind, the last: a line that is overlooked tends to be so for several moves.
		for i, b := range slices.Backward(record.Positions()[:len(record.Moves)]) {
			if record.Setup.Seat(b.Turn()).CPU {
				continue
			}
			kind, _ := missedAtSight(&b, record.Moves[i])
			if kind == Unremarkable || taken[kind] {
				continue
			}
			puzzle := Puzzle{Game: withXToMove(b.Shape(), record.Moves[:i:i]), Moves: 1, Defend: kind == BlockMissed}
			if puzzle.Defend && playsBeneath(&b, b.Threats(b.Turn().Other())[0]) { // even the block loses at once
				continue
			}
			taken[kind] = true
			id, solving := fnv.New32a(), puzzle.Begin("")
			id.Write([]byte(puzzle.Game.String()))
			if solving.Own = fmt.Sprintf("%08x", id.Sum32()); !slices.Contains(seen, solving.Own) {
				puzzles, seen = append(puzzles, solving), append(seen, solving.Own)
			}
		}
	}
	return puzzles
}
