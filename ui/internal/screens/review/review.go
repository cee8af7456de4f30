// Package review holds the two screens on which the coach explains a game.
// [Screen] steps through the moves with the coach's remarks, and opens on the
// move that decided the game. [Demo] plays out a line of best moves.
package review

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/player/engine"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/jobs"
)

// Needs is what the screen needs from the rest of the app.
type Needs struct {
	Knowledge *coach.Knowledge
	// PlayOn continues a record as a game.
	PlayOn func(game.Record)
	// ShowLine demonstrates best play from a position, beginning with first.
	ShowLine func(from board3d.Board, first board3d.Cell)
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
	strip  *moveStrip

	report  *coach.Report // nil until the coach has finished
	percent int           // of the coach's work that is done

	// These say what the player did while waiting for the report.
	stepped      bool // went to another move, which is then not taken away
	retryPending bool // asked to try again, which needs the decisive move
}

// New returns a review, which shows the game's last move until the coach has found the decisive one.
func New(host boardscreen.Host, needs Needs, record game.Record) *Screen {
	s := &Screen{needs: needs, record: record, boards: record.Positions(), shown: len(record.Moves)}
	s.Screen = boardscreen.New(host, s.analyseMove)
	s.strip = newMoveStrip(s.goTo)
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
		report, err := s.needs.Knowledge.Review(job, s.record, func(done, total int) {
			job.Deliver(func() { s.showProgress(done, total) })
		})
		if err == nil { // it fails only if the player has left
			job.Deliver(func() { s.showReport(&report) })
		}
	})
}

func (s *Screen) showProgress(done, total int) {
	s.percent = 100 * done / total
	s.draw()
}

func (s *Screen) showReport(report *coach.Report) {
	s.report = report
	if report.Decisive > 0 && !s.stepped {
		s.shown = report.Decisive
	}
	s.draw()
	if s.retryPending {
		s.tryAgain()
	}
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
func (s *Screen) remark() *coach.Remark {
	if s.report == nil || s.report.Remarks[s.shown].Kind == coach.Unremarkable {
		return nil
	}
	return &s.report.Remarks[s.shown]
}

// tryAgain continues the game from an earlier position. At the end of the game
// that position depends on the report, so it may have to wait for one.
func (s *Screen) tryAgain() {
	s.retryPending = s.report == nil && s.atGameOver()
	if s.retryPending {
		return
	}
	s.needs.PlayOn(game.Record{Setup: s.record.Setup, Moves: s.record.Moves[:s.movesToKeep()]})
}

// movesToKeep returns how many of the game's moves another try starts from.
func (s *Screen) movesToKeep() int {
	switch {
	case s.remark() != nil: // the move shown is the one to replace
		return s.shown - 1
	case s.atGameOver() && s.report.Decisive > 0:
		return s.report.Decisive - 1
	case s.boards[s.shown].Over(): // there has to be a move left to play
		return s.shown - 1
	default:
		return s.shown
	}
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
	case remark != nil && remark.Reply != board3d.NoCell: // how the move is punished
		return board, remark.Reply, true
	case remark != nil && remark.Flag != coach.NoFlag: // what should have been played
		return s.boards[s.shown-1], remark.Better.Move, true
	case s.report == nil || board.Over() || s.needs.Knowledge.Value(board).Verdict == engine.Unknown:
		return board, board3d.NoCell, false
	default:
		return board, s.needs.Knowledge.Best(board).Move, true
	}
}
