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

// editor is the "Set up" screen, on which marks are placed and removed freely.
// After each change it looks for a game that reaches the position.
type editor struct {
	*boardscreen.Screen
	diagram diagram.Diagram
	outcome *diagram.Outcome // nil while it is being worked out
	placing board3d.Square   // the mark that a tap places
	done    func(first board3d.Square, moves []board3d.Cell)
}

// newEditor returns an editor that starts from a position. If the player accepts
// what they have set up, it gives done a game that reaches it.
func newEditor(host boardscreen.Host, from *board3d.Board, done func(board3d.Square, []board3d.Cell)) *editor {
	e := &editor{diagram: diagram.Of(from), placing: board3d.X, done: done}
	e.Screen = boardscreen.New(host, e.toggle)
	return e
}

// Enter draws the diagram, and starts to check it.
func (e *editor) Enter() {
	e.setDiagram(e.diagram)
}

func (e *editor) setDiagram(d diagram.Diagram) {
	e.diagram = d
	e.outcome = nil
	e.draw()
	e.Work.Start(func(job jobs.Job) {
		outcome := d.Arrange()
		job.Deliver(func() {
			e.outcome = &outcome
			e.draw()
		})
	})
}

// toggle empties a square that has a mark, and marks one that is empty.
func (e *editor) toggle(cell board3d.Cell) {
	switch {
	case e.diagram.Shape.Closed(cell):
		e.Refuse(board3d.ErrClosed)
	case e.diagram.Marks[cell] != board3d.Blank:
		e.setDiagram(e.diagram.With(cell, board3d.Blank))
	default:
		e.Prefs.Play(sound.Move)
		e.setDiagram(e.diagram.With(cell, e.placing))
	}
}

func (e *editor) swapTurn() {
	swapped := e.diagram
	swapped.Turn = swapped.Turn.Other()
	e.setDiagram(swapped)
}

func (e *editor) clear() {
	empty := e.emptyBoard()
	e.setDiagram(diagram.Of(&empty))
}

func (e *editor) accept() {
	e.done(e.outcome.First, e.outcome.Moves)
}

func (e *editor) emptyBoard() board3d.Board {
	return board3d.NewBoard(e.diagram.Shape, board3d.X)
}

func (e *editor) draw() {
	e.Present(boardscreen.Content{
		Title:  lang.Text("analysis.set-up"),
		State:  boardview.State{Board: e.emptyBoard(), Diagram: e.diagram.Marks, Ghost: e.placing},
		Status: e.status(),
		Tools: [3]boardscreen.Action{
			e.markTool(board3d.X, icon.Cross),
			e.markTool(board3d.O, icon.Ring),
			{Label: lang.Text("action.cancel"), Icon: icon.Undo, Do: e.Nav.Pop},
		},
		More: []boardscreen.Action{{Label: lang.Text("set-up.clear"), Icon: icon.Bin, Do: e.clear}},
	})
}

// markTool returns the tool that makes taps place mark.
func (e *editor) markTool(mark board3d.Square, symbol icon.Icon) boardscreen.Action {
	return boardscreen.Action{
		Label: lang.Text("set-up.place", words.Mark(mark)),
		Icon:  symbol,
		On:    e.placing == mark,
		Do: func() {
			e.placing = mark
			e.draw()
		},
	}
}

func (e *editor) status() boardscreen.Status {
	reachable := e.outcome != nil && e.outcome.Obstacle == diagram.None
	// With unequal counts, the side that has fewer marks must be the one to move.
	eitherMayMove := e.diagram.Count(board3d.X) == e.diagram.Count(board3d.O)
	status := boardscreen.Status{
		Message: lang.Text("set-up.invite"),
		Actions: []boardscreen.Action{
			{Label: lang.Text("action.analyse"), Do: e.accept, Disabled: !reachable},
			{Label: lang.Text("set-up.turn"), Do: e.swapTurn, Disabled: !eitherMayMove},
		},
	}
	switch {
	case e.outcome == nil:
		status.Headline = lang.Text("analysis.thinking")
	case reachable:
		status.Headline = e.reachableText()
	default:
		status.Headline = lang.Text("set-up.impossible")
		status.Flagged = true
		status.Message = e.obstacleText()
	}
	return status
}

// reachableText says whose move it is in the position, or that its game is over.
func (e *editor) reachableText() string {
	board := board3d.NewBoard(e.diagram.Shape, e.outcome.First)
	for _, move := range e.outcome.Moves {
		board = board.After(move)
	}
	if board.Over() {
		return lang.Text("set-up.finished")
	}
	return lang.Text("set-up.possible", words.Mark(board.Turn()))
}

// obstacleText says why no game reaches the position.
func (e *editor) obstacleText() string {
	switch e.outcome.Obstacle {
	case diagram.Uneven:
		return lang.Text("set-up.uneven", lang.With{
			"X": lang.Number(e.diagram.Count(board3d.X)),
			"O": lang.Number(e.diagram.Count(board3d.O)),
		})
	case diagram.Unsupported:
		return lang.Text("set-up.unsupported", lang.With{"Square": words.Square(e.diagram.Shape, e.outcome.Cell)})
	case diagram.EndedEarlier:
		if e.outcome.Winner == board3d.Blank {
			return lang.Text("set-up.drawn-earlier")
		}
		return lang.Text("set-up.won-earlier", words.Mark(e.outcome.Winner))
	default:
		return lang.Text("set-up.no-order")
	}
}
