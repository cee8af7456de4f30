package coach

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search"
)

// These are lengths of forced wins, in the winner's moves.
const (
	shortWin    = 4  // a person could be expected to see it
	showableWin = 8  // a person can follow it
	distantWin  = 11 // only the engine would find it
)

// Kind is what a remark is about.
type Kind uint8

// The kinds of remark.
const (
	Unremarkable     Kind = iota
	WinMissed             // a line could have been completed
	BlockMissed           // the one square that completes the opponent's line was left open
	PlayedBeneath         // the opponent can complete a line on top of the mark
	ForkAllowed           // the opponent can make two threats at once
	ForcedWinAllowed      // the opponent can force a win
	ForcedWinMissed       // there was a forced win
	LinesGiven            // under most lines, the opponent can complete more than the move gained
	LostAlready           // it was the loser's first move, and none would have done
	ResignedEarly         // it was the loser's last, in a game not known to be lost
)

// Flag is how a review marks a move.
type Flag string

// The flags. A mistake is proved to change the result of best play; of a doubtful move, only half is.
const (
	NoFlag          Flag = ""
	FlagMissedWin   Flag = "missed-win"
	FlagMissedBlock Flag = "missed-block"
	FlagMistake     Flag = "mistake"
	FlagDoubtful    Flag = "doubtful"
)

// Remark is the facts about one move. Only Kind and Flag mean anything if it is Unremarkable.
type Remark struct {
	Kind Kind
	Flag Flag
	// Better is what to play instead. For LostAlready it is the winner's opening,
	// or NoCell if the loser began.
	Better search.MoveValue
	// Played is the value of the move itself, which gives the length of a win that it allows.
	Played search.Value
	// Reply is how the opponent punishes the move, or NoCell.
	Reply board3d.Cell
	// Lines are those that the reply bears on, or if there is none the better move.
	Lines []board3d.Line
}

// missedAtSight returns the kind and the square of a missed win or block, which need no search.
func missedAtSight(before *board3d.Board, move board3d.Cell) (Kind, board3d.Cell) {
	if after := before.After(move); after.Winner() != board3d.Blank || before.Shape().Rules().MostLines {
		return Unremarkable, board3d.NoCell
	}
	if wins := before.Threats(before.Turn()); len(wins) > 0 {
		return WinMissed, wins[0]
	}
	if blocks := before.Threats(before.Turn().Other()); len(blocks) == 1 && blocks[0] != move {
		return BlockMissed, blocks[0]
	}
	return Unremarkable, board3d.NoCell
}

// remark judges the move that led to step against another, whose Move may be NoCell.
func (k *Knowledge) remark(before *board3d.Board, step *Step, other search.MoveValue) Remark {
	after, move := &step.Board, step.Board.Last()
	r := Remark{Flag: FlagDoubtful, Better: other, Played: step.Value.Before(), Reply: board3d.NoCell}
	if step.Fault.Proved() {
		r.Flag = FlagMistake
	}
	loses := r.Played.Verdict == search.Loss && other.Move != board3d.NoCell && !after.Over()
	switch kind, missed := missedAtSight(before, move); {
	case kind == WinMissed:
		r.Kind, r.Flag, r.Better = kind, FlagMissedWin, search.MoveValue{Move: missed, Value: k.valueAfter(before, missed)}
	case kind == BlockMissed:
		r.Kind, r.Flag, r.Better, r.Reply = kind, FlagMissedBlock, search.MoveValue{Move: missed, Value: k.valueAfter(before, missed)}, missed
	case before.Shape().Rules().MostLines && !step.Fault.Proved() && r.findLinesGiven(before, after):
		r.Better.Value = k.valueAfter(before, r.Better.Move)
	case loses && (other.Verdict != search.Win || r.Played.Moves() <= max(shortWin, other.Moves())):
		r.Kind, r.Reply = ForcedWinAllowed, k.Best(*after).Move
		if punished := after.After(r.Reply); punished.Winner() != board3d.Blank && r.Reply == before.Uncovers(move) {
			r.Kind = PlayedBeneath
		} else if r.Played.Moves() == 2 && !before.Shape().Rules().MostLines && len(after.ThreatsMade(r.Reply, after.Turn())) > 1 {
			r.Kind = ForkAllowed
		}
	case step.Fault != Sound:
		r.Kind = ForcedWinMissed
	default:
		return Remark{}
	}
	if r.Reply != board3d.NoCell {
		r.Lines = fullestLines(after, r.Reply)
	} else {
		r.Lines = fullestLines(before, r.Better.Move)
	}
	return r
}

// findLinesGiven reports whether the move leaves the opponent a square worth
// more lines than the move made or blocked, where another move would not.
func (r *Remark) findLinesGiven(before, after *board3d.Board) bool {
	mover, other := before.Turn(), after.Turn()
	// cost is what the opponent's best reply completes, less what c does.
	cost := func(c board3d.Cell) (lines int, reply board3d.Cell) {
		next := before.After(c)
		for _, threat := range next.Threats(other) {
			if then := next.After(threat); len(then.FullLines(other))-len(next.FullLines(other)) > lines {
				lines, reply = len(then.FullLines(other))-len(next.FullLines(other)), threat
			}
		}
		return lines - (len(next.FullLines(mover)) - len(before.FullLines(mover))), reply
	}
	played, reply := cost(after.Last())
	if played <= 0 || r.Played.Verdict == search.Win || r.Played.Shortest {
		return false
	}
	for _, c := range slices.Concat(before.Threats(mover), before.Threats(other), before.Legal()) {
		if lines, _ := cost(c); lines <= 0 {
			r.Kind, r.Reply, r.Better.Move = LinesGiven, reply, c
			return true
		}
	}
	return false
}

// fullestLines returns the lines through c that the side to move is nearest to filling.
func fullestLines(b *board3d.Board, c board3d.Cell) (lines []board3d.Line) {
	most := 1
	for _, line := range b.Shape().LinesThrough(c) {
		if count := b.Count(line, b.Turn()); b.Count(line, b.Turn().Other()) == 0 && count >= most {
			if count > most {
				lines, most = nil, count
			}
			lines = append(lines, line)
		}
	}
	return lines
}
