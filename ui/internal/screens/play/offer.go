package play

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/player"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
)

// offerAfter is how many wins or losses running show that the level does not suit.
const offerAfter = 3

// offer returns the invitation to the next level up or down, if a finished game has earned one.
func (s *Screen) offer() (offer boardscreen.Offer, earned bool) {
	record := s.now.Record
	streak := s.now.Score.Streak // of X's wins
	if s.now.Winner == board3d.O {
		streak = -streak
	}
	if !record.Scored() || !record.Setup.AgainstCPU() || s.now.Winner == board3d.Blank || streak < offerAfter {
		return boardscreen.Offer{}, false
	}
	level, won := record.Setup.CPULevel(), personHasWon(&s.now)
	switch {
	case won && level < player.Impossible:
		level++
	case !won && level > player.Easy:
		level--
	default:
		return boardscreen.Offer{}, false
	}
	label := lang.Text("play.try-level", lang.With{"Level": words.Opponent(level)})
	action := boardscreen.Action{Label: label, Do: func() { s.playAgainAt(record, level) }}
	return boardscreen.Offer{Reason: streakSentence(won, streak), Action: action}, true
}

func streakSentence(won bool, streak int) string {
	switch {
	case won && streak == offerAfter:
		return lang.Text("play.three-wins")
	case won:
		return lang.Count("play.more-wins", streak)
	case streak == offerAfter:
		return lang.Text("play.three-losses")
	}
	return lang.Count("play.more-losses", streak)
}

// playAgainAt starts the rematch at another level, which New Game then offers too.
func (s *Screen) playAgainAt(finished game.Record, level player.Level) {
	next := finished.Rematch()
	choices := s.needs.Settings.Settings().NewGame
	choices.Board = next.Setup.Shape.Spec()
	choices.Level = level
	s.needs.Settings.Choose(choices)
	s.needs.Match.Start(next.Setup.WithCPULevel(level), next.People)
}
