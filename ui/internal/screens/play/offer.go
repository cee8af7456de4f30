package play

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/player"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
)

// easierAfter is how many losses running show that the level is too hard.
const easierAfter = 3

// streak returns how many scored games running the winner of this one has won.
func (s *Screen) streak() int {
	if !s.now.Record.Scored() || s.now.Winner == board3d.Blank {
		return 0
	}
	return max(s.now.Score.Streak, -s.now.Score.Streak)
}

// offerAnotherLevel makes the main action the next opponent after a scored win, or an easier one after a run of losses.
func (s *Screen) offerAnotherLevel(status *boardscreen.Status) {
	record, streak := s.now.Record, s.streak()
	if !record.Setup.AgainstCPU() || streak == 0 {
		return
	}
	level, won := record.Setup.CPULevel(), personHasWon(&s.now)
	var label lang.ID
	switch {
	case won && level < player.Impossible:
		level++
		label = "play.next-level"
	case !won && level > player.Easy && streak >= easierAfter:
		level--
		label = "play.try-level"
	default:
		return
	}
	offer := boardscreen.Action{
		Label: lang.Text(label, lang.With{"Level": words.Opponent(level)}),
		Do:    func() { s.playAgainAt(record, level) },
	}
	status.Actions = append([]boardscreen.Action{offer}, status.Actions...)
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
