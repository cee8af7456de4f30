package help

import (
	"tictactoe3d/board3d"
	"tictactoe3d/player/engine"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
)

var (
	gravity          = board3d.Rules{Gravity: true}
	gravityMostLines = board3d.Rules{Gravity: true, MostLines: true}
)

// provedResults gives the result of perfect play on each board where it is
// proved, by this engine's tests or, for the flat boards from 7×7 up and those with gravity, in the literature.
var provedResults = map[board3d.Spec]lang.ID{
	{Width: 3, Win: 3}: "help.never-loses",
	{Width: 4, Win: 3}: "help.first-wins",
	{Width: 4, Win: 4}: "help.never-loses",
	{Width: 5, Win: 4}: "help.drawn",
	{Width: 6, Win: 4}: "help.first-wins",
	{Width: 6, Win: 5}: "help.drawn",
	{Width: 7, Win: 5}: "help.drawn",
	{Width: 8, Win: 5}: "help.drawn",

	{Width: 15, Win: 5}:                           "help.gomoku-wins",
	{Width: 6, Win: 4, Rules: gravity}:            "help.second-wins",
	{Width: 7, Height: 6, Win: 4, Rules: gravity}: "help.middle-wins",

	{Width: 3, Win: 3, Cube: true}:                          "help.centre-wins",
	{Width: 3, Win: 3, Cube: true, NoCentre: true}:          "help.no-centre",
	{Width: 3, Win: 3, Cube: true, Rules: gravity}:          "help.gravity-wins",
	{Width: 3, Win: 3, Cube: true, Rules: gravityMostLines}: "help.corner-leads",
	{Width: 4, Win: 4, Cube: true}:                          "help.hard-to-find",
}

// whatIsKnown says what is proved of a board, and how well the level Impossible plays on it.
func whatIsKnown(shape *board3d.Shape) string {
	result, proved := provedResults[shape.Spec()]
	if !proved {
		result = "help.no-proof"
	}
	return words.Sentences(lang.Text(result), lang.Text(impossibleStrength(shape)))
}

func impossibleStrength(shape *board3d.Shape) lang.ID {
	switch {
	case engine.Exact(shape):
		return "help.perfect"
	case shape == board3d.Qubic() || shape == board3d.FourInARow():
		return "help.has-proof"
	case shape.Rules().MostLines:
		return "help.searches-lines"
	default:
		return "help.searches"
	}
}
