// Package analysis holds two screens: a board on which to try moves and see the
// value of each, and an editor in which to set up a position for it.
package analysis

import (
	"errors"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/game/store"
	"tictactoe3d/game/variation"
	"tictactoe3d/player/engine"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets"
)

// Needs is what the screen needs from the rest of the app.
type Needs struct {
	// Store keeps each analysis, and knows the level against which a position is played out.
	Store     *store.Store
	Knowledge *coach.Knowledge
	// EstimateLimits bounds the search for promising moves where nothing is
	// proved, and ValueLimits the search for the value of every move.
	EstimateLimits, ValueLimits engine.Limits
	// PlayOn continues a record as a game.
	PlayOn func(game.Record)
	// ShowLine demonstrates best play from a position, beginning with first.
	ShowLine func(from board3d.Board, first board3d.Cell)
	// Copy puts the screen's position on the clipboard.
	Copy func(*Screen)
}

// Screen is the analysis board.
type Screen struct {
	*boardscreen.Screen
	needs  Needs
	kept   store.Analysis
	try    board3d.Cell // to be played when the screen is first shown, or NoCell
	advice advice       // for the position shown
}

// advice is the moves that the coach recommends. At most one of its fields is
// set, and neither is until the coach has answered.
type advice struct {
	bestLine  []board3d.Cell // if the result is proved
	estimates []board3d.Cell // if it is not
}

// New returns the screen of an analysis. Unless try is NoCell, it is played as the next move.
func New(host boardscreen.Host, needs Needs, analysis store.Analysis, try board3d.Cell) *Screen {
	s := &Screen{needs: needs, kept: analysis, try: try}
	s.Screen = boardscreen.New(host, s.play)
	return s
}

// Record returns the game that leads to the position shown.
func (s *Screen) Record() game.Record { return s.kept.Tree.Position() }

// Tree returns the game with all its variations.
func (s *Screen) Tree() variation.Tree { return s.kept.Tree }

// Enter draws the position, and starts to analyse it.
func (s *Screen) Enter() {
	s.show(s.kept.Tree)
	if try := s.try; try != board3d.NoCell {
		s.try = board3d.NoCell
		s.play(try)
	}
}

// open turns to another analysis. The one that was shown is in the store already.
func (s *Screen) open(analysis store.Analysis) {
	s.kept = analysis
	s.Unselect()
	s.show(analysis.Tree)
}

// show is the way by which every change to the tree is saved and drawn.
func (s *Screen) show(tree variation.Tree) {
	s.kept.Tree = tree
	s.kept = s.needs.Store.KeepAnalysis(s.kept)
	s.analyse()
}

// analyse draws the position at once, and again whenever the search has found out more.
func (s *Screen) analyse() {
	s.advice = advice{}
	s.draw()

	board := s.Record().Board()
	s.Work.Start(func(job jobs.Job) {
		s.advise(job, board)
		s.needs.Knowledge.Study(job, board, s.needs.ValueLimits, func() { job.Deliver(s.draw) })
		s.advise(job, board) // the study may have proved the result
	})
}

// advise asks the coach for advice, and has it drawn. It runs off the UI goroutine.
func (s *Screen) advise(job jobs.Job, board board3d.Board) {
	found := advice{bestLine: s.needs.Knowledge.Line(job, board)}
	if found.bestLine == nil && !board.Over() {
		found.estimates = s.needs.Knowledge.Promising(job, board, s.needs.EstimateLimits)
	}
	job.Deliver(func() {
		s.advice = found
		s.draw()
	})
}

// TypedKey steps through the moves with Backspace, Home and End. The arrows are
// left to move the selection marker.
func (s *Screen) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyBackspace:
		s.back()
	case fyne.KeyHome:
		s.goTo(0)
	case fyne.KeyEnd:
		s.show(s.kept.Tree.Follow(s.kept.Tree.Line()))
	default:
		s.Screen.TypedKey(event)
	}
}

func (s *Screen) play(cell board3d.Cell) {
	tree, err := s.kept.Tree.Play(cell)
	switch {
	case errors.Is(err, variation.ErrFull):
		s.Nav.Ask(lang.Text("analysis.full"), widgets.Column(widgets.Paragraph(words.Error(err))),
			lang.Text("analysis.variations"), s.listVariations)
	case err != nil:
		s.Refuse(err)
	default:
		s.Prefs.Play(sound.Of(s.Shape()))
		s.show(tree)
	}
}

func (s *Screen) back()          { s.goTo(s.kept.Tree.Shown() - 1) }
func (s *Screen) next()          { s.goTo(s.kept.Tree.Shown() + 1) }
func (s *Screen) goTo(moves int) { s.show(s.kept.Tree.GoTo(moves)) }
func (s *Screen) returnToGame()  { s.show(s.kept.Tree.BackToGame()) }

func (s *Screen) showBestLine() {
	board := s.Record().Board()
	s.needs.ShowLine(board, s.needs.Knowledge.Best(board).Move)
}

// playItOut continues the position as a game in which the player has the side to
// move. The opponent is the game's own CPU, if it had one.
func (s *Screen) playItOut() {
	record := s.Record()
	board := record.Board()
	cpu := game.CPU(s.needs.Store.Level(board.Shape()))
	if record.Setup.AgainstCPU() {
		cpu = game.CPU(record.Setup.CPULevel())
	}
	person := game.Seat{}
	if board.Turn() == board3d.X {
		record.Setup.X, record.Setup.O = person, cpu
	} else {
		record.Setup.X, record.Setup.O = cpu, person
	}
	s.needs.PlayOn(record)
}

// openEditor lets the player rearrange the position. What they set up begins a new analysis.
func (s *Screen) openEditor() {
	record := s.Record()
	board := record.Board()
	s.Nav.Push(newEditor(s.Host, &board, func(first board3d.Square, moves []board3d.Cell) {
		setup := record.Setup
		setup.First = first
		s.kept = Of(s.needs.Store, game.Record{Setup: setup, Moves: moves, Given: len(moves)})
		s.Nav.Pop()
	}))
}
