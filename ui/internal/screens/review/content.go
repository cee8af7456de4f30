package review

import (
	"cmp"
	"math"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/game/course"
	gamereview "tictactoe3d/game/review"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/text/explain"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets/icon"
)

// draw shows the position, with whatever the coach has to say of it so far.
func (s *Screen) draw() {
	flags := map[int]gamereview.Flag{}
	if s.report != nil {
		for move, remark := range s.report.Remarks {
			flags[move] = remark.Flag
		}
	}
	s.graph.show(s.plot(flags), s.graphLabel())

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
		s.offerLesson(&c.Status)
		markRemark(&c.State, remark)
	} else if praise, ok := s.praise(s.shown); ok {
		c.Headline, c.Message = explain.Praise(s.report, praise)
		if praise.Motif.Defends() {
			c.State.Trace, c.State.Danger = praise.Motif.Lines, true
		}
	}
	c.Message = words.Sentences(c.Message, s.retryNote())
	s.Present(c)
}

// plot returns what the graph is to show. The reader's chance rises from the bottom.
func (s *Screen) plot(flags map[int]gamereview.Flag) plot {
	below := cmp.Or(s.reader, board3d.X)
	p := plot{moves: s.lastMove(), shown: s.shown, steps: s.steps, below: below}
	p.belowName, p.aboveName = s.name(below), s.name(below.Other())
	for move := range s.boards {
		if flags[move] != gamereview.NoFlag {
			text, fill, ink := boardscreen.FlagLook(flags[move])
			p.signs = append(p.signs, sign{move: move, text: text, fill: fill, ink: ink})
		} else if _, ok := s.praise(move); ok {
			p.signs = append(p.signs, sign{move: move, text: "!", fill: theme.Good, ink: theme.White})
		}
	}
	return p
}

func (s *Screen) name(mark board3d.Square) string {
	return words.ShortName(words.Player(s.record.Setup, s.record.People, mark))
}

// graphLabel tells a screen reader what the graph shows at the move shown.
func (s *Screen) graphLabel() string {
	label := lang.Text("review.graph")
	if s.steps == nil {
		return label
	}
	step := &s.steps[s.shown]
	if step.Proved() {
		return words.Sentences(label, words.Sentence(explain.Value(&step.Board, step.Value)))
	}
	side := cmp.Or(s.reader, board3d.X)
	percent := lang.With{"Percent": lang.Number(int(math.Round(100 * step.ChanceOf(side))))}
	return words.Sentences(label, lang.Text("review.chance", words.Mark(side), percent))
}

// title asks "Why did I lose?" if the player to whom the review speaks has lost.
func (s *Screen) title() string {
	if s.readerLost() {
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
	status := boardscreen.Status{
		Headline: lang.Text("review.move", lang.With{"Move": lang.Number(s.shown), "Moves": lang.Number(s.lastMove())}),
		Message:  words.LastMove(&board),
		Strip:    s.graph,
		Actions: []boardscreen.Action{
			s.retry(),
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
		status.Note = lang.Text("review.progress")
	} else {
		status.Note = explain.Value(&board, s.needs.Knowledge.Value(board))
	}
	return status
}

// explainRemark makes the status say what was wrong with the move shown.
func (s *Screen) explainRemark(status *boardscreen.Status) {
	explanation := explain.Move(s.report, s.shown, s.reader)
	status.Headline = explanation.Title
	status.Flagged = s.boards[s.shown].Turn() != s.reader // the opponent's mistake is no bad news
	status.Message = words.Sentences(explanation.Happened, explanation.Star)
	status.Detail = explanation.More
	status.Note = ""
	shape, better := s.record.Setup.Shape, s.remark().Better.Move
	if shape.Rules().Gravity && better != board3d.NoCell {
		status.Detail = words.Sentences(explain.Star(shape, better), status.Detail)
	}
}

// offerLesson adds the lesson that fits the mistake shown, after the main action.
func (s *Screen) offerLesson(status *boardscreen.Status) {
	lesson, ok := course.About(s.report.Topic(s.shown))
	if !ok {
		return
	}
	open := boardscreen.Action{Label: lang.Text("lesson.about"), Do: func() { s.needs.Teach(lesson) }}
	status.Actions = slices.Insert(status.Actions, 1, open)
}

// markRemark marks on the board the better move, the opponent's reply, and the lines that they concern.
func markRemark(state *boardview.State, remark *gamereview.Remark) {
	state.Trace, state.Danger = remark.Shown()
	if remark.Better.Move != board3d.NoCell {
		state.Hints = []board3d.Cell{remark.Better.Move}
	}
	if remark.Reply != board3d.NoCell {
		state.Replies = []board3d.Cell{remark.Reply}
	}
}
