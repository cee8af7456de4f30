package play

import (
	"tictactoe3d/game"
	"tictactoe3d/game/progress"
	"tictactoe3d/player"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
)

// reward is what a finished game has done for its player's progress.
type reward struct {
	gameID string
	progress.Change
}

// findReward works the reward out in the background, as that goes through all the player's games.
func (s *Screen) findReward() {
	summary := s.now.Record.Summary()
	if !summary.Counts() || !summary.Setup.AgainstCPU() {
		s.rewards.Stop()
		s.reward = nil
		return
	}
	person := summary.People.X
	if summary.Setup.X.CPU {
		person = summary.People.O
	}
	s.rewards.Start(func(job jobs.Job) {
		change := s.needs.Settings.History(person.PlayerID, summary.Setup.Shape).ChangeBy(summary)
		job.Deliver(func() {
			s.reward = &reward{gameID: summary.ID, Change: change}
			s.draw()
		})
	})
}

// addReward praises a scored result, gives the rating, and makes the main action another opponent if one is due.
func (s *Screen) addReward(status *boardscreen.Status) {
	record := s.now.Record
	if streak := max(s.now.Score.Streak, -s.now.Score.Streak); record.Scored() && personHasWon(&s.now) && streak > 1 {
		status.Praise = lang.Count("play.running", streak)
	}
	if s.reward == nil || s.reward.gameID != record.ID {
		return
	}
	change, level := s.reward.Change, record.Setup.CPULevel()
	switch {
	case change.FirstWin:
		status.Praise = lang.Text("progress.first-win", lang.With{"Level": words.Opponent(level)})
	case change.NewStar:
		status.Praise = lang.Text("progress.new-star")
	}
	if change.After != 0 {
		status.Note = ratingNote(change)
	}
	if change.Next == level {
		return
	}
	label := lang.ID("play.next-level")
	if change.Next < level {
		label = "play.try-level"
	}
	offer := boardscreen.Action{
		Label: lang.Text(label, lang.With{"Level": words.Opponent(change.Next)}),
		Do:    func() { s.playAgainAt(record, change.Next) },
	}
	status.Actions = append([]boardscreen.Action{offer}, status.Actions...)
}

// ratingNote gives the rating, and by how much the game has changed it: "Rating 1,142 (+24)".
func ratingNote(change progress.Change) string {
	note := lang.Text("progress.rating-is", lang.With{"Rating": lang.Number(change.After)})
	switch gain := change.After - change.Before; {
	case change.Before == 0 || gain == 0:
		return note
	case gain > 0:
		return note + " (+" + lang.Number(gain) + ")"
	default:
		return note + " (−" + lang.Number(-gain) + ")"
	}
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
