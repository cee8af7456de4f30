package review

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game/coach"
	"tictactoe3d/player/search"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/text/explain"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets/icon"
)

func (s *Screen) draw() {
	board, last := s.boards[s.shown], len(s.record.Moves)
	winner, _ := s.record.Result()
	done, showMe := boardscreen.Action{Label: lang.Text("action.done"), Icon: icon.Tick, Do: s.Nav.Pop}, s.showMe()
	c := boardscreen.Content{
		State: boardview.State{Board: board},
		Title: lang.Text(words.If(winner != board3d.Blank && explain.Reader(s.record) == winner.Other(), "review.why", "review.title")),
		Status: boardscreen.Status{
			Headline: lang.Text("review.move", lang.With{"Move": lang.Number(s.shown), "Moves": lang.Number(last)}), Message: words.LastMove(&board),
			Note: lang.Text("review.progress", lang.With{"Percent": lang.Number(s.percent)}), Strip: s.strip,
			Actions: []boardscreen.Action{
				{Label: lang.Text(words.If(s.remark() != nil || s.atTheEnd(), "action.try-again", "review.try-from-here")), Do: s.tryAgain},
				{Label: done.Label, Do: done.Do},
			},
		},
		Moves: boardscreen.Moves{Game: s.record, Shown: s.shown, Flags: map[int]coach.Flag{}, GoTo: s.goTo},
		Tools: [...]boardscreen.Action{
			{Label: lang.Text("action.back"), Icon: icon.Back, Do: func() { s.goTo(s.shown - 1) }, Disabled: s.shown == 0},
			{Label: lang.Text("action.next"), Icon: icon.Next, Do: func() { s.goTo(s.shown + 1) }, Disabled: s.shown == last},
			{Label: lang.Text("action.show-me"), Icon: icon.Play, Do: showMe, Disabled: showMe == nil},
		},
		More: []boardscreen.Action{done, {Label: lang.Text("action.analyse"), Icon: icon.Search, Do: func() { s.needs.Analyse(s.record, s.shown, board3d.NoCell) }}},
	}
	if s.shown == 0 {
		c.Headline, c.Message = lang.Text("review.start"), lang.Text("review.empty")
	} else if s.atTheEnd() && s.record.Resigned != board3d.Blank {
		c.Message = words.Sentence(words.Ending(s.record))
	}
	var remarks []coach.Remark
	if s.report != nil {
		remarks, c.Note = s.report.Remarks, explain.Value(&board, s.needs.Knowledge.Value(board))
		for move := range remarks {
			c.Moves.Flags[move] = remarks[move].Flag
		}
	}
	if remark := s.remark(); remark != nil {
		s.pointOut(&c, remark)
	}
	s.strip.set(remarks, last, s.shown)
	s.Present(c)
}

// pointOut says what was wrong with the move shown, and draws it.
func (s *Screen) pointOut(c *boardscreen.Content, remark *coach.Remark) {
	said := explain.Move(s.report, s.shown, explain.Reader(s.record))
	c.Headline, c.Flagged, c.Message, c.Detail, c.Note = said.Title, true, words.Sentences(said.Happened, said.Star), said.Opening, ""
	if c.State.Trace = remark.Lines; remark.Better.Move != board3d.NoCell {
		c.State.Hints = []board3d.Cell{remark.Better.Move}
	}
	if remark.Reply != board3d.NoCell {
		c.State.Danger, c.State.Replies = true, []board3d.Cell{remark.Reply}
	}
}

// showMe returns the way to the punishment, the win that was missed, or else the
// best line. It is nil if nothing is proved.
func (s *Screen) showMe() func() {
	from, first := s.boards[s.shown], board3d.NoCell
	switch remark := s.remark(); {
	case remark != nil && remark.Reply != board3d.NoCell:
		first = remark.Reply
	case remark != nil && remark.Flag != coach.NoFlag:
		from, first = s.boards[s.shown-1], remark.Better.Move
	case s.report == nil || from.Over() || s.needs.Knowledge.Value(from).Verdict == search.Unknown:
		return nil
	default:
		first = s.needs.Knowledge.Best(from).Move
	}
	return func() { s.needs.ShowLine(from, first) }
}
