package review

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game/coach"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/text/explain"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets/icon"
)

// draw shows the position, with whatever the coach has to say of it so far.
func (s *Screen) draw() {
	var remarks []coach.Remark
	if s.report != nil {
		remarks = s.report.Remarks
	}
	flags := map[int]coach.Flag{}
	for move, remark := range remarks {
		flags[move] = remark.Flag
	}
	s.strip.set(remarks, s.lastMove(), s.shown)

	c := boardscreen.Content{
		Title:  s.title(),
		State:  boardview.State{Board: s.boards[s.shown]},
		Status: s.status(),
		Moves:  boardscreen.Moves{Game: s.record, Shown: s.shown, Flags: flags, GoTo: s.goTo},
		Tools:  s.tools(),
		More: []boardscreen.Action{
			{Label: lang.Text("action.done"), Icon: icon.Tick, Do: s.Nav.Pop},
			{Label: lang.Text("action.analyse"), Icon: icon.Search, Do: s.analysePosition},
		},
	}
	if remark := s.remark(); remark != nil {
		s.explainRemark(&c.Status)
		markRemark(&c.State, remark)
	}
	s.Present(c)
}

// title asks "Why did I lose?" if the player to whom the review speaks has lost.
func (s *Screen) title() string {
	winner, _ := s.record.Result()
	if winner != board3d.Blank && explain.Reader(s.record) == winner.Other() {
		return lang.Text("review.why")
	}
	return lang.Text("review.title")
}

func (s *Screen) tools() [3]boardscreen.Action {
	from, first, proved := s.lineToShow()
	showMe := func() { s.needs.ShowLine(from, first) }
	return [3]boardscreen.Action{
		boardscreen.StepBack(s.back, s.shown == 0),
		boardscreen.StepForward(s.next, s.shown == s.lastMove()),
		{Label: lang.Text("action.show-me"), Icon: icon.Play, Do: showMe, Disabled: !proved},
	}
}

// status describes the move shown, leaving aside any remark on it.
func (s *Screen) status() boardscreen.Status {
	board := s.boards[s.shown]
	retry := lang.Text("review.try-from-here")
	if s.remark() != nil || s.atGameOver() {
		retry = lang.Text("action.try-again")
	}
	status := boardscreen.Status{
		Headline: lang.Text("review.move", lang.With{"Move": lang.Number(s.shown), "Moves": lang.Number(s.lastMove())}),
		Message:  words.LastMove(&board),
		Strip:    s.strip,
		Actions: []boardscreen.Action{
			{Label: retry, Do: s.tryAgain},
			{Label: lang.Text("action.done"), Do: s.Nav.Pop},
		},
	}
	switch {
	case s.shown == 0:
		status.Headline = lang.Text("review.start")
		status.Message = lang.Text("review.empty")
	case s.atGameOver() && s.record.Resigned != board3d.Blank:
		status.Message = words.Sentence(words.Ending(s.record))
	}
	if s.report == nil {
		status.Note = lang.Text("review.progress", lang.With{"Percent": lang.Number(s.percent)})
	} else {
		status.Note = explain.Value(&board, s.needs.Knowledge.Value(board))
	}
	return status
}

// explainRemark makes the status say what was wrong with the move shown.
func (s *Screen) explainRemark(status *boardscreen.Status) {
	explanation := explain.Move(s.report, s.shown, explain.Reader(s.record))
	status.Headline = explanation.Title
	status.Flagged = true
	status.Message = words.Sentences(explanation.Happened, explanation.Star)
	status.Detail = explanation.Opening
	status.Note = ""
	shape, better := s.record.Setup.Shape, s.remark().Better.Move
	if shape.Rules().Gravity && better != board3d.NoCell {
		status.Detail = words.Sentences(explain.Star(shape, better), status.Detail)
	}
}

// markRemark marks on the board the better move, the opponent's reply, and the lines that they concern.
func markRemark(state *boardview.State, remark *coach.Remark) {
	state.Trace = remark.Lines
	if remark.Better.Move != board3d.NoCell {
		state.Hints = []board3d.Cell{remark.Better.Move}
	}
	if remark.Reply != board3d.NoCell {
		state.Danger = true
		state.Replies = []board3d.Cell{remark.Reply}
	}
}
