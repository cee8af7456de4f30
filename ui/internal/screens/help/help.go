// Package help is Help and About.
package help

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/nav"
)

// Open explains the game, and the board of this shape.
func Open(n *nav.Navigator, shape *board3d.Shape) {
	body := widgets.Column(
		widgets.Paragraph(lang.Text(words.If(shape.Rules().MostLines, "help.turns-most-lines", "help.turns"), lang.With{"Goal": words.Goal(shape)})),
		widgets.NewButton(lang.Text("help.learn"), n.To(nav.Lesson)),
		widgets.Heading(lang.Text("help.this-board", lang.With{"Rules": words.Rules(shape)})), widgets.Paragraph(whatIsKnown(shape)))
	lines := []fyne.CanvasObject{widgets.Heading(lang.Text("help.crossing"))}
	for _, line := range []board3d.Line{{3, 12, 21}, {6, 16, 26}, {2, 14, 26}, {0, 13, 26}} {
		lines = append(lines, widgets.Caption(words.Capitalised(words.Line(board3d.Cube(), line))), boardview.LinePicture(line))
	}
	if shape != board3d.Cube() {
		lines = append(lines, widgets.Paragraph(lang.Text("help.centre-wins")))
	}
	rules := []fyne.CanvasObject{
		widgets.Heading(lang.Text("rule.gravity")), widgets.Paragraph(lang.Text("help.gravity")), example(board3d.Rules{Gravity: true}, "23 14 5 19 27 18"),
		widgets.Heading(lang.Text("rule.most-lines")), widgets.Paragraph(lang.Text("help.most-lines")), example(board3d.Rules{MostLines: true}, "14 1 5 2 23 3 11 10 17"),
	}
	if shape.Rules().Plain() {
		body.Objects = slices.Concat(body.Objects, lines, rules)
	} else {
		body.Objects = slices.Concat(body.Objects, rules, lines)
	}
	body.Objects = append(body.Objects,
		widgets.Heading(lang.Text("help.controls")), widgets.Paragraph(lang.Text(words.If(n.Touch, "help.touch", "help.mouse"))),
		widgets.Heading(lang.Text("help.marks")), widgets.Paragraph(lang.Text("help.markers")))
	n.Notice(lang.Text("home.help"), body).SetWidth(560)
}

// example pictures a position on 3×3×3 under some rules.
func example(rules board3d.Rules, moves string) fyne.CanvasObject {
	shape, err := board3d.NewShape(board3d.Spec{Side: 3, Cube: true, Rules: rules})
	if err != nil {
		panic("help: " + err.Error())
	}
	board, err := board3d.ParsePosition(shape, moves)
	if err != nil {
		panic("help: " + err.Error())
	}
	return boardview.WidePicture(board)
}

var falling = board3d.Rules{Gravity: true}

// boardFacts holds the values of empty boards that are proved: by this engine's
// tests or, for 7×7, in the literature.
var boardFacts = map[board3d.Spec]lang.ID{
	{Side: 3, Win: 3}:                             "help.never-loses",
	{Side: 3, Win: 3, Cube: true}:                 "help.centre-wins",
	{Side: 3, Win: 3, Cube: true, NoCentre: true}: "help.no-centre",
	{Side: 3, Win: 3, Cube: true, Rules: falling}: "help.gravity-wins",
	{Side: 4, Win: 3}:                             "help.first-wins",
	{Side: 4, Win: 4}:                             "help.never-loses",
	{Side: 5, Win: 4}:                             "help.drawn",
	{Side: 6, Win: 4}:                             "help.first-wins",
	{Side: 6, Win: 5}:                             "help.drawn",
	{Side: 7, Win: 5}:                             "help.drawn",
	{Side: 4, Win: 4, Cube: true}:                 "help.hard-to-find",

	{Side: 3, Win: 3, Cube: true, Rules: board3d.Rules{Gravity: true, MostLines: true}}: "help.corner-leads",
}

// whatIsKnown says what is proved of a board, and what Impossible guarantees on it.
func whatIsKnown(shape *board3d.Shape) string {
	fact, guarantee := cmp.Or(boardFacts[shape.Spec()], "help.no-proof"), "help.searches"
	switch {
	case search.Exact(shape):
		guarantee = "help.perfect"
	case shape == board3d.Qubic():
		guarantee = "help.has-proof"
	case shape.Rules().MostLines:
		guarantee = "help.searches-lines"
	}
	return words.Sentences(lang.Text(fact), lang.Text(guarantee))
}
