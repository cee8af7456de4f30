package newgame

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/nav"
)

// boardKind is the first choice in the custom dialog. The kinds are in the order of their buttons.
type boardKind int

const (
	flat boardKind = iota
	cube
	cubeWithoutCentre
)

func kindOf(spec board3d.Spec) boardKind {
	switch {
	case spec.NoCentre:
		return cubeWithoutCentre
	case spec.Cube:
		return cube
	default:
		return flat
	}
}

// customForm is the body of the dialog for a board that is not a preset.
type customForm struct {
	spec board3d.Spec // always a possible board

	kind               *widgets.Choice
	width, height      *widgets.Stepper // of a flat board
	side               *widgets.Stepper // of a cube
	lineLength         *widgets.Stepper
	gravity, mostLines *widgets.Button
	problem            *widgets.Text
	preview, controls  *fyne.Container
}

// askCustom opens the dialog for a custom board, beginning from spec.
func askCustom(n *nav.Navigator, spec board3d.Spec, chosen func(board3d.Spec)) {
	f := &customForm{spec: spec}
	body := f.build()
	f.try(spec)
	n.Ask(lang.Text("custom.title"), body, lang.Text("custom.choose"), func() { chosen(f.spec) })
}

// build makes the controls, and returns them laid out.
func (f *customForm) build() fyne.CanvasObject {
	f.kind = widgets.NewChoice(func(i int) { f.chooseKind(boardKind(i)) },
		lang.Text("custom.flat"), lang.Text("view.cube"), lang.Text("custom.no-centre"))
	f.width = widgets.NewStepper(lang.Text("custom.narrower"), lang.Text("custom.wider"),
		func(by int) { f.resize(by, 0) })
	f.height = widgets.NewStepper(lang.Text("custom.lower"), lang.Text("custom.higher"),
		func(by int) { f.resize(0, by) })
	f.side = widgets.NewStepper(lang.Text("custom.smaller"), lang.Text("custom.larger"),
		func(by int) { f.resize(by, by) })
	f.lineLength = widgets.NewStepper(lang.Text("custom.shorter"), lang.Text("custom.longer"), f.stepLineLength)
	f.gravity = widgets.NewCheck(lang.Text("rule.gravity"), func() bool { return f.spec.Gravity }, f.toggleGravity)
	f.mostLines = widgets.NewCheck(lang.Text("rule.most-lines"),
		func() bool { return f.spec.MostLines }, f.toggleMostLines)
	f.problem = widgets.NewText("", widgets.Style{
		Size: theme.Small, Lines: 2, Align: fyne.TextAlignCenter, Colour: widgets.Warning,
	})

	const previewHeight = 120
	f.preview = widgets.Arrange(fyne.NewSize(0, previewHeight), f.placePreview)

	// A flat board and a cube each show five of these, so the dialog keeps its size.
	f.controls = widgets.Column(f.kind.Container, f.width.Container, f.height.Container, f.side.Container,
		f.lineLength.Container, f.gravity, f.mostLines)
	return widgets.Beside(widgets.Column(f.preview, f.problem), f.controls)
}

func (f *customForm) placePreview(size fyne.Size) {
	if f.preview == nil { // Fyne lays a container out once while it makes it
		return
	}
	for _, picture := range f.preview.Objects {
		picture.Resize(size)
	}
}

// chooseKind starts again from a typical board of another kind, as each kind
// has its own range of sizes.
func (f *customForm) chooseKind(kind boardKind) {
	switch kind {
	case kindOf(f.spec):
		f.try(f.spec)
	case flat:
		f.try(board3d.Spec{Width: 7, Win: 4})
	case cube:
		f.try(board3d.Spec{Width: 5, Cube: true, Win: 4})
	case cubeWithoutCentre:
		f.try(board3d.Spec{Width: 3, Cube: true, Win: 3, NoCentre: true})
	}
}

// resize adds columns and rows to the board, or takes them away.
func (f *customForm) resize(columns, rows int) {
	next := f.spec
	next.Height = mustShape(f.spec).Height() + rows
	next.Width += columns
	next.Win = min(next.Win, next.LongestSide()) // a line has to fit on the board
	next.NoCentre = false                        // only 3×3×3 can have its centre closed
	f.try(next)
}

func (f *customForm) stepLineLength(by int) {
	next := f.spec
	next.Win += by
	f.try(next)
}

func (f *customForm) toggleGravity() {
	next := f.spec
	next.Gravity = !next.Gravity
	f.try(next)
}

func (f *customForm) toggleMostLines() {
	next := f.spec
	next.MostLines = !next.MostLines
	f.try(next)
}

// try takes the board if it is a possible one, and otherwise says why it is not.
func (f *customForm) try(spec board3d.Spec) {
	shape, err := board3d.NewShape(spec)
	if err != nil {
		f.problem.SetText(words.Error(err))
		return
	}
	f.spec = shape.Spec()
	f.problem.SetText("")
	f.refresh()
}

// refresh makes every control show the board.
func (f *customForm) refresh() {
	f.kind.Select(int(kindOf(f.spec)))
	shape := mustShape(f.spec)
	f.width.Value.SetText(lang.Text("custom.width", lang.With{"Width": lang.Number(shape.Width())}))
	f.height.Value.SetText(lang.Text("custom.height", lang.With{"Height": lang.Number(shape.Height())}))
	f.side.Value.SetText(words.Size(shape))
	f.lineLength.Value.SetText(lang.Text("board.more-in-a-row", lang.With{"Length": lang.Number(f.spec.Win)}))
	f.gravity.Refresh()
	f.mostLines.Refresh()

	widgets.SetVisible(f.width.Container, !f.spec.Cube)
	widgets.SetVisible(f.height.Container, !f.spec.Cube)
	widgets.SetVisible(f.side.Container, f.spec.Cube)
	widgets.SetVisible(f.mostLines, f.spec.Cube)
	f.controls.Refresh()

	f.preview.Objects = []fyne.CanvasObject{boardview.ShapePicture(shape)}
	f.preview.Refresh()
}
