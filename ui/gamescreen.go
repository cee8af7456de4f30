package ui

import (
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/player"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/sound"
)

// cpuPause is the least time before the CPU's move appears, so that it is seen.
const cpuPause = 500 * time.Millisecond

// gameScreen is the heart: the board, and the game being played on it.
type gameScreen struct {
	*table
	game *game.Game
	help help
	// displaced is the unfinished game that an opened one has replaced. It can be
	// brought back until the person plays on.
	displaced *game.Record

	newButton, againButton, reviewButton *kit.Button
	undoButton, redoButton, backButton   *kit.Button
	hintButton, showButton, valuesButton *kit.Button
}

func newGameScreen(a *app) *gameScreen {
	s := &gameScreen{game: game.New(game.DefaultSetup(), a.brain)}
	s.table = newTable(a, s.tap)
	s.scores = []*scorePill{newScorePill(board3d.X), newScorePill(board3d.O)}
	s.root.Objects = append(s.root.Objects, s.scores[0], s.scores[1])
	s.newButton, s.againButton = kit.NewPrimary("New Game", a.askNewGame), kit.NewPrimary("Play again", s.playAgain)
	s.undoButton, s.redoButton = kit.NewButton("Undo", s.undo), kit.NewButton("Redo", s.redo)
	s.hintButton, s.showButton = kit.NewButton("Hint", s.askHint), kit.NewButton("Show me", s.showWin)
	s.reviewButton, s.valuesButton = kit.NewButton("Review", s.review), kit.NewButton("Move values", s.toggleValues)
	s.backButton = kit.NewButton("Bring back", func() { s.load(*s.displaced) })
	return s
}

// change is the one way in which the game changes. It disowns running work,
// saves, redraws, and starts whatever the new position calls for.
func (s *gameScreen) change(edit func()) {
	s.work.stop()
	edit()
	s.help.forget()
	if result, ended := s.game.TakeResult(); ended {
		s.app.store.AddResult(game.Finished{When: s.app.now(), Game: result})
	}
	s.app.store.SaveGame(s.game.Record())
	s.app.rememberSize()
	s.enter()
}

func (s *gameScreen) enter() {
	if person := s.game.Person(); person != nil {
		s.seat(person)
	}
	s.redraw()
	s.app.menu.refresh()
	if cpu, ok := s.game.ToMove().(*player.CPUPlayer); ok {
		s.startCPU(cpu)
	} else {
		s.startHelp()
	}
}

func (s *gameScreen) startCPU(cpu *player.CPUPlayer) {
	board, pause := s.game.Board(), s.app.after(cpuPause)
	s.work.start(func(j job) {
		if c, err := cpu.Choose(j, board); err == nil && j.await(pause) {
			j.deliver(func() { s.move(cpu, c) })
		}
	})
}

func (s *gameScreen) tap(c board3d.Cell) {
	if s.game.ToMove() != nil {
		s.move(s.person, c)
	}
}

func (s *gameScreen) move(p player.Player, c board3d.Cell) {
	if err := s.game.Play(p, c); err != nil {
		s.refuse(err)
		return
	}
	s.change(func() {
		if p == s.person {
			s.displaced = nil
		}
	})
	switch board := s.game.Board(); {
	case !board.Over():
		s.app.play(sound.Move)
	case board.Winner() == board3d.Blank:
		s.app.play(sound.Draw)
	case s.game.Setup().Seat(board.Winner()).CPU:
		s.app.play(sound.Loss)
	default:
		s.app.play(sound.Win)
	}
}

// begin replaces the game, and brings it into view.
func (s *gameScreen) begin(g *game.Game) {
	s.change(func() {
		s.game, s.help, s.displaced = g, help{}, nil
		s.seatAt(g.Setup().Shape)
	})
	s.app.show(s)
}

// load begins a game from a record.
func (s *gameScreen) load(record game.Record) {
	g, err := game.Resume(record, s.app.brain)
	if err != nil {
		panic("ui: a record holds an illegal move: " + err.Error())
	}
	s.begin(g)
}

// open loads a game from elsewhere, and keeps a way back to one that was under way.
func (s *gameScreen) open(record game.Record) {
	displaced := s.displaced
	if old, saved := s.app.store.Game(); saved && displaced == nil {
		if board := old.Board(); board.UnderWay() {
			displaced = &old
		}
	}
	s.load(record)
	s.displaced = displaced
	s.redraw()
}

func (s *gameScreen) shownGame() game.Record { return s.game.Record() }

func (s *gameScreen) playAgain() { s.begin(s.game.Rematch()) }

func (s *gameScreen) undo() {
	if s.game.CanUndo() {
		s.change(func() { s.game.Undo() })
	}
}

func (s *gameScreen) redo() {
	if s.game.CanRedo() {
		s.change(func() { s.game.Redo() })
	}
}

func (s *gameScreen) typedKey(event *fyne.KeyEvent) {
	if s.game.ToMove() == nil && kit.IsEnter(event) {
		s.playAgain()
	} else {
		s.table.typedKey(event)
	}
}
