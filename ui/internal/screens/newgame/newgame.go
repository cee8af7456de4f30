// Package newgame is the New Game dialog.
package newgame

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/player"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/nav"
	"tictactoe3d/ui/internal/words"
)

var presets = []struct {
	name  string
	spec  board3d.Spec
	blurb string
}{
	{"3D", board3d.Cube().Spec(), "3×3×3: three in a row, on a level or across them. For the deep game, try 4×4×4."},
	{"2D", board3d.Flat().Spec(), "3×3: the classic game."},
	{"4×4×4", board3d.Qubic().Spec(), "Four in a row. This is the deep game: it lasts, and rewards study."},
}

// form is the body of the New Game dialog.
type form struct {
	dialog  *nav.Dialog
	choices store.Choices
	custom  bool

	players, board, kind, level, mark, first *kit.Choice
	side, win                                *kit.Stepper
	boardNote, levelNote                     *kit.Text
	customPart, sizePart, levelPart          *fyne.Container
}

// Settings remembers the choices.
type Settings interface {
	Settings() store.Settings
	ChangeSettings(func(*store.Settings))
}

// Ask opens the dialog on the last choices, and gives start the new ones.
func Ask(n *nav.Navigator, settings Settings, start func(game.Setup)) {
	f := &form{choices: settings.Settings().NewGame, boardNote: kit.Caption(""), levelNote: kit.Caption("")}
	f.custom = f.preset() < 0
	f.dialog = n.Ask("New Game", f.build(), "Start", func() {
		choices := f.choices
		settings.ChangeSettings(func(s *store.Settings) { s.NewGame = choices })
		start(f.setup())
	})
	f.dialog.Width, f.dialog.Tall = 610, n.Touch // so that nothing moves under a finger
	f.refresh()
}

func (f *form) build() fyne.CanvasObject {
	choice := func(change func(int), options ...string) *kit.Choice {
		return kit.NewChoice(options, func(i int) {
			change(i)
			f.refresh()
		})
	}
	var boards, levels []string
	for _, preset := range presets {
		boards = append(boards, preset.name)
	}
	for _, level := range player.Levels() {
		levels = append(levels, level.String())
	}
	f.players = choice(func(i int) { f.choices.TwoPlayers = i == 1 }, "1 player", "2 players")
	f.board = choice(f.chooseBoard, append(boards, "Custom")...)
	f.kind = choice(f.chooseKind, "Flat", "Cube", "No centre")
	f.level = choice(func(i int) { f.choices.Level = player.Levels()[i] }, levels...)
	f.first = choice(func(i int) { f.choices.OStarts = i == 1 }, "X starts", "O starts")
	f.mark = choice(func(i int) { f.choices.PlayAsO = i == 1 }, "Play as X", "Play as O")
	f.side = kit.NewStepper("the size", func(by int) {
		spec := f.choices.Board
		spec.Side, spec.Win = spec.Side+by, min(spec.Win, spec.Side+by)
		f.try(spec)
	})
	f.win = kit.NewStepper("the line length", func(by int) {
		spec := f.choices.Board
		spec.Win += by
		f.try(spec)
	})
	f.sizePart = kit.Row(f.side.Container, f.win.Container)
	f.customPart, f.levelPart = kit.Column(f.kind.Container, f.sizePart), kit.Labelled("CPU", kit.Column(f.level.Container, f.levelNote, f.mark.Container))
	return kit.Column(
		kit.Labelled("Players", f.players.Container), kit.Labelled("Board", kit.Column(f.board.Container, f.customPart, f.boardNote)),
		f.levelPart, kit.Labelled("First", f.first.Container))
}

// preset returns the index of the chosen board among the presets, or -1.
func (f *form) preset() int {
	for i, preset := range presets {
		if preset.spec == f.choices.Board {
			return i
		}
	}
	return -1
}

func (f *form) chooseBoard(i int) {
	if f.custom = i == len(presets); !f.custom {
		f.choices.Board = presets[i].spec
	} else if f.preset() >= 0 {
		f.chooseKind(0)
	}
}

func (f *form) chooseKind(i int) {
	f.choices.Board = []board3d.Spec{{Side: 15, Win: 5}, {Side: 5, Cube: true, Win: 4}, {Side: 3, Cube: true, Win: 3, NoCentre: true}}[i]
}

// try takes the board if there is such a thing, and otherwise gives the range.
func (f *form) try(spec board3d.Spec) {
	shape, err := board3d.NewShape(spec)
	if err == nil {
		f.choices.Board = shape.Spec()
	}
	f.refresh()
	if err != nil {
		f.boardNote.Style.Colour = kit.Warning
		f.boardNote.SetText(words.Sentence(err.Error()))
		f.dialog.Refresh()
	}
}

func (f *form) setup() game.Setup {
	setup, err := f.choices.Setup()
	if err != nil {
		panic("newgame: the dialog holds an impossible board: " + err.Error())
	}
	return setup
}

func (f *form) refresh() {
	c, shape := f.choices, f.setup().Shape
	f.players.Select(slices.Index([]bool{false, true}, c.TwoPlayers))
	f.first.Select(slices.Index([]bool{false, true}, c.OStarts))
	f.mark.Select(slices.Index([]bool{false, true}, c.PlayAsO))
	f.kind.Select(slices.Index([]bool{!c.Board.Cube, c.Board.Cube && !c.Board.NoCentre, c.Board.NoCentre}, true))
	f.level.Select(int(c.Level))
	f.levelNote.SetText(c.Level.Summary())
	f.boardNote.Style.Colour = kit.Muted
	if f.custom {
		f.board.Select(len(presets))
		f.boardNote.SetText(fmt.Sprintf("%v: %s.", shape, shape.Goal()))
	} else {
		f.board.Select(f.preset())
		f.boardNote.SetText(presets[f.preset()].blurb)
	}
	f.side.Value.SetText(shape.String())
	f.win.Value.SetText(fmt.Sprint(shape.Win(), " in a row"))
	kit.SetVisible(f.customPart, f.custom)
	kit.SetVisible(f.sizePart, !c.Board.NoCentre)
	kit.SetVisible(f.levelPart, !c.TwoPlayers)
	f.dialog.Refresh()
}
