package play

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/player"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
)

// offerAfter is how many wins or losses running show that the level does not suit.
const offerAfter = 3

// offer returns the invitation to the next level up or down that a finished game
// has earned, or else the zero Offer.
func (s *Screen) offer() boardscreen.Offer {
	now, next := &s.now, s.now.Record.Setup
	if !now.Over || !now.Scored || !next.AgainstCPU() {
		return boardscreen.Offer{}
	}
	person, cpu, streak := board3d.X, &next.O, now.Tally.Streak
	if next.X.CPU {
		person, cpu, streak = board3d.O, &next.X, -streak
	}
	step, three, more := 1, "play.three-wins", "play.more-wins"
	if now.Winner != person {
		step, three, more, streak = -1, "play.three-losses", "play.more-losses", -streak
	}
	levels := player.Levels()
	rank := slices.Index(levels, cpu.Level) + step
	if streak < offerAfter || now.Winner == board3d.Blank || rank < 0 || rank >= len(levels) {
		return boardscreen.Offer{}
	}
	*cpu, next.First = game.CPU(levels[rank]), next.First.Other() // as in any rematch
	accept := func() {
		choices := s.needs.Settings.Settings().NewGame
		choices.Board, choices.Level = next.Shape.Spec(), levels[rank]
		s.needs.Settings.Choose(choices)
		s.needs.Match.Start(next)
	}
	return boardscreen.Offer{
		Reason: words.If(streak == offerAfter, lang.Text(three), lang.Count(more, streak)),
		Action: boardscreen.Action{Label: lang.Text("play.try-level", lang.With{"Level": words.Opponent(levels[rank])}), Do: accept},
	}
}
