package ui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/ui/internal/boardview"
	"tictactoe3d/ui/internal/kit"
)

// reviewScreen steps through a game with the coach's findings.
type reviewScreen struct {
	*table
	record game.Record
	boards []board3d.Board
	steps  []coach.Step // nil until the review is ready
	shown  int

	graph                 *graph
	previous, next, retry *kit.Button
}

func (a *app) showReview(record game.Record, done func()) {
	s := &reviewScreen{record: record, boards: record.Positions(), shown: len(record.Moves)}
	s.table = newTable(a, func(c board3d.Cell) { s.selectCell(c) })
	s.seatAt(record.Setup.Shape)
	s.graph = newGraph(s.goTo)
	s.strip = s.graph
	s.root.Objects = append(s.root.Objects, s.graph)
	s.previous, s.next = kit.NewButton("‹", func() { s.goTo(s.shown - 1) }), kit.NewButton("›", func() { s.goTo(s.shown + 1) })
	s.previous.Label, s.next.Label = "Previous move", "Next move"
	s.retry = kit.NewButton("Try from here", s.tryAgain)
	s.setButtons(s.previous, s.next, kit.NewButton("List", s.listMoves), s.retry, kit.NewPrimary("Done", done))
	a.show(s)
}

func (s *reviewScreen) enter() {
	if s.redraw(); s.steps != nil {
		return
	}
	record := s.record
	s.work.start(func(j job) {
		steps, err := coach.Review(j, record, func(done, total int) {
			j.deliver(func() { s.subtitle.SetText(fmt.Sprintf("Analysing… %d%%", 100*done/total)) })
		})
		if err == nil {
			j.deliver(func() {
				s.steps = steps
				s.redraw()
			})
		}
	})
}

func (s *reviewScreen) goTo(move int) {
	s.shown = max(0, min(move, len(s.boards)-1))
	s.redraw()
}

func (s *reviewScreen) redraw() {
	board := s.boards[s.shown]
	state, message := boardview.State{Board: board}, lastMove(&board)
	if s.shown == 0 {
		message = "The empty board."
	}
	s.title.SetText(fmt.Sprintf("Review: move %d of %d", s.shown, len(s.record.Moves)))
	if s.steps != nil {
		step := &s.steps[s.shown]
		s.subtitle.SetText(capitalised(coach.Outlook(&board, step.Value)) + " · " + count(s.flagged(), "move") + " flagged")
		if step.Fault != coach.Sound {
			state.Hints = []board3d.Cell{step.Better}
			message = fmt.Sprintf("%v's move %s.", board.Turn().Other(), step.Finding(func(c board3d.Cell) string {
				return "the star (" + board.Shape().CellName(c) + ")"
			}))
		}
	}
	s.view.Present(state)
	s.say(message)
	s.graph.set(s.steps, len(s.boards), s.shown)
	s.previous.SetEnabled(s.shown > 0)
	s.next.SetEnabled(s.shown < len(s.record.Moves))
}

func (s *reviewScreen) flagged() (moves int) {
	for i := range s.steps {
		if s.steps[i].Fault != coach.Sound {
			moves++
		}
	}
	return moves
}

// tryAgain plays on as practice: from before the move shown if that was a
// mistake or the last, and otherwise from after it.
func (s *reviewScreen) tryAgain() {
	from := s.shown
	if s.boards[from].Over() || (s.steps != nil && s.steps[from].Fault != coach.Sound) {
		from--
	}
	s.app.game.open(game.Record{Setup: s.record.Setup, Moves: s.record.Moves[:from]})
}

func (s *reviewScreen) shownGame() game.Record { return s.record }

func (s *reviewScreen) listMoves() {
	shape := s.record.Setup.Shape
	list := kit.Column(kit.Caption("Squares are given by " + wordFor(shape.Levels() > 1, "level, row and column.", "row and column.")))
	for i, c := range s.record.Moves {
		board := &s.boards[i+1]
		text := fmt.Sprintf("%d. %v %s", i+1, board.At(c), coordinates(shape, c))
		if s.steps != nil {
			step := &s.steps[i+1]
			text += " · " + coach.Outlook(board, step.Value)
			if step.Fault.Proved() {
				text += " · mistake"
			} else if step.Fault != coach.Sound {
				text += " · doubtful"
			}
		}
		button := kit.NewButton(text, s.app.closeThen(func() { s.goTo(i + 1) }))
		button.Alignment = widget.ButtonAlignLeading
		button.SetLit(i+1 == s.shown)
		list.Add(button)
	}
	s.app.openNotice("Moves", list)
}

func coordinates(shape *board3d.Shape, c board3d.Cell) string {
	p := shape.Point(c)
	if shape.Levels() > 1 {
		return fmt.Sprintf("%d,%d,%d", p.Level+1, p.Row+1, p.Column+1)
	}
	return fmt.Sprintf("%d,%d", p.Row+1, p.Column+1)
}

func (s *reviewScreen) typedKey(event *fyne.KeyEvent) {
	moves := map[fyne.KeyName]int{fyne.KeyLeft: s.shown - 1, fyne.KeyRight: s.shown + 1, fyne.KeyHome: 0, fyne.KeyEnd: len(s.boards)}
	if move, ok := moves[event.Name]; ok {
		s.goTo(move)
	}
}
