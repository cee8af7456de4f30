// Package twodevices is the screen of a game between two devices, for its host
// and for a guest, and the dialog that joins one. To keep the game fair, the
// screen offers no help and no copy of the moves until the game is over.
package twodevices

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/remote"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/widgets"
)

// Needs is what the screen needs from the rest of the app.
type Needs struct {
	// Seat is this player's connection to the game.
	Seat remote.Seat
	// InitialView is the view that is drawn until the seat reports one.
	InitialView remote.View
	// Links makes the friend's link. It is nil for a guest.
	Links Links
	// Waiting says that the friend has not yet opened the link.
	Waiting bool

	// SaveError returns the reason why the game is not being saved, or nil.
	SaveError func() error
	// AskPlayer calls chosen if the person chooses or renames a player.
	AskPlayer  func(chosen func(game.Person))
	ShowReview func(game.Record)
	// End forgets the game, and leaves the screen.
	End func()
}

// Screen draws the views that a seat reports, and sends it the player's commands.
type Screen struct {
	*boardscreen.Screen
	needs      Needs
	view       remote.View     // the latest
	sent       remote.Command  // the latest move, until the host fails to take it
	root       *fyne.Container // holds either the board or the invitation
	invitation *invitation     // nil while the board is shown
}

// New returns the screen. A host sees the invitation first if the friend still needs the link.
func New(host boardscreen.Host, needs Needs) *Screen {
	s := &Screen{needs: needs, view: needs.InitialView}
	s.Screen = boardscreen.New(host, s.play)
	s.root = container.NewStack(s.Screen.Content())
	if s.isHost() && (needs.Waiting || needs.Links.LinksChanged()) {
		s.invite()
	}
	return s
}

func (s *Screen) isHost() bool {
	return s.needs.Links != nil
}

// Content returns the container of the board or the invitation.
func (s *Screen) Content() fyne.CanvasObject {
	return s.root
}

// Enter starts to watch the game. Until Leave, the other player sees this one as present.
func (s *Screen) Enter() {
	s.Update()
	seat := s.needs.Seat
	s.Work.Start(func(job jobs.Job) {
		seat.Watch(job, func(view remote.View) {
			job.Deliver(func() { s.receive(view) })
		})
	})
}

// Reword rebuilds the invitation in the current language, if it is shown.
func (s *Screen) Reword() {
	if s.invitation != nil {
		s.invite()
	}
}

// TypedKey gives the key to the board or the invitation, whichever is shown.
func (s *Screen) TypedKey(event *fyne.KeyEvent) {
	if s.invitation != nil {
		s.invitation.TypedKey(event)
	} else {
		s.Screen.TypedKey(event)
	}
}

// receive shows a new view, with a sound if the game has moved on.
func (s *Screen) receive(view remote.View) {
	before := s.view
	s.view = view

	anotherGame := view.Record.ID != before.Record.ID
	moved := len(view.Record.Moves) > len(before.Record.Moves)
	resigned := view.Record.Resigned != before.Record.Resigned
	switch {
	case anotherGame:
		s.Unselect()
	case moved || resigned:
		s.Prefs.Play(soundOf(view))
	}
	if before.Away && !view.Away {
		s.Arrived()
	}
	s.Update()
}

// soundOf returns the sound of the latest move, or of the result if the game is over.
func soundOf(view remote.View) sound.Effect {
	winner, over := view.Record.Result()
	switch {
	case !over:
		return sound.Of(view.Record.Setup.Shape)
	case winner == board3d.Blank:
		return sound.Draw
	case winner == view.You:
		return sound.Win
	default:
		return sound.Loss
	}
}

// Arrived replaces the invitation with the board, as the friend has opened the link.
func (s *Screen) Arrived() {
	s.needs.Waiting = false
	if s.invitation != nil {
		s.invitation = nil
		s.show(s.Screen.Content())
	}
}

// LinkMoved shows the new link, as the device's address has changed. If the old address is back, so is the board.
func (s *Screen) LinkMoved() {
	switch {
	case !s.needs.Waiting && !s.needs.Links.LinksChanged():
		s.Arrived()
	case s.invitation != nil || !isLocalOnly(s.needs.Links): // A link that nobody can open is not worth the board.
		s.invite()
	}
}

// invite replaces the board with the invitation.
func (s *Screen) invite() {
	intro := lang.Text("friend.same-link")
	leave := widgets.NewButton(lang.Text("friend.back"), s.Arrived)
	switch {
	case s.needs.Waiting:
		intro = lang.Text("friend.waiting")
		leave = widgets.NewButton(lang.Text("friend.withdraw"), s.needs.End)
	case s.needs.Links.LinksChanged():
		intro = lang.Text("friend.moved")
	}
	s.invitation = newInvitation(s.Nav, s.needs.Links, intro, leave)
	s.show(s.invitation.Content())
}

func (s *Screen) show(content fyne.CanvasObject) {
	s.Nav.Unfocus()
	s.root.Objects = []fyne.CanvasObject{content}
	s.root.Refresh()
}
