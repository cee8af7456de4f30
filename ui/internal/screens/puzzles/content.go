package puzzles

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game/puzzle"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
)

var failures = map[puzzle.Failure]lang.ID{
	puzzle.GameDrawn:     "puzzle.drawn",
	puzzle.OpponentWins:  "puzzle.beaten",
	puzzle.NotAThreat:    "puzzle.no-threat",
	puzzle.ThreatsRunOut: "puzzle.run-out",
	puzzle.OutOfTime:     "puzzle.too-slow",
}

func (s *screen) showEmpty(shape *board3d.Shape) {
	s.Present(boardscreen.Content{
		State:  boardview.State{Board: board3d.NewBoard(shape, board3d.X)},
		Title:  lang.Text("puzzle.title"),
		Status: boardscreen.Status{Headline: lang.Text("puzzle.making")},
		Tools:  s.tools(),
	})
}

// showTask draws the puzzle at its last right move, and says what is wanted.
func (s *screen) showTask() {
	attempt := s.saved.Attempt()
	s.show(solversTurn, boardview.State{Board: attempt.Board}, s.task(attempt))
}

func (s *screen) task(attempt puzzle.Attempt) string {
	task := attempt.Puzzle
	switch {
	case s.saved.Begun() && s.slower:
		return lang.Count("puzzle.slower", attempt.Left)
	case s.saved.Begun():
		return lang.Count("puzzle.right", attempt.Left)
	case task.Defend && task.Moves == 1:
		return lang.Text("puzzle.task-block")
	case task.Defend:
		return lang.Count("puzzle.task-defend", task.Moves)
	case task.Moves == 1:
		return lang.Text("puzzle.task-line")
	case task.ByThreats:
		return lang.Text("puzzle.task-threats")
	}
	return lang.Text("puzzle.task-first")
}

func (s *screen) showSolved() {
	board := s.saved.Game.Board()
	message := words.LastMove(&board)
	if s.saved.Defend {
		message = lang.Text("puzzle.defended")
	}
	s.show(solved, boardview.State{Board: board, Celebrate: true}, message)
}

// show moves on to a stage, and draws a position of the puzzle.
func (s *screen) show(stage stage, state boardview.State, message string) {
	s.stage = stage
	if stage == solversTurn {
		state.Ghost = board3d.X
	}
	s.Present(boardscreen.Content{
		State:  state,
		Title:  s.title(),
		Status: s.status(message),
		Moves:  boardscreen.Moves{Game: s.saved.Game, Shown: state.Board.Played()},
		Tools:  s.tools(),
	})
}

func (s *screen) status(message string) boardscreen.Status {
	status := boardscreen.Status{Mark: board3d.X, Message: message}
	if s.saved.Defend {
		status.Headline = lang.Text("puzzle.defend")
	} else {
		status.Headline = lang.Text("puzzle.win-in", lang.With{"Moves": lang.Number(s.saved.Moves)})
		status.Note = words.Capitalised(words.Goal(s.saved.Game.Setup.Shape))
	}
	switch s.stage {
	case refuted:
		status.Headline = lang.Text("puzzle.not-that")
		status.Flagged = true
		status.Note = ""
		status.Actions = []boardscreen.Action{{Label: lang.Text("action.try-again"), Do: s.play}}
	case solved:
		status.Headline = lang.Text("puzzle.solved")
		status.Actions = []boardscreen.Action{{Label: lang.Text("puzzle.next"), Do: s.next}}
		progress := s.puzzles.Store.Puzzles()
		if date := s.saved.Daily; progress.SolvedDaily(date) {
			status.Note = lang.Count("puzzle.streak", progress.DaysRunning(date))
			share := boardscreen.Action{Label: lang.Text("puzzle.share"), Do: func() { s.puzzles.share(date) }}
			status.Actions = append(status.Actions, share)
		}
	}
	if s.puzzles.Store.Trouble() != nil {
		status.Alarm = true
		status.Note = lang.Text("game.not-saved")
	}
	return status
}

func (s *screen) tools() [3]boardscreen.Action {
	canSkip := s.recipe == nil && s.saved.Daily == ""
	return [...]boardscreen.Action{
		{Label: lang.Text("puzzle.list"), Icon: icon.List, Do: s.Nav.To(nav.Puzzles)},
		{Label: lang.Text("action.skip"), Icon: icon.Skip, Do: s.skip, Disabled: !canSkip},
		{Label: lang.Text("action.hint"), Icon: icon.Bulb, Do: s.hint, Disabled: s.stage != solversTurn},
	}
}

func (s *screen) title() string {
	switch {
	case s.saved.Own != "":
		return lang.Text("puzzle.own")
	case s.saved.Daily == "":
		return lang.Text("puzzle.title")
	case s.saved.Daily == words.Today():
		return lang.Text("puzzle.daily")
	}
	return lang.Text("puzzle.dated", withDate(s.saved.Daily))
}
