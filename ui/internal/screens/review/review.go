// Package review holds the two screens on which the coach explains a game.
// [Screen] shows it as a graph, and steps through its moves with the coach's
// remarks. [Demo] plays out a line of best moves.
package review

import (
	"cmp"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/game/course"
	gamereview "tictactoe3d/game/review"
	"tictactoe3d/player/engine"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/text/explain"
)

// Needs is what the screen needs from the rest of the app.
type Needs struct {
	Knowledge *coach.Knowledge
	// PlayOn continues a record as a game.
	PlayOn func(game.Record)
	// Start begins a new game that counts.
	Start func(game.Setup, game.People)
	// ShowLine demonstrates best play from a position, beginning with first.
	ShowLine func(from board3d.Board, first board3d.Cell)
	// Teach opens a lesson, from which Back returns here.
	Teach func(course.Lesson)
	// Analyse opens the analysis of the game after shown moves. Unless try is
	// NoCell, it is played as the next move.
	Analyse func(record game.Record, shown int, try board3d.Cell)
}

// Screen is the review of one game. Moves are numbered from 1, and move 0 stands
// for the empty board.
type Screen struct {
	*boardscreen.Screen
	needs  Needs
	record game.Record
	boards []board3d.Board // the position after each move
	shown  int             // the move whose position is on the board
	reader board3d.Square  // the side that the review calls "you", or Blank
	graph  *graph

	steps  []gamereview.Step  // the chances so far
	report *gamereview.Report // nil until the coach has finished

	// These say what the player did while waiting for the report.
	stepped      bool // went to another move, which is then not taken away
	retryPending bool // asked to try again, which needs the report
}

// New returns a review, which shows the game's last move until the coach has finished.
func New(host boardscreen.Host, needs Needs, record game.Record) *Screen {
	s := &Screen{needs: needs, record: record, boards: record.Positions(), shown: len(record.Moves)}
	s.Screen = boardscreen.New(host, s.analyseMove)
	s.reader = explain.Reader(record)
	s.graph = newGraph(s.goTo)
	return s
}

// Record returns the game under review.
func (s *Screen) Record() game.Record {
	return s.record
}

// Enter draws the review, and asks the coach for the report if there is none yet.
func (s *Screen) Enter() {
	s.draw()
	if s.report != nil {
		return
	}
	s.Work.Start(func(job jobs.Job) {
		sketch := func(steps []gamereview.Step) {
			job.Deliver(func() {
				s.steps = steps
				s.draw()
			})
		}
		report, err := gamereview.Game(job, s.needs.Knowledge, s.record, gamereview.Prompt(), sketch)
		if err == nil { // it fails only if the player has left
			job.Deliver(func() { s.showReport(&report) })
		}
	})
}

// showReport goes to the move that decided the game, or for a reader who has won to their finest.
func (s *Screen) showReport(report *gamereview.Report) {
	s.report = report
	s.steps = report.Steps
	if !s.stepped {
		s.shown = cmp.Or(report.Decisive, s.shown)
		if !s.readerLost() {
			s.shown = cmp.Or(report.Praise[s.reader].Move, s.shown)
		}
	}
	s.draw()
	if s.retryPending {
		s.retryPending = false
		s.retry().Do()
	}
}

func (s *Screen) readerLost() bool {
	winner, _ := s.record.Result()
	return winner != board3d.Blank && s.reader == winner.Other()
}

// praise returns the praise of a move, if a person made it and it has any.
func (s *Screen) praise(move int) (gamereview.Praise, bool) {
	mover := s.boards[move].Turn().Other()
	if s.report == nil || move == 0 || s.record.Setup.Seat(mover).CPU {
		return gamereview.Praise{}, false
	}
	praise := s.report.Praise[mover]
	return praise, praise.Move == move
}

// TypedKey steps through the game with the left and right arrows, Home and End.
func (s *Screen) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyLeft:
		s.back()
	case fyne.KeyRight:
		s.next()
	case fyne.KeyHome:
		s.goTo(0)
	case fyne.KeyEnd:
		s.goTo(s.lastMove())
	}
}

func (s *Screen) back() { s.goTo(s.shown - 1) }
func (s *Screen) next() { s.goTo(s.shown + 1) }

// goTo shows a move, or the nearest that there is.
func (s *Screen) goTo(move int) {
	s.shown = max(0, min(move, s.lastMove()))
	s.stepped = true
	s.retryPending = false
	s.draw()
}

func (s *Screen) lastMove() int {
	return len(s.record.Moves)
}

// atGameOver reports whether the game is finished, and its last move is shown.
func (s *Screen) atGameOver() bool {
	_, over := s.record.Result()
	return over && s.shown == s.lastMove()
}

// remark returns the coach's remark on the move shown, or nil if there is none.
func (s *Screen) remark() *gamereview.Remark {
	if s.report == nil || s.report.Remarks[s.shown].Kind == gamereview.Unremarkable {
		return nil
	}
	return &s.report.Remarks[s.shown]
}

// analyseMove opens the analysis with a move on the square that was tapped. The
// move that the coach recommends replaces the move shown, and any other follows it.
func (s *Screen) analyseMove(cell board3d.Cell) {
	from := s.shown
	if remark := s.remark(); remark != nil && remark.Better.Move == cell {
		from--
	}
	if s.boards[from].Check(cell) == nil {
		s.needs.Analyse(s.record, from, cell)
	}
}

func (s *Screen) analysePosition() {
	s.needs.Analyse(s.record, s.shown, board3d.NoCell)
}

// lineToShow returns where "Show me" starts and its first move, or false if
// nothing is proved that it could show.
func (s *Screen) lineToShow() (from board3d.Board, first board3d.Cell, ok bool) {
	board := s.boards[s.shown]
	remark := s.remark()
	switch {
	case remark != nil && remark.Kind == gamereview.SeemsWeak:
		return board, board3d.NoCell, false
	case remark != nil && remark.Reply != board3d.NoCell: // how the move is punished
		return board, remark.Reply, true
	case remark != nil && remark.Flag != gamereview.NoFlag: // what should have been played
		return s.boards[s.shown-1], remark.Better.Move, true
	case s.report == nil || board.Over() || s.needs.Knowledge.Value(board).Verdict == engine.Unknown:
		return board, board3d.NoCell, false
	default:
		return board, s.needs.Knowledge.Best(board).Move, true
	}
}
