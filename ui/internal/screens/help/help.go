// Package help is Help and About.
package help

import (
	"fmt"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search"
	"tictactoe3d/ui/internal/boardview"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/nav"
	"tictactoe3d/ui/internal/words"
)

const (
	mouseControls = "Click a square, in the grids or in the cube, to place your mark. Point at one to light the lines through it that are still open.\n" +
		"The arrow keys move the selection marker, within and across levels; Page Up and Page Down change level. Enter or Space places.\n" +
		"Drag the cube, or press W, A, S and D, to turn it. The round arrow or 0 resets it.\n" +
		"Escape opens the menu, and F1 this help."
	touchControls = "Tap a square to place your mark. Hold one to light the lines through it that are still open.\n" +
		"On a crowded board, and in the cube, one tap selects and a second places. Zoom enlarges the squares; then drag to pan.\n" +
		"Drag the cube to turn it. The round arrow resets it."
	centreWins = "On 3×3×3 whoever starts in the centre can force a win. So even Impossible can be beaten when you start, and cannot be stopped when it does."
)

// Open explains the game, and the board of this shape.
func Open(n *nav.Navigator, shape *board3d.Shape) {
	body := kit.Column(
		kit.Paragraph(fmt.Sprintf("Take turns to place a red X and a black O. The first to get %s, in a straight line, wins. "+
			"In 3D the grids are the levels of a cube, and a line may lie on one level or cross them.", shape.Goal())),
		kit.NewButton("Learn 3D in two minutes", n.To(nav.Lesson)),
		kit.Heading("This board: "+words.Rules(shape)), kit.Paragraph(whatIsKnown(shape)),
		kit.Heading("Lines that cross levels"))
	for _, line := range []board3d.Line{{3, 12, 21}, {6, 16, 26}, {2, 14, 26}, {0, 13, 26}} {
		body.Add(kit.Caption(words.Capitalised(board3d.Cube().LineName(line))))
		body.Add(boardview.LinePicture(line))
	}
	if shape != board3d.Cube() {
		body.Add(kit.Paragraph(centreWins))
	}
	body.Add(kit.Heading("Controls"))
	body.Add(kit.Paragraph(words.If(n.Touch, touchControls, mouseControls)))
	body.Add(kit.Heading("Marks and practice"))
	body.Add(kit.Paragraph("A ring marks the last move, and a star a hint. Move values point up for a win and down for a loss, " +
		"counted in the winner's own moves; = is a draw and ? is not known.\n" +
		"In a review ! flags a faulty move.\n" +
		"In a scored game a placed mark stays. Undo, or any help from the coach, makes it a practice game, which the score leaves out."))
	n.Notice("Help", body).SetWidth(560)
}

// boardFacts holds the values of empty boards that are proved: by this engine's
// tests or, for 7×7, in the literature.
var boardFacts = map[board3d.Spec]string{
	{Side: 3, Win: 3}:                             "With best play it is a draw, so Impossible never loses.",
	{Side: 3, Win: 3, Cube: true}:                 centreWins + " No game can be drawn.",
	{Side: 3, Win: 3, Cube: true, NoCentre: true}: "The first player can force a win from any square, fastest from a corner.",
	{Side: 4, Win: 3}:                             "The first player can force a win.",
	{Side: 4, Win: 4}:                             "With best play it is a draw, so Impossible never loses.",
	{Side: 5, Win: 4}:                             "With best play it is a draw.",
	{Side: 6, Win: 4}:                             "The first player can force a win.",
	{Side: 6, Win: 5}:                             "With best play it is a draw.",
	{Side: 7, Win: 5}:                             "With best play it is a draw.",
	{Side: 4, Win: 4, Cube: true}:                 "The first player can force a win, though it is very hard to find.",
}

// whatIsKnown says what is proved of a board, and what Impossible guarantees on it.
func whatIsKnown(shape *board3d.Shape) string {
	fact, known := boardFacts[shape.Spec()]
	if !known {
		fact = "This game holds no proof of who wins here with best play."
	}
	switch {
	case search.Exact(shape):
		return fact + " Impossible plays perfectly from any position."
	case shape == board3d.Qubic():
		return fact + " Impossible carries a checked proof of it, and always wins when it starts. Moving second it searches, and can be beaten."
	}
	return fact + " Impossible always takes a win and blocks a line, and searches for a second beyond that. It is not proved perfect."
}
