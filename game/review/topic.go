package review

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game/motif"
)

// Topic is what a player could study so as not to make a mistake again.
type Topic uint8

// The topics.
const (
	NoTopic Topic = iota
	FinishingLines
	LinesAcrossLevels
	Blocking
	DoubleThreats
	StoppingTraps
	StrongSquares
	ForcingChains
	PlayingUnderThreats
	OpenThreesAndFours

	// TopicCount is one more than the last topic.
	TopicCount
)

// Topic returns the topic that fits the remark on a move. Every flagged move has one.
func (r *Report) Topic(move int) Topic {
	remark := &r.Remarks[move]
	shape := r.Steps[0].Board.Shape()
	switch remark.Kind {
	case Unremarkable, ResignedEarly:
		return NoTopic
	case WinMissed:
		return lineTopic(shape, remark.Lines[0], FinishingLines)
	case BlockMissed, LinesGiven:
		return lineTopic(shape, remark.Lines[0], Blocking)
	case PlayedBeneath:
		return PlayingUnderThreats
	case OpenThreeIgnored:
		return OpenThreesAndFours
	case ForkAllowed:
		return StoppingTraps
	case ForcedWinAllowed, ForcedWinMissed:
		return winTopic(remark, move)
	}
	if remark.Reply != board3d.NoCell { // a weak move let the opponent play on top
		return PlayingUnderThreats
	}
	return StrongSquares
}

// lineTopic returns the topic of a line that was overlooked.
func lineTopic(shape *board3d.Shape, line board3d.Line, onOneLevel Topic) Topic {
	if motif.CrossesLevels(shape, line) {
		return LinesAcrossLevels
	}
	return onOneLevel
}

// winTopic returns the topic of a forced win that was missed or allowed.
func winTopic(remark *Remark, move int) Topic {
	switch remark.Motif.Kind {
	case motif.MakesOpenThree, motif.StopsOpenThree:
		return OpenThreesAndFours
	case motif.DoubleThreat:
		return DoubleThreats
	case motif.StopsTrap:
		return StoppingTraps
	}
	if move <= 2 {
		return StrongSquares
	}
	return ForcingChains
}
