// Package progress shows how a player is getting on with one board: the ladder, the rating and the scores.
package progress

import (
	"slices"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/progress"
	"tictactoe3d/game/store"
	"tictactoe3d/player"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
)

const pageWidth, pageHeight = 900, 900 // the largest that the page grows

// Screen is Progress, for the current player.
type Screen struct {
	*nav.Page
	nav   *nav.Navigator
	store *store.Store
	start func(game.Setup, game.People)

	shape    *board3d.Shape
	progress progress.Progress
	body     *fyne.Container
}

// New returns the screen, showing one board at first. It calls start with a game that the player asks for.
func New(n *nav.Navigator, saved *store.Store, shape *board3d.Shape, start func(game.Setup, game.People)) *Screen {
	s := &Screen{nav: n, store: saved, shape: shape, start: start}
	s.Reword()
	return s
}

// Reword builds the page in the current language.
func (s *Screen) Reword() {
	s.body = widgets.Column()
	s.Page = s.nav.NewPage(lang.Text("progress.title"), s.body)
	s.Card.Width = pageWidth
	s.Card.Height = pageHeight
}

// Enter shows what is stored now.
func (s *Screen) Enter() {
	current := s.store.Player()
	s.progress = s.store.History(current.ID, s.shape).Progress()
	s.body.Objects = []fyne.CanvasObject{
		widgets.Alert(words.Trouble(s.store.Trouble())),
		widgets.Grid(2, s.playerButton(current), s.boardButton()),
		s.ladder(),
		widgets.Beside(widgets.Column(s.nextButton()), widgets.Caption(aboutStars(s.progress))),
		ratingPanel(s.progress),
		s.learning(current),
		s.scores(current),
	}
	s.Card.Refresh()
}

// nextButton starts a game against the suggested opponent, from the side that has a star to earn.
func (s *Screen) nextButton() fyne.CanvasObject {
	level := s.progress.Next
	rung := s.progress.Ladder[level]
	starts := rung.Starting.Open() || !rung.Second.Open()
	label := lang.Text("play.next-level", lang.With{"Level": words.Opponent(level)})
	return widgets.NewPrimary(label, func() { s.play(level, starts) })
}

// play starts a game against a level, which New Game then offers too.
func (s *Screen) play(level player.Level, starts bool) {
	choices := s.store.Settings().NewGame
	choices.Board = s.shape.Spec()
	choices.Level = level
	s.store.Choose(choices)

	setup := game.Setup{Shape: s.shape, O: game.CPU(level), First: board3d.X}
	if !starts {
		setup.First = board3d.O
	}
	s.start(setup, setup.Solo(s.store.Player().Person()))
}

func (s *Screen) playerButton(current store.Player) fyne.CanvasObject {
	name := words.Person(current.Person())
	return widgets.New(&widgets.Button{
		Picture:  widgets.Avatar(current.Name, current.Colour),
		Text:     words.ShortName(name),
		Label:    lang.Text("players.current", lang.With{"Name": name}),
		Kind:     widgets.Raised,
		Form:     widgets.Strip,
		OnTapped: s.nav.To(nav.Players),
	})
}

func (s *Screen) boardButton() fyne.CanvasObject {
	button := widgets.NewLink(icon.Down, words.Board(s.shape), s.askBoard)
	button.Label = lang.Text("games.by-board") + ": " + words.Rules(s.shape)
	return button
}

// askBoard lists the boards that have ratings, and any other that has been played, each with its stars.
func (s *Screen) askBoard() {
	const rowHeight = 56
	shapes := []*board3d.Shape{
		board3d.Flat(), board3d.Cube(), board3d.Qubic(), board3d.DropFour(), board3d.FourInARow(), board3d.Gomoku(),
	}
	for _, shape := range s.store.Boards() {
		if !slices.Contains(shapes, shape) {
			shapes = append(shapes, shape)
		}
	}
	list := widgets.Beside()
	for _, shape := range shapes {
		button := widgets.NewLink(nil, words.Rules(shape), s.nav.CloseThen(func() {
			s.shape = shape
			s.nav.Unfocus() // the button that had the focus is about to go
			s.Enter()
		}))
		button.Detail = starCount(s.store.History(s.store.Player().ID, shape).Progress())
		button.Height = rowHeight
		button.Chosen = shape == s.shape
		list.Add(button)
	}
	s.nav.Notice(lang.Text("games.by-board"), list)
}

// learning tells of the puzzles and the lessons, which belong to no one board.
func (s *Screen) learning(current store.Player) fyne.CanvasObject {
	puzzles := lang.Text("progress.puzzles", lang.With{"Solved": lang.Number(current.Puzzles.Solved)})
	return widgets.Beside(
		widgets.NewLink(icon.Bulb, puzzles, s.nav.To(nav.Puzzles)),
		widgets.NewLink(icon.Cube, words.Lessons(current.Lessons), s.nav.To(nav.Lesson)))
}
