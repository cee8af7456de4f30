package newgame

import (
	"slices"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/nav"
)

// kinds are where a custom board begins: flat, a cube, or the cube without its centre.
var kinds = []board3d.Spec{{Side: 7, Win: 4}, {Side: 5, Cube: true, Win: 4}, {Side: 3, Cube: true, Win: 3, NoCentre: true}}

// askCustom opens the dialog for any other board, beginning from spec.
func askCustom(n *nav.Navigator, spec board3d.Spec, chosen func(board3d.Spec)) {
	var try func(board3d.Spec)
	kind := widgets.NewChoice(func(i int) {
		next := kinds[i]
		if next.Cube && !next.NoCentre {
			next.Rules = spec.Rules
		}
		try(next)
	}, lang.Text("custom.flat"), lang.Text("view.cube"), lang.Text("custom.no-centre"))
	rule := func(name string, of func(*board3d.Spec) *bool) *widgets.Button {
		return widgets.NewCheck(name, func() bool { return *of(&spec) }, func() {
			next := spec
			*of(&next) = !*of(&spec)
			try(next)
		})
	}
	gravity := rule(lang.Text("rule.gravity"), func(s *board3d.Spec) *bool { return &s.Gravity })
	mostLines := rule(lang.Text("rule.most-lines"), func(s *board3d.Spec) *bool { return &s.MostLines })
	side := widgets.NewStepper(lang.Text("custom.smaller"), lang.Text("custom.larger"), func(by int) {
		next := spec
		next.Side, next.Win, next.NoCentre = spec.Side+by, min(spec.Win, spec.Side+by), false
		try(next)
	})
	win := widgets.NewStepper(lang.Text("custom.shorter"), lang.Text("custom.longer"), func(by int) {
		next := spec
		next.Win += by
		try(next)
	})
	fault := widgets.NewText("", widgets.Style{Size: theme.Small, Lines: 2, Align: fyne.TextAlignCenter, Colour: widgets.Warning})
	var preview *fyne.Container
	preview = widgets.Arrange(fyne.NewSize(0, 150), func(size fyne.Size) {
		if preview != nil && preview.Objects != nil {
			widgets.Put(preview.Objects[0], (size.Width-size.Height)/2, 0, size.Height, size.Height)
		}
	})

	// try takes the board if there is such a thing, and otherwise says why not.
	try = func(next board3d.Spec) {
		shape, err := board3d.NewShape(next)
		if err != nil {
			fault.SetText(words.Error(err))
			return
		}
		spec = shape.Spec()
		fault.SetText("")
		gravity.Refresh()
		mostLines.Refresh()
		kind.Select(slices.Index([]bool{!spec.Cube, spec.Cube && !spec.NoCentre, spec.NoCentre}, true))
		side.Value.SetText(words.Board(shapeOf(board3d.Spec{Side: spec.Side, Cube: spec.Cube})))
		win.Value.SetText(lang.Text("board.more-in-a-row", lang.With{"Length": lang.Number(spec.Win)}))
		preview.Objects = []fyne.CanvasObject{boardview.Picture(board3d.NewBoard(shape, board3d.X))}
		preview.Refresh()
	}
	try(spec)
	n.Ask(lang.Text("custom.title"), widgets.Beside(preview, widgets.Column(kind.Container, side.Container, win.Container, widgets.Grid(2, gravity, mostLines), fault)), lang.Text("custom.choose"), func() { chosen(spec) })
}
