package review

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/game/motif"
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
	OpenThreeIgnored      // the opponent can turn an open three into an open four
	ForkAllowed           // the opponent can make two threats at once
	ForcedWinAllowed      // the opponent can force a win
	ForcedWinMissed       // there was a forced win
	LinesGiven            // under most lines, the opponent can complete more than the move gained
	SeemsWeak             // nothing is proved, but the engine's choice seems to keep a far better chance
	LostAlready           // it was the loser's first move, and none would have done
	ResignedEarly         // it was the loser's last, in a game not known to be lost
)

// Remark is the facts about one move. Only Kind and Flag mean anything if it is Unremarkable.
type Remark struct {
	Kind Kind
	Flag Flag
	// Better is what to play instead. For LostAlready it is the winner's opening,
	// or NoCell if the winner played none.
	Better engine.MoveValue
	// Played is the value of the move itself, which gives the length of a win that it allows.
	Played engine.Value
	// Reply is how the opponent punishes the move, or NoCell.
	Reply board3d.Cell
	// Lines show the mistake. They are nil if it lies too deep to be seen, and Motif is then the reason to give.
	Lines []board3d.Line
	// Motif is what the better move does.
	Motif motif.Motif
}

// Shown returns the lines that the remark's reason speaks of, and whether they are the opponent's.
func (r *Remark) Shown() (lines []board3d.Line, opponents bool) {
	if r.Lines == nil {
		return r.Motif.Lines, r.Motif.Defends()
	}
	return r.Lines, r.Reply != board3d.NoCell
}

// remark judges the move that led to step against an alternative, whose Move may be NoCell.
func (r *reviewer) remark(before *board3d.Board, step *Step, alternative engine.MoveValue) Remark {
	after := &step.Board
	remark := Remark{Flag: FlagDoubtful, Better: alternative, Played: step.Value.Before(), Reply: board3d.NoCell}
	mistake := provedWorse(remark.Played, alternative.Value)
	if mistake {
		remark.Flag = FlagMistake
	}

	missed, missedCell := motif.Missed(before, after.Last())
	three, threeBlock := ignoredOpenThree(before, after)
	reply, avoiding := board3d.NoCell, board3d.NoCell
	if before.Shape().Rules().MostLines && !mistake && remark.Played.Verdict != engine.Win && !remark.Played.Shortest {
		reply, avoiding = linesGiven(before, after.Last())
	}
	switch {
	case missed == motif.Completes:
		remark.Kind = WinMissed
		remark.Flag = FlagMissedWin
		remark.Better = r.MoveValue(before, missedCell)
	case missed == motif.Blocks:
		remark.Kind = BlockMissed
		remark.Flag = FlagMissedBlock
		remark.Better = r.MoveValue(before, missedCell)
		remark.Reply = missedCell
	case threeBlock != board3d.NoCell:
		remark.Kind = OpenThreeIgnored
		remark.Reply = three.Square
		if alternative.Move == board3d.NoCell {
			remark.Better = r.MoveValue(before, threeBlock)
		}
	case avoiding != board3d.NoCell:
		remark.Kind = LinesGiven
		remark.Better = r.MoveValue(before, avoiding)
		remark.Reply = reply
	case !after.Over() && lossIsTheLesson(remark.Played, alternative):
		remark.Reply = r.Best(*after).Move
		remark.Kind = kindOfLoss(after, remark.Reply, remark.Played)
	case mistake || passesUpWin(before, remark.Played, alternative.Value):
		remark.Kind = ForcedWinMissed
	default:
		return Remark{}
	}
	remark.Motif = motif.Of(before, remark.Better.Move)
	remark.Lines = linesOf(&remark, after)
	return remark
}

// linesOf returns the lines that show a mistake, or nil if it lies too deep.
func linesOf(remark *Remark, after *board3d.Board) []board3d.Line {
	switch remark.Kind {
	case WinMissed:
		return remark.Motif.Lines
	case BlockMissed, PlayedBeneath, LinesGiven:
		return []board3d.Line{after.Completes(remark.Reply, after.Turn())}
	case OpenThreeIgnored, ForkAllowed:
		return motif.ThreatLines(after, remark.Reply, after.Turn())
	}
	return nil
}

// ignoredOpenThree returns an open three that a move has left the opponent free to use, and a
// square that would have stopped it. That square is NoCell if there is no such three or no such square.
func ignoredOpenThree(before, after *board3d.Board) (motif.Trap, board3d.Cell) {
	opponent := after.Turn()
	three, left := motif.OpenThree(after, opponent)
	forcing := len(before.Threats(opponent)) > 0 || len(after.Threats(before.Turn())) > 0
	if left && !forcing {
		for _, c := range slices.Concat([]board3d.Cell{three.Square}, slices.Concat(three.Lines...)) {
			if before.Check(c) == nil && motif.Of(before, c).Kind == motif.StopsOpenThree {
				return three, c
			}
		}
	}
	return motif.Trap{}, board3d.NoCell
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
