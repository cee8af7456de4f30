// Package twodevices is the screen of a game between two devices, for its host
// and for a guest, and the dialog that joins one. It offers no help, and no copy
// of the game to take to the coach, until the game is over.
package twodevices

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/match"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/remote"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets"
)

// Needs is what the screen is given.
type Needs struct {
	Seat  remote.Seat
	First remote.View // drawn until the seat gives one
	// Links is nil for a guest. With Waiting, nobody has opened one yet.
	Links   Links
	Waiting bool

	Trouble    func() error // with saving
	AskName    func(now string, rename func(string))
	ShowReview func(game.Record)
	End        func() // forgets the game, and leaves the screen
}

// Screen draws a seat's views, and turns input into its commands.
type Screen struct {
	*boardscreen.Screen
	needs      Needs
	view       remote.View
	root       *fyne.Container
	invitation *invitation // nil unless it is shown
}

// New returns the screen, on the invitation if the friend still needs the link.
func New(host boardscreen.Host, needs Needs) *Screen {
	s := &Screen{needs: needs, view: needs.First}
	s.Screen = boardscreen.New(host, s.play)
	s.root = container.NewStack(s.Screen.Content())
	if needs.Links != nil && (needs.Waiting || needs.Links.Moved()) {
		s.invite()
	}
	return s
}

// Content returns the board or the invitation.
func (s *Screen) Content() fyne.CanvasObject { return s.root }

// Enter watches the game. Until Leave, the other player sees this one as present.
func (s *Screen) Enter() {
	s.Update()
	seat := s.needs.Seat
	s.Work.Start(func(job jobs.Job) {
		seat.Watch(job, func(view remote.View) { job.Deliver(func() { s.see(view) }) })
	})
}

// Reword makes the invitation again, if it is shown.
func (s *Screen) Reword() {
	if s.invitation != nil {
		s.invite()
	}
}

// TypedKey gives the key to whichever is shown.
func (s *Screen) TypedKey(event *fyne.KeyEvent) {
	if s.invitation != nil {
		s.invitation.TypedKey(event)
	} else {
		s.Screen.TypedKey(event)
	}
}

func (s *Screen) see(view remote.View) {
	before := s.view
	s.view = view
	switch {
	case view.Game.Ticket != before.Game.Ticket:
		s.Unselect()
	case len(view.Game.Moves) > len(before.Game.Moves) || view.Game.Resigned != before.Game.Resigned:
		s.Prefs.Play(effectOf(view))
	}
	if before.Away && !view.Away {
		s.Arrived()
	}
	s.Update()
}

func effectOf(view remote.View) sound.Effect {
	switch winner, over := view.Game.Result(); {
	case !over:
		return sound.Of(view.Game.Setup.Shape)
	case winner == board3d.Blank:
		return sound.Draw
	case winner == view.You:
		return sound.Win
	}
	return sound.Loss
}

// Arrived puts the invitation away, as the friend has opened the link.
func (s *Screen) Arrived() {
	s.needs.Waiting = false
	if s.invitation != nil {
		s.invitation = nil
		s.show(s.Screen.Content())
	}
}

func (s *Screen) invite() {
	lead, leave := words.If(s.needs.Links.Moved() && s.view.Away, lang.Text("friend.moved"), lang.Text("friend.same-link")), widgets.NewButton(lang.Text("friend.back"), s.Arrived)
	if s.needs.Waiting {
		lead, leave = lang.Text("friend.waiting"), widgets.NewButton(lang.Text("friend.withdraw"), s.needs.End)
	}
	s.invitation = newInvitation(s.Nav, s.needs.Links, lead, leave)
	s.show(s.invitation.Content())
}

func (s *Screen) show(content fyne.CanvasObject) {
	s.Nav.Unfocus()
	s.root.Objects = []fyne.CanvasObject{content}
	s.root.Refresh()
}

func (s *Screen) play(c board3d.Cell) {
	board := s.view.Game.Board()
	switch _, over := s.view.Game.Result(); {
	case over:
	case board.Check(c) != nil:
		s.Refuse(board.Check(c))
	case board.Turn() != s.view.You:
		s.Refuse(match.ErrNotYourTurn)
		s.Say(s.narrator().OfFriend("friend.wait"))
	default:
		s.send(remote.Command{Verb: remote.Move, Ticket: s.view.Game.Ticket, Square: c, Ply: board.Played()})
	}
}

// send passes over a refusal, which means that a newer view is on its way.
func (s *Screen) send(command remote.Command) {
	worker, seat := s.Queue.Worker(), s.needs.Seat
	worker.Start(func(job jobs.Job) {
		err := seat.Send(job, command)
		job.Deliver(func() {
			if worker.Stop(); errors.Is(err, remote.ErrUnreachable) {
				s.Refuse(err)
				s.Say(lang.Text("friend.not-sent"))
			}
		})
	})
}

func (s *Screen) resign() {
	command := remote.Command{Verb: remote.Resign, Ticket: s.view.Game.Ticket}
	s.Nav.Confirm(lang.Text("play.give-up"), words.Sentences(lang.Text("play.your-loss"), lang.Text("play.is-scored")), lang.Text("action.resign"), func() { s.send(command) })
}

func (s *Screen) playAgain() { s.send(remote.Command{Verb: remote.Again, Ticket: s.view.Game.Ticket}) }

// Rename asks for this player's name.
func (s *Screen) Rename() {
	s.needs.AskName(s.view.Names.Of(s.view.You), func(name string) { s.send(remote.Command{Verb: remote.Rename, Name: remote.Name(name)}) })
}

func (s *Screen) end() {
	s.Nav.Confirm(lang.Text("friend.ask-close"), words.If(s.needs.Links != nil, lang.Text("friend.close-as-host"), lang.Text("friend.close-as-guest")), lang.Text("friend.close-it"), s.needs.End)
}
