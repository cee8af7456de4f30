// Package boardscreen holds what every screen with a board shares: the layout round
// the board, the selection marker, and the keys that control them.
package boardscreen

import (
	"cmp"
	"errors"
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets/menu"
	"tictactoe3d/ui/internal/widgets/nav"
	"tictactoe3d/ui/internal/widgets/portrait"
)

// ReplyPause is the minimum time before the CPU's move appears, so that the player notices it.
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
	// More returns the app's own actions, which every screen lists last under More.
	More func() []menu.Item
}

// Screen has every method of nav.Screen except Enter. A screen embeds it, adds Enter, and calls Present.
type Screen struct {
	Host
	Work *jobs.Worker // Leave stops it

	frame     *frame
	view      *boardview.View
	shown     Content
	said      string // the message given to Say, which replaces the Content's
	selection selection
	typed     int // the column number that is being typed, or 0
	onPlay    func(board3d.Cell)
}

// New returns a screen that calls onPlay with each square that the player chooses.
func New(host Host, onPlay func(board3d.Cell)) *Screen {
	s := &Screen{Host: host, Work: host.Queue.Worker(), onPlay: onPlay, selection: noSelection(board3d.Cube())}
	s.view = boardview.New(boardview.Host{
		Touch:    host.Nav.Touch,
		Now:      time.Now,
		Animated: host.Prefs.Animated,
		ShowCube: host.Prefs.ShowCube,
		OnPlay:   onPlay,
		OnSelect: s.selectCell,
	})
	s.frame = newFrame(host.Nav, s.view)
	for _, face := range s.faces() {
		face.Motion.Allowed = host.Prefs.Animated
	}
	return s
}

func (s *Screen) faces() []*portrait.Portrait {
	return []*portrait.Portrait{s.frame.players[0].face, s.frame.players[1].face, s.frame.card.opponent}
}

// Present changes what is shown.
func (s *Screen) Present(content Content) {
	if shape := content.State.Board.Shape(); shape != s.view.Shape() {
		s.selection = noSelection(shape)
	}
	if content.Moves.GoTo == nil {
		moves := content.Moves.Game.Moves
		content.Moves.GoTo = func(number int) { s.selectCell(moves[number-1]) }
	}
	// A message from Say stays until the position or the Content's own message changes.
	if content.Message != s.shown.Message || content.State.Board != s.shown.State.Board {
		s.said = ""
	}
	s.shown = content
	s.view.Present(content.State)
	s.Say(s.said)
}

// Say shows a message instead of the Content's own. An empty message restores the Content's.
func (s *Screen) Say(message string) {
	s.said = message
	content := s.shown
	content.Message = cmp.Or(message, content.Message)
	if message != "" {
		content.Praise = "" // on a short card it would hide the message
	}
	content.Moves.requested = s.frame.shown.Moves.requested
	content.app = ActionsOf(s.More()...)
	if message != "" && s.view.Crowded() && !s.view.ShowsToy() && s.view.Invites(s.selection.cell) {
		content.confirm = []Action{{Label: lang.Text("view.play-here"), Do: s.playSelected}}
	}
	s.frame.show(content)
}

// playSelected saves a finger from having to hit a small square twice.
func (s *Screen) playSelected() {
	cell := s.shown.State.Aimed(s.selection.cell)
	s.Unselect()
	s.onPlay(cell)
}

// Refuse says why a move was not played.
func (s *Screen) Refuse(err error) {
	s.Prefs.Play(sound.Refused)
	switch {
	case errors.Is(err, board3d.ErrTaken) && words.Upright(s.Shape()):
		s.Say(lang.Text("view.column-full"))
	case errors.Is(err, board3d.ErrTaken) && s.Shape().Rules().Gravity:
		s.Say(lang.Text("view.peg-full"))
	case errors.Is(err, board3d.ErrTaken):
		s.Say(lang.Text("view.taken"))
	case errors.Is(err, board3d.ErrClosed):
		s.Say(lang.Text("view.closed"))
	}
}

// Unselect removes the selection marker.
func (s *Screen) Unselect() { s.selectCell(board3d.NoCell) }

func (s *Screen) selectCell(c board3d.Cell) {
	s.typed = 0
	s.selection.cell = c
	s.view.Select(c)
	if s.Nav.Touch && s.view.Invites(c) {
		s.Say(s.tapAgainMessage(c))
	} else if s.said != "" {
		s.Say("")
	}
}

// tapAgainMessage tells a player with a touch screen how to play on the selected square.
func (s *Screen) tapAgainMessage(c board3d.Cell) string {
	message := lang.Text("view.tap-again", lang.With{"Square": words.Move(s.Shape(), c)})
	canZoom := s.view.Crowded() && !s.view.Zoomed() && !s.view.Swapped()
	if canZoom {
		return words.Sentences(message, lang.Text("view.pinch"))
	}
	return message
}

// Shape returns the board that is shown.
func (s *Screen) Shape() *board3d.Shape { return s.view.Shape() }

// Content returns the whole screen.
func (s *Screen) Content() fyne.CanvasObject { return s.frame.root }

// Leave stops the background work and any animation.
func (s *Screen) Leave() {
	s.Work.Stop()
	s.view.Rest()
	for _, face := range s.faces() {
		face.Motion.Finish()
	}
}
