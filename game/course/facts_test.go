package course

import (
	"slices"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/game/motif"
	"tictactoe3d/player/engine"
)

// winsWithin asks the engine whether the side to move can force a win in so many moves.
func winsWithin(t *testing.T, board board3d.Board, moves int) bool {
	if board.Over() || moves == 0 {
		return false
	}
	wins, finished := engine.WinsWithin(t.Context(), board, moves, engine.Limits{Threads: 1})
	if !finished {
		t.Fatal("the engine did not finish")
	}
	return wins
}

// moveWins reports whether X's move wins in so many moves, itself included, against every reply.
func moveWins(t *testing.T, board board3d.Board, move board3d.Cell, moves int) bool {
	after := board.After(move)
	if after.Over() {
		return after.Winner() == board3d.X
	}
	// The replies that are likeliest to hold are tried first, which makes the test quick.
	replies := after.Threats(board3d.X)
	for _, trap := range motif.Traps(&after, board3d.X) {
		replies = append(replies, trap.Square)
	}
	for _, reply := range append(replies, after.Legal()...) {
		if !winsWithin(t, after.After(reply), moves-1) {
			return false
		}
	}
	return true
}

// rightMoves works out which moves reach a step's goal after played, without looking at its answers.
func rightMoves(t *testing.T, step *Step, played []board3d.Cell) []board3d.Cell {
	board := step.After(played)
	isRight := func(move board3d.Cell) bool {
		switch step.Goal {
		case Finish:
			return board.Completes(move, board3d.X) != nil
		case Block:
			return board.Completes(move, board3d.O) != nil
		case Threaten:
			return len(board.ThreatsMade(move, board3d.X)) >= step.Count
		case Strongest:
			return len(board.Shape().LinesThrough(move)) >= step.Count
		case Win:
			return moveWins(t, board, move, step.Count-len(played)/2)
		case Hold:
			return !winsWithin(t, board.After(move), step.Count)
		}
		t.Fatalf("there is no goal %q", step.Goal)
		return false
	}
	return slices.DeleteFunc(board.Legal(), func(move board3d.Cell) bool { return !isRight(move) })
}

// goalHolds checks what a goal's words take for granted, given one of the step's answers.
func goalHolds(t *testing.T, step *Step, answer []board3d.Cell) bool {
	board, end := step.Board, step.After(answer)
	if step.Goal != Finish && len(board.Threats(board3d.X)) > 0 {
		return false // the student could simply win
	}
	if step.Goal != Block && step.Pattern != "threatened" && len(board.Threats(board3d.O)) > 0 {
		return false // the student would have to block
	}
	switch step.Goal {
	case Block:
		return len(answer) == 1 && len(end.Threats(board3d.O)) == 0
	case Threaten:
		twoWin := step.Count == 1 || moveWins(t, board, answer[0], 2)
		return len(answer) == 1 && len(end.Threats(board3d.X)) == step.Count && twoWin
	case Strongest:
		return len(answer) == 1 && len(board.Shape().LinesThrough(answer[0])) == step.Count
	case Win:
		isShortest := !winsWithin(t, board, step.Count-1)
		return end.Winner() == board3d.X && len(answer) == 2*step.Count-1 && isShortest
	case Hold: // the danger must be gone, and not just put off by a threat
		return len(answer) == 1 && (step.Count == 1 || len(motif.Traps(&end, board3d.O)) == 0)
	}
	return end.Winner() == board3d.X
}

// patternHolds checks a step's pattern, given one of its answers.
func patternHolds(step *Step, answer []board3d.Cell) bool {
	board, shape := step.Board, step.Board.Shape()
	first, last := answer[0], answer[len(answer)-1]
	after := board.After(first)
	switch step.Pattern {
	case "":
		return true
	case "flat", "pillar", "stairs", "corners":
		lines := step.Lines(board, first)
		return len(lines) == 1 && directionOf(shape, lines[0]) == step.Pattern
	case "threatened":
		return len(board.Threats(board3d.O)) > 0
	case "centre":
		return shape == board3d.Cube() && first.Number() == 14
	case "corner":
		at := shape.Point(first)
		return shape == board3d.Cube() && board.At(13) == board3d.O && at.Level != 1 && at.Row != 1 && at.Column != 1
	case "trap":
		return len(motif.Traps(&board, board3d.O)) == 1
	case "chain":
		return isChain(step, answer)
	case "beneath":
		return !slices.ContainsFunc(board.Legal(), func(move board3d.Cell) bool {
			return motif.PlaysBeneath(&board, move) == step.SolvedBy([]board3d.Cell{move})
		})
	case "on-top":
		return board.Uncovers(answer[len(answer)-2]) == last && isChain(step, answer)
	case "odd", "even":
		isOdd := (shape.Height()-shape.Point(last).Row)%2 == 1
		xStarted := board.Played()%2 == 0
		beforeReply := step.After(answer[:len(answer)-2])
		isForced := len(beforeReply.Legal()) == 1 && board.Uncovers(answer[len(answer)-2]) == last
		return isForced && isOdd == (step.Pattern == "odd") && isOdd == xStarted
	case "open-four":
		trap, isThree := motif.OpenThree(&board, board3d.X)
		return isThree && sameRow(trap.Lines[0], step.Lines(board, first)[0])
	case "open-three":
		_, isThree := motif.OpenThree(&board, board3d.O)
		return isThree
	case "two-threes":
		traps := motif.Traps(&after, board3d.X)
		isAcross := func(trap motif.Trap) bool { return trap.OpenThree && !sameRow(trap.Lines[0], traps[0].Lines[0]) }
		return len(traps) > 0 && traps[0].OpenThree && slices.ContainsFunc(traps, isAcross)
	}
	return false
}

func sameRow(a, b board3d.Line) bool { return a[1]-a[0] == b[1]-b[0] }

func directionOf(shape *board3d.Shape, line board3d.Line) string {
	a, b := shape.Point(line[0]), shape.Point(line[1])
	switch {
	case a.Level == b.Level:
		return "flat"
	case a.Row == b.Row && a.Column == b.Column:
		return "pillar"
	case a.Row == b.Row || a.Column == b.Column:
		return "stairs"
	}
	return "corners"
}

// isChain reports whether each of O's replies blocks a threat. Without gravity, the last must face two.
func isChain(step *Step, answer []board3d.Cell) bool {
	var threats []board3d.Cell
	for i := 1; i < len(answer); i += 2 {
		board := step.After(answer[:i])
		threats = board.Threats(board3d.X)
		if !slices.Contains(threats, answer[i]) {
			return false
		}
	}
	return len(threats) > 1 || step.Board.Shape().Rules().Gravity
}
