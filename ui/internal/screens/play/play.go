// Package play is the screen on which the match is played.
package play

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/game/match"
	"tictactoe3d/game/store"
	"tictactoe3d/player/search"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
)

// Match is the commands that the screen gives.
type Match interface {
	Snapshot() match.Snapshot
	Play(board3d.Cell) error
	Undo() bool
	Redo() bool
	Resign() bool
	UseHelp()
	Start(game.Setup)
	PlayAgain()
	Pause()
	Resume()
}

// Settings remembers whether to ask before help, and the level.
type Settings interface {
	Settings() store.Settings
	ChangeSettings(func(*store.Settings))
	Choose(store.Choices)
}

// Needs is what the screen is given.
type Needs struct {
	Match                   Match
	Settings                Settings
	Knowledge               *coach.Knowledge
	HintLimits, ValueLimits search.Limits
	ShowReview              func(game.Record)
	ShowLine                func(from board3d.Board, first board3d.Cell)
	EditPlayer              func(board3d.Square)
	OnChange                func() // what the menus may offer has changed
	FirstStart              bool   // offer the lesson, until the first move
}

// Screen draws the match's snapshots, and turns input into its commands.
type Screen struct {
	*boardscreen.Screen
	needs    Needs
	now      match.Snapshot
	help     help
	inSight  bool
	newcomer bool
}

// New returns the screen. Give it each of the match's snapshots with Observe.
func New(host boardscreen.Host, needs Needs) *Screen {
	s := &Screen{needs: needs, now: needs.Match.Snapshot(), newcomer: needs.FirstStart}
	s.Screen = boardscreen.New(host, s.play)
	return s
}

// Enter lets the match go on.
func (s *Screen) Enter() {
	s.inSight = true
	s.needs.Match.Resume()
	s.Update()
	s.startHelp()
}

// Leave pauses the match.
func (s *Screen) Leave() {
	s.inSight = false
	s.needs.Match.Pause()
	s.Screen.Leave()
}

// Observe answers a change in the match.
func (s *Screen) Observe(change match.Snapshot) {
	switch {
	case change.Event == match.Began:
		s.help = help{}
		s.Unselect()
	case s.inSight && (change.Event == match.Moved || change.Event == match.Resigned):
		s.Prefs.Play(effectOf(&change))
	}
	s.Update()
}

func effectOf(change *match.Snapshot) sound.Effect {
	switch {
	case !change.Over:
		return sound.Of(change.Board.Shape())
	case change.Winner == board3d.Blank:
		return sound.Draw
	case change.Record.Setup.Seat(change.Winner).CPU:
		return sound.Loss
	}
	return sound.Win
}

// Update draws the match as it stands.
func (s *Screen) Update() {
	before := s.now.Revision
	s.now = s.needs.Match.Snapshot()
	if s.now.AtStake {
		s.help = help{}
	}
	if s.now.Revision != before {
		s.help.forgetPosition()
		s.startHelp()
	}
	s.draw()
	s.needs.OnChange()
}

// Now returns the snapshot that is drawn.
func (s *Screen) Now() *match.Snapshot { return &s.now }

// Record returns the game that is shown.
func (s *Screen) Record() game.Record { return s.now.Record }

func (s *Screen) play(c board3d.Cell) {
	s.newcomer = false
	if err := s.needs.Match.Play(c); err != nil && !s.now.Over {
		s.Refuse(err)
	}
}

// Undo takes a move back.
func (s *Screen) Undo() { s.askFirst("action.undo", func() { s.needs.Match.Undo() }) }

// Redo plays it again.
func (s *Screen) Redo() { s.needs.Match.Redo() }

// Resign asks, and then gives the game up.
func (s *Screen) Resign() {
	text := lang.Text(words.If(s.now.Record.Setup.TwoPeople(), "play.loss", "play.your-loss"), lang.With{"Name": s.name(s.now.Board.Turn())})
	text = words.Sentences(text, words.If(s.now.Scored, lang.Text("play.is-scored"), ""))
	s.Nav.Confirm(lang.Text("play.give-up"), text, lang.Text("action.resign"), func() { s.needs.Match.Resign() })
}
