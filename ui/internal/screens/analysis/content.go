package analysis

import (
	"cmp"

	"tictactoe3d/board3d"
	"tictactoe3d/game/motif"
	"tictactoe3d/game/review"
	"tictactoe3d/game/variation"
	"tictactoe3d/player/engine"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/text/explain"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets/icon"
)

// draw shows the position, with all that is known of it so far.
func (s *Screen) draw() { s.Present(s.content()) }

func (s *Screen) content() boardscreen.Content {
	tree := s.kept.Tree
	board := s.Record().Board()
	value := s.needs.Knowledge.Value(board)
	step := review.Step{Board: board, Value: value}

	playItOut := boardscreen.Action{Label: lang.Text("analysis.practise"), Do: s.playItOut, Disabled: board.Over()}
	showMe := boardscreen.Action{
		Label: lang.Text("action.show-me"), Do: s.showBestLine, Disabled: s.advice.bestLine == nil,
	}
	c := boardscreen.Content{
		Title: lang.Text("analysis.title"),
		State: boardview.State{Board: board, Ghost: board.Turn(), Values: s.needs.Knowledge.Values(board)},
		Status: boardscreen.Status{
			Mark:     cmp.Or(step.Leader(), board.Turn()), // the side that the headline names, if it names one
			Headline: explain.Value(&board, value),
			Actions:  []boardscreen.Action{playItOut, showMe},
		},
		Moves: boardscreen.Moves{Game: tree.Record(tree.Line()), Shown: tree.Shown(), GoTo: s.goTo},
		Tools: s.tools(),
		More:  s.moreActions(showMe, playItOut),
	}
	if tree.Variations() > 0 {
		c.Actions = []boardscreen.Action{s.variationsAction(), playItOut, showMe}
	}
	if line := tree.Line(); line != variation.GameLine {
		c.Title = variationName(line)
		if played := tree.Record(variation.GameLine); len(played.Moves) > played.Given {
			back := boardscreen.Action{Label: lang.Text("analysis.return"), Do: s.returnToGame}
			c.Actions = []boardscreen.Action{s.variationsAction(), back, playItOut}
		}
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
	case len(s.advice.estimates) > 0 && value.Verdict == engine.Unknown:
		showGuesses(&c, &board, s.advice.estimates)
	default:
		c.Message = lang.Text("analysis.thinking")
	}
	return c
}

// showGuesses stars the engine's choice, calls it a guess, and draws the lines that are the reason for it.
func showGuesses(c *boardscreen.Content, board *board3d.Board, guesses []board3d.Cell) {
	reason := motif.Of(board, guesses[0])
	c.State.Hints = guesses[:1]
	c.State.Estimates = guesses
	c.State.Trace = reason.Lines
	c.State.Danger = reason.Defends()
	c.Message = words.Sentences(lang.Text("analysis.guess"), explain.Motif(reason, board.Turn()))
	if len(guesses) > 1 {
		c.Detail = cmp.Or(c.Detail, lang.Text("analysis.estimates"))
	}
}

func (s *Screen) variationsAction() boardscreen.Action {
	return boardscreen.Action{Label: lang.Text("analysis.variations"), Do: s.listVariations}
}

func (s *Screen) tools() [3]boardscreen.Action {
	return [3]boardscreen.Action{
		boardscreen.StepBack(s.back, s.kept.Tree.Shown() == 0),
		boardscreen.StepForward(s.next, s.kept.Tree.AtEnd()),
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
		{Label: lang.Text("analysis.board"), Icon: icon.Grid, Do: s.listBoards},
		{Label: lang.Text("analysis.earlier"), Icon: icon.List, Do: s.listEarlier},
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
