package analysis

import (
	"tictactoe3d/board3d"
	"tictactoe3d/player/engine"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/text/explain"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets/icon"
)

// draw shows the position, with all that is known of it so far.
func (s *Screen) draw() {
	v := &s.variation
	board := v.board()
	value := s.needs.Knowledge.Value(board)

	playItOut := boardscreen.Action{Label: lang.Text("analysis.practise"), Do: s.playItOut, Disabled: board.Over()}
	showMe := boardscreen.Action{
		Label: lang.Text("action.show-me"), Do: s.showBestLine, Disabled: s.advice.bestLine == nil,
	}
	c := boardscreen.Content{
		Title: lang.Text("analysis.title"),
		State: boardview.State{Board: board, Ghost: board.Turn(), Values: s.needs.Knowledge.Values(board)},
		Status: boardscreen.Status{
			Mark:     board.Turn(),
			Headline: explain.Value(&board, value),
			Actions:  []boardscreen.Action{playItOut, showMe},
		},
		Moves: boardscreen.Moves{Game: v.recordOf(len(v.moves)), Shown: v.shown, GoTo: s.goTo},
		Tools: s.tools(),
		More:  s.moreActions(showMe, playItOut),
	}
	if v.hasLeftGame() {
		c.Actions = []boardscreen.Action{{Label: lang.Text("analysis.return"), Do: s.returnToGame}, playItOut}
	}
	if board.Played() == 0 {
		c.Detail = lang.Text("analysis.invite")
	}

	switch {
	case board.Over():
		c.Mark = board.Winner()
		c.State.Ghost = board3d.Blank
		c.Message = words.LastMove(&board)
	case s.advice.bestLine != nil:
		c.State.Hints = s.advice.bestLine[:1]
		c.Message = bestLineText(board.Shape(), s.advice.bestLine)
	case s.advice.estimates != nil && value.Verdict == engine.Unknown:
		c.State.Estimates = s.advice.estimates
		c.Message = lang.Text("analysis.estimates")
	default:
		c.Message = lang.Text("analysis.thinking")
	}
	s.Present(c)
}

func (s *Screen) tools() [3]boardscreen.Action {
	v := &s.variation
	return [3]boardscreen.Action{
		boardscreen.StepBack(s.back, v.shown == 0),
		boardscreen.StepForward(s.next, v.shown == len(v.moves)),
		{Label: lang.Text("analysis.set-up"), Icon: icon.Pencil, Do: s.openEditor},
	}
}

// moreActions lists the menu under More, which repeats the card's two actions with icons.
func (s *Screen) moreActions(showMe, playItOut boardscreen.Action) []boardscreen.Action {
	showMe.Icon = icon.Play
	playItOut.Icon = icon.Robot
	return []boardscreen.Action{
		{Label: lang.Text("action.done"), Icon: icon.Tick, Do: s.Nav.Pop},
		showMe,
		playItOut,
		{Label: lang.Text("analysis.copy"), Icon: icon.Copy, Do: func() { s.needs.Copy(s) }},
		{Label: lang.Text("analysis.board"), Icon: icon.Grid, Do: s.askBoard},
	}
}

// bestLineText names as many of a line's moves as fit on a phone. "Show me" plays the rest.
func bestLineText(shape *board3d.Shape, line []board3d.Cell) string {
	const flatMoves, cubeMoves = 7, 3 // a square of a cube has a longer name
	limit := flatMoves
	if shape.Levels() > 1 && !shape.Rules().Gravity {
		limit = cubeMoves
	}
	message := "analysis.best-line"
	if len(line) > limit {
		message = "analysis.best-line-begins"
		line = line[:limit]
	}
	return lang.Text(message, lang.With{"Moves": words.Moves(shape, line)})
}
