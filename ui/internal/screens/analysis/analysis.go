// Package analysis is a board on which to try ideas, with the value of every move,
// and on which to set a position up.
package analysis

import (
	"strings"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/player"
	"tictactoe3d/player/search"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/text/explain"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
)

// Needs is what the screen is given.
type Needs struct {
	Knowledge                   *coach.Knowledge
	EstimateLimits, ValueLimits search.Limits
	Level                       func(*board3d.Shape) player.Level // of a CPU to play a position out against
	PlayOn                      func(game.Record)
	ShowLine                    func(from board3d.Board, first board3d.Cell)
	Copy                        func(*Screen)
}

// Screen is Analyse.
type Screen struct {
	*boardscreen.Screen
	needs Needs
	path  path
	found findings
}

// findings are what has come in for the position shown, besides its values.
type findings struct {
	line, estimates []board3d.Cell
}

// New returns the analysis of a game after so many moves, and then after try unless that is NoCell.
func New(host boardscreen.Host, needs Needs, record game.Record, shown int, try board3d.Cell) *Screen {
	s := &Screen{needs: needs, path: pathOf(record, shown)}
	if s.Screen = boardscreen.New(host, s.play); try != board3d.NoCell {
		s.path.play(try)
	}
	return s
}

// Record returns the position shown, as a game.
func (s *Screen) Record() game.Record { return s.path.record(s.path.shown) }

// Enter draws the position, and studies it.
func (s *Screen) Enter() {
	board, k := s.path.board(), s.needs.Knowledge
	s.found = findings{}
	s.draw()
	s.Work.Start(func(j jobs.Job) {
		look := func() {
			var found findings
			if found.line = k.Line(j, board); found.line == nil && !board.Over() {
				found.estimates = k.Promising(j, board, s.needs.EstimateLimits)
			}
			j.Deliver(func() {
				s.found = found
				s.draw()
			})
		}
		look()
		k.Study(j, board, s.needs.ValueLimits, func() { j.Deliver(s.draw) })
		look()
	})
}

func (s *Screen) play(c board3d.Cell) {
	board := s.path.board()
	if err := board.Check(c); err != nil {
		s.Refuse(err)
		return
	}
	s.Prefs.Play(sound.Of(board.Shape()))
	s.path.play(c)
	s.Enter()
}

func (s *Screen) goTo(move int) {
	s.path.shown = max(0, min(move, len(s.path.moves)))
	s.Enter()
}

func (s *Screen) begin(record game.Record) {
	s.path = pathOf(record, len(record.Moves))
	s.Unselect()
	s.Enter()
}

// practise gives the player the side to move, against the game's CPU if it had one.
func (s *Screen) practise() {
	record, board := s.Record(), s.path.board()
	cpu := record.Setup.Pairing().Opponent
	if !cpu.CPU {
		cpu = game.CPU(s.needs.Level(board.Shape()))
	}
	if record.Setup.X, record.Setup.O = (game.Seat{}), cpu; board.Turn() == board3d.O {
		record.Setup.X, record.Setup.O = cpu, game.Seat{}
	}
	s.needs.PlayOn(record)
}

func (s *Screen) draw() {
	p, k := &s.path, s.needs.Knowledge
	board := p.board()
	value := k.Value(board)
	practise := boardscreen.Action{Label: lang.Text("analysis.practise"), Icon: icon.Robot, Do: s.practise, Disabled: board.Over()}
	showMe := boardscreen.Action{Label: lang.Text("action.show-me"), Icon: icon.Play, Do: func() { s.needs.ShowLine(board, k.Best(board).Move) }, Disabled: s.found.line == nil}
	c := boardscreen.Content{
		State: boardview.State{Board: board, Ghost: board.Turn(), Values: k.Values(board)}, Title: lang.Text("analysis.title"),
		Status: boardscreen.Status{Mark: board.Turn(), Headline: explain.Value(&board, value), Message: lang.Text("analysis.thinking")},
		Moves:  boardscreen.Moves{Game: p.record(len(p.moves)), Shown: p.shown, GoTo: s.goTo},
		Tools: [...]boardscreen.Action{
			{Label: lang.Text("action.back"), Icon: icon.Back, Do: func() { s.goTo(p.shown - 1) }, Disabled: p.shown == 0},
			{Label: lang.Text("action.next"), Icon: icon.Next, Do: func() { s.goTo(p.shown + 1) }, Disabled: p.shown == len(p.moves)},
			{Label: lang.Text("analysis.set-up"), Icon: icon.Pencil, Do: func() { s.Nav.Push(newSetUp(s.Host, &board, s.setUp)) }},
		},
		More: []boardscreen.Action{
			{Label: lang.Text("action.done"), Icon: icon.Tick, Do: s.Nav.Pop}, showMe, practise,
			{Label: lang.Text("analysis.copy"), Icon: icon.Copy, Do: func() { s.needs.Copy(s) }},
			{Label: lang.Text("analysis.board"), Icon: icon.Grid, Do: s.askBoard},
		},
	}
	practise.Icon, showMe.Icon = nil, nil
	c.Actions = []boardscreen.Action{practise, showMe}
	if p.strayed() {
		c.Actions = []boardscreen.Action{{Label: lang.Text("analysis.return"), Do: func() { p.rejoin(); s.Enter() }}, practise}
	}
	switch {
	case board.Over():
		c.Mark, c.State.Ghost, c.Message = board.Winner(), board3d.Blank, words.LastMove(&board)
	case s.found.line != nil:
		c.State.Hints, c.Message = s.found.line[:1], lineText(board.Shape(), s.found.line)
	case s.found.estimates != nil && value.Verdict == search.Unknown:
		c.State.Estimates, c.Message = s.found.estimates, lang.Text("analysis.estimates")
	}
	if board.Played() == 0 {
		c.Detail = lang.Text("analysis.invite")
	}
	s.Present(c)
}

func (s *Screen) setUp(first board3d.Square, moves []board3d.Cell) {
	setup := s.path.game.Setup
	setup.First = first
	s.path = pathOf(game.Record{Setup: setup, Moves: moves}, len(moves))
	s.Nav.Pop()
}

// lineText gives as many moves as a phone has room for. Show me has the rest.
func lineText(shape *board3d.Shape, line []board3d.Cell) string {
	most := 7
	if shape.Levels() > 1 {
		most = 3
	}
	var names []string
	for _, c := range line[:min(len(line), most)] {
		names = append(names, words.ShortSquare(shape, c))
	}
	return lang.Text(words.If(len(line) > most, "analysis.best-line-begins", "analysis.best-line"), lang.With{"Moves": strings.Join(names, ", ")})
}

// askBoard offers the boards of New Game. Any other comes with its game.
func (s *Screen) askBoard() {
	list, shapes := widgets.Beside(), []*board3d.Shape{board3d.Flat()}
	for _, track := range coach.Tracks() {
		shapes = append(shapes, track.Shape)
	}
	for _, shape := range shapes {
		list.Add(widgets.New(&widgets.Button{
			Picture: boardview.Picture(board3d.NewBoard(shape, board3d.X)), Text: words.Board(shape), Form: widgets.Strip, Height: 60,
			OnTapped: s.Nav.CloseThen(func() { s.begin(game.Record{Setup: game.Setup{Shape: shape, First: board3d.X}}) }),
		}))
	}
	s.Nav.Notice(lang.Text("analysis.board"), list)
}

// TypedKey leaves the arrows to the selection marker, and steps with Backspace, Home and End.
func (s *Screen) TypedKey(event *fyne.KeyEvent) {
	moves := map[fyne.KeyName]int{fyne.KeyBackspace: s.path.shown - 1, fyne.KeyHome: 0, fyne.KeyEnd: len(s.path.moves)}
	if move, ok := moves[event.Name]; ok {
		s.goTo(move)
	} else {
		s.Screen.TypedKey(event)
	}
}
