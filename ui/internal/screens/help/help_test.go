package help

import (
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/uitest"
)

func TestHelpTellsWhatIsKnownOfTheBoard(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		Open(w.Nav, board3d.Flat())
		w.Expect("This board: 3×3 ·", "Impossible never loses", "whoever starts in the centre can always win")
		w.Expect("Corner to corner", "falls to the lowest free square", "more whole lines wins")
		w.Expect("stays in My games until you delete it", "wooden toy", "that makes a variation")
	})
}

func TestHelpTellsWhatIsKnownOfEachPreset(t *testing.T) {
	for shape, texts := range map[*board3d.Shape][]string{
		board3d.FourInARow(): {"by move 41, but only by starting in the middle column", "Tromp", "drop a disc"},
		board3d.DropFour():   {"does not know who wins", "pegs are numbered"},
		board3d.Gomoku():     {"Whoever starts can always win. Allis"},
		board3d.Qubic():      {"very hard to find"},
	} {
		uitest.Alone(t, func(w *uitest.Window) {
			Open(w.Nav, shape)
			w.Expect(texts...)
		})
	}
}

func TestAboutNamesTheAuthorsAndTheLicences(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		OpenAbout(w.Nav)
		w.Expect("Leonel Bueno's 2001 MP7")
		w.Press("Licences", "alecthomas/kong")
		w.Expect("Permission is hereby granted")
	})
}
