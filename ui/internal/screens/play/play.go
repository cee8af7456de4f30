// Package play is the screen on which the match is played.
package play

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/game/match"
	"tictactoe3d/game/progress"
	"tictactoe3d/game/store"
	"tictactoe3d/player/engine"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
)

// Settings remembers the players and their games, the level, and whether to ask before giving help.
type Settings interface {
	Settings() store.Settings
	ChangeSettings(func(*store.Settings))
	Choose(store.Choices)
	Players() []store.Player
	History(playerID string, shape *board3d.Shape) progress.History
}

// Needs is what the screen needs from the rest of the app.
type Needs struct {
	Match                   *match.Match
	Settings                Settings
	Knowledge               *coach.Knowledge
	HintLimits, ValueLimits engine.Limits

	ShowReview func(game.Record)
	ShowLine   func(from board3d.Board, first board3d.Cell)
	// EditPlayer is called when the name of one side is tapped.
	EditPlayer func(board3d.Square)
	// OnChange is called whenever what the menus may offer has changed.
	OnChange func()
	// FirstStart has the lesson offered, until the first move.
	FirstStart bool
}

// Screen draws the match's snapshots, and turns input into its commands.
type Screen struct {
	*boardscreen.Screen
	needs       Needs
	now         match.Snapshot
	help        help
	visible     bool
	offerLesson bool

	reward  *reward // nil until it is found
	rewards *jobs.Worker
}

// New returns the screen. Give it each of the match's snapshots with Observe.
func New(host boardscreen.Host, needs Needs) *Screen {
	s := &Screen{needs: needs, now: needs.Match.Snapshot(), offerLesson: needs.FirstStart}
	s.rewards = host.Queue.Worker()
	s.Screen = boardscreen.New(host, s.play)
	return s
}

// Enter lets the match go on.
func (s *Screen) Enter() {
	s.visible = true
	s.needs.Match.Resume()
	s.Update()
	s.startHelp()
}

// Leave pauses the match.
func (s *Screen) Leave() {
	s.visible = false
	s.needs.Match.Pause()
	s.Screen.Leave()
}

// play is called with the square that was clicked, tapped or chosen by the keys.
func (s *Screen) play(cell board3d.Cell) {
	s.offerLesson = false
	err := s.needs.Match.Play(cell)
	if err != nil && !s.now.Over {
		s.Refuse(err)
	}
}

// Observe answers a change in the match.
func (s *Screen) Observe(change match.Snapshot) {
	switch {
	case change.Event == match.Began:
		s.help = help{}
		s.Unselect()
	case s.visible && (change.Event == match.Moved || change.Event == match.Resigned):
		s.Prefs.Play(soundOf(&change))
	}
	s.Update()
}

// soundOf returns the sound of the latest move, or of the result if the game is over.
func soundOf(now *match.Snapshot) sound.Effect {
	switch {
	case !now.Over:
		return sound.Of(now.Board.Shape())
	case now.Winner == board3d.Blank:
		return sound.Draw
	case personHasWon(now):
		return sound.Win
	}
	return sound.Loss
}

func personHasWon(now *match.Snapshot) bool {
	return now.Winner != board3d.Blank && !now.Record.Setup.Seat(now.Winner).CPU
}

// Update draws the match as it stands.
func (s *Screen) Update() {
	before := s.now.Revision
	s.now = s.needs.Match.Snapshot()
	if s.now.AtStake { // a scored game never shows help
		s.help = help{}
	}
	if s.now.Revision != before {
		s.help.forgetHint()
		s.startHelp()
	}
	s.findReward()
	s.draw()
	s.needs.OnChange()
}

// Now returns the snapshot that is drawn. What it points to changes with each Update.
func (s *Screen) Now() *match.Snapshot { return &s.now }

// Record returns the game that is shown.
func (s *Screen) Record() game.Record { return s.now.Record }

// Undo takes a move back.
func (s *Screen) Undo() {
	s.confirmHelp("action.undo", func() { s.needs.Match.Undo() })
}

// Redo plays it again.
func (s *Screen) Redo() { s.needs.Match.Redo() }

// Resign asks, and then gives the game up.
func (s *Screen) Resign() {
	warning := lang.Text("play.your-loss")
	if s.now.Record.Setup.TwoPeople() {
		warning = words.Narrate(&s.now).About(s.now.Board.Turn(), "play.loss")
	}
	if s.now.Record.Scored() {
		warning = words.Sentences(warning, lang.Text("play.is-scored"))
	}
	s.Nav.Confirm(lang.Text("play.give-up"), warning, lang.Text("action.resign"), func() { s.needs.Match.Resign() })
}
