package analysis

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game/diagram"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets/icon"
)

// setUp is the screen on which marks are placed and removed freely.
type setUp struct {
	*boardscreen.Screen
	diagram diagram.Diagram
	outcome *diagram.Outcome // nil while it is being worked out
	placing board3d.Square
	done    func(first board3d.Square, moves []board3d.Cell)
}

func newSetUp(host boardscreen.Host, from *board3d.Board, done func(board3d.Square, []board3d.Cell)) *setUp {
	s := &setUp{diagram: diagram.Of(from), placing: board3d.X, done: done}
	s.Screen = boardscreen.New(host, s.toggle)
	return s
}

func (s *setUp) Enter() { s.change(s.diagram) }

func (s *setUp) change(d diagram.Diagram) {
	s.diagram, s.outcome = d, nil
	s.draw()
	s.Work.Start(func(j jobs.Job) {
		outcome := d.Arrange()
		j.Deliver(func() {
			s.outcome = &outcome
			s.draw()
		})
	})
}

func (s *setUp) toggle(c board3d.Cell) {
	switch {
	case s.diagram.Shape.Closed(c):
		s.Refuse(board3d.ErrClosed)
	case s.diagram.Marks[c] != board3d.Blank:
		s.change(s.diagram.With(c, board3d.Blank))
	default:
		s.Prefs.Play(sound.Move)
		s.change(s.diagram.With(c, s.placing))
	}
}

func (s *setUp) draw() {
	d, empty := s.diagram, board3d.NewBoard(s.diagram.Shape, board3d.X)
	x, o := d.Count(board3d.X), d.Count(board3d.O)
	choose := func(mark board3d.Square, symbol icon.Icon) boardscreen.Action {
		return boardscreen.Action{Label: lang.Text("set-up.place", words.Mark(mark)), Icon: symbol, On: s.placing == mark, Do: func() {
			s.placing = mark
			s.draw()
		}}
	}
	c := boardscreen.Content{
		State: boardview.State{Board: empty, Diagram: d.Marks, Ghost: s.placing}, Title: lang.Text("analysis.set-up"),
		Status: boardscreen.Status{Headline: lang.Text("analysis.thinking"), Message: lang.Text("set-up.invite"), Actions: []boardscreen.Action{
			{Label: lang.Text("action.analyse"), Do: func() { s.done(s.outcome.First, s.outcome.Moves) }, Disabled: s.outcome == nil || s.outcome.Obstacle != diagram.None},
			{Label: lang.Text("set-up.turn"), Do: func() { d.Turn = d.Turn.Other(); s.change(d) }, Disabled: x != o},
		}},
		Tools: [...]boardscreen.Action{choose(board3d.X, icon.Cross), choose(board3d.O, icon.Ring), {Label: lang.Text("action.cancel"), Icon: icon.Undo, Do: s.Nav.Pop}},
		More:  []boardscreen.Action{{Label: lang.Text("set-up.clear"), Icon: icon.Bin, Do: func() { s.change(diagram.Of(&empty)) }}},
	}
	switch outcome := s.outcome; {
	case outcome == nil:
	case outcome.Obstacle != diagram.None:
		c.Headline, c.Flagged, c.Message = lang.Text("set-up.impossible"), true, obstacle(d, outcome)
	default:
		board := board3d.NewBoard(d.Shape, outcome.First)
		for _, move := range outcome.Moves {
			board = board.After(move)
		}
		c.Headline = lang.Text(words.If(board.Over(), "set-up.finished", "set-up.possible"), words.Mark(board.Turn()))
	}
	s.Present(c)
}

func obstacle(d diagram.Diagram, outcome *diagram.Outcome) string {
	switch outcome.Obstacle {
	case diagram.Uneven:
		return lang.Text("set-up.uneven", lang.With{"X": lang.Number(d.Count(board3d.X)), "O": lang.Number(d.Count(board3d.O))})
	case diagram.Unsupported:
		return lang.Text("set-up.unsupported", lang.With{"Square": words.Square(d.Shape, outcome.Cell)})
	case diagram.EndedEarlier:
		return lang.Text(words.If(outcome.Winner == board3d.Blank, "set-up.drawn-earlier", "set-up.won-earlier"), words.Mark(outcome.Winner))
	}
	return lang.Text("set-up.no-order")
}
