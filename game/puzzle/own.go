package puzzle

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/motif"
)

// Own returns the wins and blocks that a player missed in finished games, and has
// not yet solved as puzzles, in the games' order. The player is X in them.
func Own(progress Progress, playerID string, games []game.Record) []SavedAttempt {
	var puzzles []SavedAttempt
	seen := slices.Clone(progress.Mended)
	for _, record := range games {
		for _, found := range missedIn(record, record.People.MarkOf(playerID)) {
			saved := found.Begin("")
			saved.Own = ownID(found.Game)
			if !slices.Contains(seen, saved.Own) {
				puzzles = append(puzzles, saved)
				seen = append(seen, saved.Own)
			}
		}
	}
	return puzzles
}

// missedIn returns mark's last missed win and last missed block in a game. Earlier ones
// are left out, as a line that is overlooked tends to be overlooked for several moves.
func missedIn(record game.Record, mark board3d.Square) []Puzzle {
	var puzzles []Puzzle
	found := map[motif.Kind]bool{}
	for i, board := range slices.Backward(record.Positions()[:len(record.Moves)]) {
		if board.Turn() != mark || i < record.Given {
			continue
		}
		kind, cell := motif.Missed(&board, record.Moves[i])
		blockLoses := kind == motif.Blocks && motif.PlaysBeneath(&board, cell)
		if kind == motif.None || found[kind] || blockLoses {
			continue
		}
		found[kind] = true
		before := withXToMove(board.Shape(), record.Moves[:i:i])
		puzzles = append(puzzles, Puzzle{Game: before, Moves: 1, Defend: kind == motif.Blocks})
	}
	return puzzles
}

// ownID names a puzzle in the saved data. It hashes the game's file under the number of
// the oldest format that has its rules, so that IDs stay the same from release to release.
func ownID(record game.Record) string {
	format := 2
	if record.Setup.Shape.Rules().Plain() {
		format = 1
	}
	_, afterFormat, _ := strings.Cut(record.String(), "\n")
	hash := fnv.New32a()
	fmt.Fprintf(hash, "format: %d\n%s", format, afterFormat)
	return fmt.Sprintf("%08x", hash.Sum32())
}
