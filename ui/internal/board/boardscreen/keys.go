package boardscreen

import (
	"strconv"
	"unicode"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets"
)

// TypedKey moves the selection marker, or plays on the selected square.
// When it is nobody's turn to move here, Enter runs the main action instead.
func (s *Screen) TypedKey(event *fyne.KeyEvent) {
	// Digits are read as keys and not as characters, because only a key's repeats are held back by the guard.
	digit, err := strconv.Atoi(string(event.Name))
	if err == nil && (words.Upright(s.Shape()) || s.view.ShowsToy()) {
		s.typeColumn(digit)
		return
	}
	s.typed = 0
	enter := widgets.IsEnter(event)
	switch {
	case enter && s.enterRunsMainAction():
		s.shown.Actions[0].Do()
	case (enter || event.Name == fyne.KeySpace) && s.selection.cell != board3d.NoCell:
		s.onPlay(s.shown.State.Aimed(s.selection.cell))
	case s.shown.State.ByColumns():
		s.moveColumn(event.Name)
	case s.view.ShowsToy():
		s.moveSelection(event.Name, s.selection.stepPeg)
	case s.view.LevelsInRow():
		s.moveSelection(event.Name, s.selection.stepInRow)
	default:
		s.moveSelection(event.Name, s.selection.step)
	}
}

// typeColumn plays the column or peg that a digit names. Where it may have two digits, it only selects the one
// that has been typed so far, and Enter plays it.
func (s *Screen) typeColumn(digit int) {
	const mostWithOneDigit = 9
	columns := s.Shape().Columns()
	s.typed = 10*s.typed + digit
	if s.typed > columns {
		s.typed = digit
	}
	if s.typed < 1 || s.typed > columns {
		return
	}
	top := board3d.Cell(s.typed - 1)
	if columns > mostWithOneDigit {
		s.selection.cell = top
		s.showSelection()
		return
	}
	s.Unselect()
	s.onPlay(s.shown.State.Aimed(top))
}

// moveColumn is moveSelection for an upright frame, on which the marker moves only sideways.
func (s *Screen) moveColumn(key fyne.KeyName) {
	switch key {
	case fyne.KeyLeft:
		s.selection.stepColumn(-1)
	case fyne.KeyRight:
		s.selection.stepColumn(1)
	case fyne.KeyUp, fyne.KeyDown, fyne.KeyReturn, fyne.KeyEnter, fyne.KeySpace:
		s.selection.stepColumn(0) // makes the marker appear
	default:
		return
	}
	s.showSelection()
}

func (s *Screen) enterRunsMainAction() bool {
	awaitsMove := s.shown.State.Ghost != board3d.Blank
	return !awaitsMove && len(s.shown.Actions) > 0 && !s.shown.Actions[0].Disabled
}

// moveSelection answers a key. The arrows move the marker by calling step.
func (s *Screen) moveSelection(key fyne.KeyName, step func(rows, columns int)) {
	switch key {
	case fyne.KeyUp:
		step(-1, 0)
	case fyne.KeyDown:
		step(1, 0)
	case fyne.KeyLeft:
		step(0, -1)
	case fyne.KeyRight:
		step(0, 1)
	case fyne.KeyPageUp:
		s.selection.stepLevel(-1)
	case fyne.KeyPageDown:
		s.selection.stepLevel(1)
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeySpace:
		step(0, 0) // nothing is selected yet, so this makes the marker appear
	default:
		return
	}
	s.showSelection()
}

// showSelection draws the marker where the keys have put it, and makes Enter play there.
func (s *Screen) showSelection() {
	s.Nav.Unfocus()
	s.view.Select(s.selection.cell)
}

// TypedRune turns the cube with W, A, S and D, and resets it with 0.
func (s *Screen) TypedRune(r rune) {
	switch unicode.ToLower(r) {
	case 'a':
		s.view.Turn(-1, 0)
	case 'd':
		s.view.Turn(1, 0)
	case 'w':
		s.view.Turn(0, -1)
	case 's':
		s.view.Turn(0, 1)
	case '0':
		if s.typed == 0 { // or it is part of a peg's number
			s.view.ResetCube()
		}
	}
}
