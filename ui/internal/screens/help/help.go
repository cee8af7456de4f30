// Package help holds the Help dialog, which explains the rules and the controls,
// and the About dialog.
package help

import (
	"slices"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/nav"
)

const helpWidth = 560

// section is a run of headings, paragraphs and pictures.
type section = []fyne.CanvasObject

// Open opens Help, which explains the game in general and this board in particular.
func Open(n *nav.Navigator, shape *board3d.Shape) {
	// Whichever matters more on this board comes first.
	first, second := linesSection(shape), rulesSection()
	if !shape.Rules().Plain() {
		first, second = second, first
	}
	third := controlsSection(shape, n.Touch)
	if words.Upright(shape) { // the other two are about cubes
		first, second, third = third, first, second
	}
	body := slices.Concat(introSection(n, shape), first, second, third, learningSection(), librarySection())
	dialog := n.Notice(lang.Text("home.help"), widgets.Column(body...))
	dialog.SetWidth(helpWidth)
}

func introSection(n *nav.Navigator, shape *board3d.Shape) section {
	turns := "help.turns"
	switch {
	case shape.Rules().MostLines:
		turns = "help.turns-most-lines"
	case words.Upright(shape):
		turns = "help.turns-upright"
	}
	return section{
		widgets.Paragraph(lang.Text(turns, lang.With{"Goal": words.Goal(shape)})),
		widgets.NewButton(lang.Text("help.learn"), n.To(nav.Lesson)),
		widgets.Heading(lang.Text("help.this-board", lang.With{"Rules": words.Rules(shape)})),
		widgets.Paragraph(whatIsKnown(shape)),
	}
}

// crossingLines has one example of each way in which a line crosses the levels of 3×3×3.
var crossingLines = []board3d.Line{{3, 12, 21}, {6, 16, 26}, {2, 14, 26}, {0, 13, 26}}

// linesSection pictures the lines that cross levels.
func linesSection(shape *board3d.Shape) section {
	s := section{widgets.Heading(lang.Text("help.crossing"))}
	for _, line := range crossingLines {
		name := words.Capitalised(words.Line(board3d.Cube(), line))
		s = append(s, widgets.Caption(name), boardview.LinePicture(line))
	}
	if shape != board3d.Cube() { // on that board, the introduction has said it already
		s = append(s, widgets.Paragraph(lang.Text("help.centre-wins")))
	}
	return s
}

// rulesSection explains the optional rules.
func rulesSection() section {
	return section{
		widgets.Heading(lang.Text("rule.gravity")),
		widgets.Paragraph(words.Sentences(lang.Text("help.gravity"), lang.Text("help.pegs"))),
		examplePicture(board3d.Rules{Gravity: true}, "23 14 5 19 27 18"),
		widgets.Heading(lang.Text("rule.most-lines")),
		widgets.Paragraph(lang.Text("help.most-lines")),
		examplePicture(board3d.Rules{MostLines: true}, "14 1 5 2 23 3 11 10 17"),
	}
}

func controlsSection(shape *board3d.Shape, touch bool) section {
	controls := "help.mouse"
	switch {
	case words.Upright(shape) && touch:
		controls = "help.touch-upright"
	case words.Upright(shape):
		controls = "help.mouse-upright"
	case touch:
		controls = "help.touch"
	}
	return section{
		widgets.Heading(lang.Text("help.controls")),
		widgets.Paragraph(lang.Text(controls)),
		widgets.Heading(lang.Text("help.marks")),
		widgets.Paragraph(lang.Text("help.markers")),
	}
}

func learningSection() section {
	return section{widgets.Heading(lang.Text("help.better")), widgets.Paragraph(lang.Text("help.about-better"))}
}

func librarySection() section {
	return section{widgets.Heading(lang.Text("help.library")), widgets.Paragraph(lang.Text("help.about-library"))}
}

// examplePicture draws a position on 3×3×3. It panics if the moves break the rules.
func examplePicture(rules board3d.Rules, moves string) fyne.CanvasObject {
	shape, err := board3d.NewShape(board3d.Spec{Width: 3, Cube: true, Rules: rules})
	if err != nil {
		panic("help: " + err.Error())
	}
	board, err := board3d.ParsePosition(shape, moves)
	if err != nil {
		panic("help: " + err.Error())
	}
	return boardview.WidePicture(board)
}
