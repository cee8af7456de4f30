// Package analysis holds two screens: a board on which to try moves and see the
// value of each, and an editor in which to set up a position for it.
package analysis

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/game/puzzle"
	"tictactoe3d/player"
	"tictactoe3d/player/engine"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets"
)

// Needs is what the screen needs from the rest of the app.
type Needs struct {
	Knowledge *coach.Knowledge
	// EstimateLimits bounds the search for promising moves where nothing is
	// proved, and ValueLimits the search for the value of every move.
	EstimateLimits, ValueLimits engine.Limits
	// Level returns the level of the CPU against which a position is played out.
	Level func(*board3d.Shape) player.Level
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
	needs     Needs
	variation variation
	advice    advice // for the position shown
}

// advice is the moves that the coach recommends. At most one of its fields is
// set, and neither is until the coach has answered.
type advice struct {
	bestLine  []board3d.Cell // if the result is proved
	estimates []board3d.Cell // if it is not
}

// New returns the analysis of a game after shown moves. Unless try is NoCell,
// it is played as the next move.
func New(host boardscreen.Host, needs Needs, record game.Record, shown int, try board3d.Cell) *Screen {
	s := &Screen{needs: needs, variation: newVariation(record, shown)}
	s.Screen = boardscreen.New(host, s.play)
	if try != board3d.NoCell {
		s.variation.play(try)
	}
	return s
}

// Record returns the game that leads to the position shown.
func (s *Screen) Record() game.Record {
	return s.variation.recordOf(s.variation.shown)
}

// Enter draws the position, and starts to analyse it.
func (s *Screen) Enter() {
	s.analyse()
}

// analyse draws the position at once, and again whenever the search has found out more.
func (s *Screen) analyse() {
	s.advice = advice{}
	s.draw()

	board := s.variation.board()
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
		s.goTo(len(s.variation.moves))
	default:
		s.Screen.TypedKey(event)
	}
}

func (s *Screen) play(cell board3d.Cell) {
	board := s.variation.board()
	if err := board.Check(cell); err != nil {
		s.Refuse(err)
		return
	}
	s.Prefs.Play(sound.Of(board.Shape()))
	s.variation.play(cell)
	s.analyse()
}

func (s *Screen) back() { s.goTo(s.variation.shown - 1) }
func (s *Screen) next() { s.goTo(s.variation.shown + 1) }

// goTo shows the position after so many moves, or the nearest that there is.
func (s *Screen) goTo(moves int) {
	s.variation.shown = max(0, min(moves, len(s.variation.moves)))
	s.analyse()
}

func (s *Screen) returnToGame() {
	s.variation.returnToGame()
	s.analyse()
}

func (s *Screen) showBestLine() {
	board := s.variation.board()
	s.needs.ShowLine(board, s.needs.Knowledge.Best(board).Move)
}

// playItOut continues the position as a game in which the player has the side to
// move. The opponent is the game's own CPU, if it had one.
func (s *Screen) playItOut() {
	record := s.Record()
	board := record.Board()
	cpu := game.CPU(s.needs.Level(board.Shape()))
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

// openEditor lets the player rearrange the position. What they set up replaces the game.
func (s *Screen) openEditor() {
	board := s.variation.board()
	s.Nav.Push(newEditor(s.Host, &board, func(first board3d.Square, moves []board3d.Cell) {
		setup := s.variation.setup
		setup.First = first
		s.variation = newVariation(game.Record{Setup: setup, Moves: moves, Given: len(moves)}, len(moves))
		s.Nav.Pop()
	}))
}

// askBoard offers the boards that have tiles in New Game. Any other board can be
// analysed from a game that was played on it.
func (s *Screen) askBoard() {
	const buttonHeight = 60
	shapes := []*board3d.Shape{board3d.Flat()}
	for _, track := range puzzle.Tracks() {
		shapes = append(shapes, track.Shape)
	}
	list := widgets.Beside()
	for _, shape := range shapes {
		list.Add(widgets.New(&widgets.Button{
			Picture:  boardview.Picture(board3d.NewBoard(shape, board3d.X)),
			Text:     words.Board(shape),
			Form:     widgets.Strip,
			Height:   buttonHeight,
			OnTapped: s.Nav.CloseThen(func() { s.startEmpty(shape) }),
		}))
	}
	s.Nav.Notice(lang.Text("analysis.board"), list)
}

func (s *Screen) startEmpty(shape *board3d.Shape) {
	s.variation = newVariation(game.Record{Setup: game.Setup{Shape: shape, First: board3d.X}}, 0)
	s.Unselect()
	s.analyse()
}
