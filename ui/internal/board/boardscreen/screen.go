// Package boardscreen is what the screens that show a board share: the layout
// round the board, the selection marker, and the keys that work them.
package boardscreen

import (
	"cmp"
	"errors"
	"time"
	"unicode"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/nav"
)

// ReplyPause is the least time before the CPU's move appears, so that it is seen.
const ReplyPause = 500 * time.Millisecond

// Prefs are the settings that a board obeys.
type Prefs interface {
	Animated() bool
	ShowCube() bool
	Play(sound.Effect)
}

// Host is what a board screen needs from the window.
type Host struct {
	Nav   *nav.Navigator
	Queue *jobs.Queue
	Prefs Prefs
}

// Screen is a nav.Screen but for Enter. A screen embeds it, and calls Present.
type Screen struct {
	Host
	Work *jobs.Worker // stopped on leaving

	frame     *frame
	view      *boardview.View
	shown     Content
	said      string
	selection selection
	onPlay    func(board3d.Cell)
}

// New returns a screen that calls onPlay with each square that is chosen.
func New(host Host, onPlay func(board3d.Cell)) *Screen {
	s := &Screen{Host: host, Work: host.Queue.Worker(), onPlay: onPlay, selection: noSelection(board3d.Cube())}
	s.view = boardview.New(boardview.Host{
		Touch: host.Nav.Touch, Now: time.Now, Animated: host.Prefs.Animated, ShowCube: host.Prefs.ShowCube,
		OnPlay: onPlay, OnSelect: s.selectCell,
	})
	s.frame = newFrame(host.Nav, s.view)
	return s
}

// Present changes what is shown.
func (s *Screen) Present(content Content) {
	if shape := content.State.Board.Shape(); shape != s.view.Shape() {
		s.selection = noSelection(shape)
	}
	if moves := content.Moves.Game.Moves; content.Moves.GoTo == nil {
		content.Moves.GoTo = func(number int) { s.selectCell(moves[number-1]) }
	}
	// What was said stands until the screen has something new to say.
	if content.Message != s.shown.Message || content.State.Board != s.shown.State.Board {
		s.said = ""
	}
	s.shown = content
	s.view.Present(content.State)
	s.Say(s.said)
}

// Say puts a message in place of the Content's own, or for "" takes it away.
func (s *Screen) Say(message string) {
	content := s.shown
	s.said, content.Message = message, cmp.Or(message, content.Message)
	s.frame.show(content)
}

// Refuse says why a move was not played.
func (s *Screen) Refuse(err error) {
	s.Prefs.Play(sound.Refused)
	switch {
	case errors.Is(err, board3d.ErrTaken) && s.Shape().Rules().Gravity:
		s.Say(lang.Text("view.column-full"))
	case errors.Is(err, board3d.ErrTaken):
		s.Say(lang.Text("view.taken"))
	case errors.Is(err, board3d.ErrClosed):
		s.Say(lang.Text("view.closed"))
	}
}

// Unselect puts the selection marker away.
func (s *Screen) Unselect() { s.selectCell(board3d.NoCell) }

func (s *Screen) selectCell(c board3d.Cell) {
	s.selection.cell = c
	s.view.Select(c)
	if s.Nav.Touch && s.view.Invites(c) {
		mayZoom := s.view.Crowded() && !s.view.Zoomed() && !s.view.Swapped()
		s.Say(words.Sentences(lang.Text("view.tap-again", lang.With{"Square": words.Square(s.Shape(), c)}), words.If(mayZoom, lang.Text("view.pinch"), "")))
	} else if s.said != "" {
		s.Say("")
	}
}

// Shape returns the board that is shown.
func (s *Screen) Shape() *board3d.Shape { return s.view.Shape() }

// Content returns the whole screen.
func (s *Screen) Content() fyne.CanvasObject { return s.frame.root }

// Leave stops the work and any movement.
func (s *Screen) Leave() {
	s.Work.Stop()
	s.view.Rest()
}

// TypedKey moves the selection marker, or plays where it stands. Where the
// board invites no move, Enter takes the main action.
func (s *Screen) TypedKey(event *fyne.KeyEvent) {
	arrows := map[fyne.KeyName][2]int{fyne.KeyUp: {-1, 0}, fyne.KeyDown: {1, 0}, fyne.KeyLeft: {0, -1}, fyne.KeyRight: {0, 1}}
	step, isArrow := arrows[event.Name]
	placing := widgets.IsEnter(event) || event.Name == fyne.KeySpace
	switch {
	case widgets.IsEnter(event) && s.shown.State.Ghost == board3d.Blank && len(s.shown.Actions) > 0 && !s.shown.Actions[0].Disabled:
		s.shown.Actions[0].Do()
		return
	case placing && s.selection.cell != board3d.NoCell:
		s.onPlay(s.shown.State.Aimed(s.selection.cell))
		return
	case isArrow || placing:
		s.selection.step(step[0], step[1], s.view.LevelsAcross())
	case event.Name == fyne.KeyPageUp:
		s.selection.stepLevel(-1)
	case event.Name == fyne.KeyPageDown:
		s.selection.stepLevel(1)
	default:
		return
	}
	s.Nav.Unfocus()
	s.view.Select(s.selection.cell)
}

// TypedRune turns the cube.
func (s *Screen) TypedRune(r rune) {
	turns := map[rune][2]int{'a': {-1, 0}, 'd': {1, 0}, 'w': {0, -1}, 's': {0, 1}}
	if turn, ok := turns[unicode.ToLower(r)]; ok {
		s.view.Turn(turn[0], turn[1])
	} else if r == '0' {
		s.view.ResetCube()
	}
}
