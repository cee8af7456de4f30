package puzzles

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game/coach"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
)

var failures = map[coach.Failure]lang.ID{
	coach.GameDrawn: "puzzle.drawn", coach.OpponentWins: "puzzle.beaten", coach.NotAThreat: "puzzle.no-threat",
	coach.ThreatsRunOut: "puzzle.run-out", coach.OutOfTime: "puzzle.too-slow",
}

func (s *screen) tools() [3]boardscreen.Action {
	return [...]boardscreen.Action{
		{Label: lang.Text("puzzle.list"), Icon: icon.List, Do: s.Nav.To(nav.Puzzles)},
		{Label: lang.Text("action.skip"), Icon: icon.Skip, Do: s.skip, Disabled: s.prepare != nil || s.solving.Daily != ""},
		{Label: lang.Text("action.hint"), Icon: icon.Bulb, Do: s.hint, Disabled: s.stage != inviting},
	}
}

func (s *screen) title() string {
	switch date := s.solving.Daily; {
	case s.solving.Own != "":
		return lang.Text("puzzle.own")
	case date == "":
		return lang.Text("puzzle.title")
	case date == words.Today():
		return lang.Text("puzzle.daily")
	}
	return lang.Text("puzzle.dated", dated(s.solving.Daily))
}

// show moves on to a stage, and draws a position of the puzzle.
func (s *screen) show(stage stage, state boardview.State, message string) {
	s.stage = stage
	c := boardscreen.Content{
		State: state, Title: s.title(), Tools: s.tools(), Moves: boardscreen.Moves{Game: s.solving.Game, Shown: state.Board.Played()},
		Status: boardscreen.Status{
			Mark: board3d.X, Message: message, Note: words.Capitalised(words.Goal(state.Board.Shape())),
			Headline: lang.Text(words.If(s.solving.Defend, "puzzle.defend", "puzzle.win-in"), lang.With{"Moves": lang.Number(s.solving.Moves)}),
		},
	}
	if s.solving.Defend {
		c.Note = ""
	}
	switch progress := s.puzzles.Store.Puzzles(); stage {
	case inviting:
		c.State.Ghost = board3d.X
	case refuted:
		c.Headline, c.Flagged, c.Note = lang.Text("puzzle.not-that"), true, ""
		c.Actions = []boardscreen.Action{{Label: lang.Text("action.try-again"), Do: s.invite}}
	case solved:
		c.Headline, c.State.Celebrate, c.Actions = lang.Text("puzzle.solved"), true, []boardscreen.Action{{Label: lang.Text("puzzle.next"), Do: s.next}}
		if date := s.solving.Daily; date != "" && date == progress.Daily {
			c.Note, c.Actions = lang.Count("puzzle.streak", progress.DaysRunning(date)), append(c.Actions, boardscreen.Action{Label: lang.Text("puzzle.share"), Do: s.puzzles.share})
		}
	}
	if c.Alarm = s.puzzles.Store.Trouble() != nil; c.Alarm {
		c.Note = lang.Text("game.not-saved")
	}
	s.Present(c)
}

// invite shows the puzzle at its last right move.
func (s *screen) invite() {
	attempt := s.solving.Attempt()
	state, task := boardview.State{Board: attempt.Board}, lang.Text("puzzle.task-first")
	switch puzzle := attempt.Puzzle; {
	case attempt.Solved():
		s.show(solved, state, words.If(puzzle.Defend, lang.Text("puzzle.defended"), words.LastMove(&attempt.Board)))
		return
	case s.solving.Begun():
		task = lang.Count(words.If(s.slower, "puzzle.slower", "puzzle.right"), attempt.Left)
	case puzzle.Moves == 1:
		task = lang.Text(words.If(puzzle.Defend, "puzzle.task-block", "puzzle.task-line"))
	case puzzle.Defend:
		task = lang.Count("puzzle.task-defend", puzzle.Moves)
	case puzzle.ByThreats:
		task = lang.Text("puzzle.task-threats")
	}
	s.show(inviting, state, task)
}
