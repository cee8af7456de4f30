package coach

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine"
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

// The flags. A mistake is proved to change the result of best play. A doubtful move
// seems to, but either its own value or that of the better move is not proved.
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
	Better engine.MoveValue
	// Played is the value of the move itself, which gives the length of a win that it allows.
	Played engine.Value
	// Reply is how the opponent punishes the move, or NoCell.
	Reply board3d.Cell
	// Lines are the lines through the reply, or else through the better move, that are nearest to full.
	Lines []board3d.Line
}

// missedAtSight returns the kind and the square of a missed win or block, which need no search.
func missedAtSight(before *board3d.Board, move board3d.Cell) (Kind, board3d.Cell) {
	after := before.After(move)
	if after.Winner() != board3d.Blank || before.Shape().Rules().MostLines {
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

// remark judges the move that led to step against an alternative, whose Move may be NoCell.
func (k *Knowledge) remark(before *board3d.Board, step *Step, alternative engine.MoveValue) Remark {
	after := &step.Board
	r := Remark{Flag: FlagDoubtful, Better: alternative, Played: step.Value.Before(), Reply: board3d.NoCell}
	mistake := provedWorse(r.Played, alternative.Value)
	if mistake {
		r.Flag = FlagMistake
	}

	missed, missedCell := missedAtSight(before, after.Last())
	reply, avoiding := board3d.NoCell, board3d.NoCell
	if before.Shape().Rules().MostLines && !mistake && r.Played.Verdict != engine.Win && !r.Played.Shortest {
		reply, avoiding = linesGiven(before, after.Last())
	}
	switch {
	case missed == WinMissed:
		r.Kind = WinMissed
		r.Flag = FlagMissedWin
		r.Better = k.moveValue(before, missedCell)
	case missed == BlockMissed:
		r.Kind = BlockMissed
		r.Flag = FlagMissedBlock
		r.Better = k.moveValue(before, missedCell)
		r.Reply = missedCell
	case avoiding != board3d.NoCell:
		r.Kind = LinesGiven
		r.Better = k.moveValue(before, avoiding)
		r.Reply = reply
	case !after.Over() && lossIsTheLesson(r.Played, alternative):
		r.Reply = k.Best(*after).Move
		r.Kind = kindOfLoss(after, r.Reply, r.Played)
	case mistake || passesUpWin(before, r.Played, alternative.Value):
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

// provedWorse reports whether the move played certainly has a worse result than the alternative.
func provedWorse(played, alternative engine.Value) bool {
	switch alternative.Verdict {
	case engine.Win:
		return played.Verdict == engine.Draw || played.Verdict == engine.Loss
	case engine.Draw:
		return played.Verdict == engine.Loss
	}
	return false
}

// passesUpWin reports whether the alternative wins, and nothing is known of the move played.
// A win from the opening book does not count: its only bound is the number of free cells.
func passesUpWin(before *board3d.Board, played, alternative engine.Value) bool {
	return alternative.Verdict == engine.Win && played.Verdict == engine.Unknown &&
		alternative.Plies < len(before.Free())-1
}

// lossIsTheLesson reports whether a remark should be about the loss that a move allows.
// If the move also missed a win, the loss must be short, or no longer than that win.
func lossIsTheLesson(played engine.Value, alternative engine.MoveValue) bool {
	if played.Verdict != engine.Loss || alternative.Move == board3d.NoCell {
		return false
	}
	return alternative.Verdict != engine.Win || played.Moves() <= max(shortWin, alternative.Moves())
}

// kindOfLoss says how reply punishes the losing move that led to after.
func kindOfLoss(after *board3d.Board, reply board3d.Cell, played engine.Value) Kind {
	punished := after.After(reply)
	if punished.Winner() != board3d.Blank && reply == after.Uncovers(after.Last()) {
		return PlayedBeneath
	}
	if played.Moves() == 2 && !after.Shape().Rules().MostLines && len(after.ThreatsMade(reply, after.Turn())) > 1 {
		return ForkAllowed
	}
	return ForcedWinAllowed
}

// linesGiven checks, under most lines, whether a move lets the opponent complete more
// lines than it completes itself. If so it returns the opponent's reply, and a move
// that avoids this. If not, or if no move avoids it, both are NoCell.
func linesGiven(before *board3d.Board, move board3d.Cell) (reply, avoiding board3d.Cell) {
	cost, reply := costInLines(before, move)
	if cost <= 0 {
		return board3d.NoCell, board3d.NoCell
	}
	mover := before.Turn()
	for _, c := range slices.Concat(before.Threats(mover), before.Threats(mover.Other()), before.Legal()) {
		if cost, _ := costInLines(before, c); cost <= 0 {
			return reply, c
		}
	}
	return board3d.NoCell, board3d.NoCell
}

// costInLines returns how many lines the opponent's best reply to move completes, less
// those that move does, and that reply.
func costInLines(before *board3d.Board, move board3d.Cell) (cost int, reply board3d.Cell) {
	after := before.After(move)
	most := 0
	for _, threat := range after.Threats(after.Turn()) {
		if lines := linesCompleted(&after, threat); lines > most {
			most = lines
			reply = threat
		}
	}
	return most - linesCompleted(before, move), reply
}

func linesCompleted(b *board3d.Board, move board3d.Cell) int {
	after := b.After(move)
	return len(after.FullLines(b.Turn())) - len(b.FullLines(b.Turn()))
}

// fullestLines returns the lines through c that the side to move is nearest to filling.
// Empty lines are left out.
func fullestLines(b *board3d.Board, c board3d.Cell) []board3d.Line {
	var lines []board3d.Line
	most := 1
	for _, line := range b.Shape().LinesThrough(c) {
		if b.Count(line, b.Turn().Other()) > 0 {
			continue
		}
		count := b.Count(line, b.Turn())
		if count > most {
			lines = nil
			most = count
		}
		if count == most {
			lines = append(lines, line)
		}
	}
	return lines
}
