package boardview

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/board/boardlayout"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/web/fontfallback"
)

// leastFigureSide is the side of the smallest square that has room for both a value's sign and its figure.
const leastFigureSide = 30

// cramped reports whether the squares are so small that a value on each would hide the board.
func (v *View) cramped() bool {
	const leastRowOnPlate = 16
	g := v.sheet.grids
	switch {
	case g.Shape == nil || v.Swapped() || v.state.Board.Shape().Rules().Gravity:
		return false
	case g.Slanted():
		return g.Pitch < leastRowOnPlate
	}
	return g.Pitch < leastFigureSide
}

// fewValues returns the values that matter most, which are those of the best few moves. Losing moves are left out,
// unless there are no others. Of equal moves, those near the last one come first.
func fewValues(values []engine.MoveValue, board *board3d.Board) []engine.MoveValue {
	const few = 5
	var losing, others []engine.MoveValue
	for _, value := range values {
		switch value.Verdict {
		case engine.Loss:
			losing = append(losing, value)
		case engine.Win, engine.Draw:
			others = append(others, value)
		}
	}
	if len(losing) == len(board.Free()) {
		others = losing
	}
	if last := board.Last(); last != board3d.NoCell {
		fromLast := func(v engine.MoveValue) float64 {
			from, to := board.Shape().Point(last), board.Shape().Point(v.Move)
			return math.Hypot(float64(to.Column-from.Column), float64(to.Row-from.Row))
		}
		slices.SortStableFunc(others, func(a, b engine.MoveValue) int { return cmp.Compare(fromLast(a), fromLast(b)) })
	}
	slices.SortStableFunc(others, bestFirst)
	return others[:min(few, len(others))]
}

func bestFirst(a, b engine.MoveValue) int {
	switch {
	case a.Better(b.Value):
		return -1
	case b.Better(a.Value):
		return 1
	}
	return 0
}

// figureBox returns where a value's figure goes within the picture of its sign, and the size of its text.
// A proved result goes in the lower half. An estimate's rank fills it.
func figureBox(f *art.Face, picture boardlayout.Box) (box boardlayout.Box, textSize float32) {
	side := picture.Size.Width
	if f.Estimate > 0 {
		return picture, floor(max(11, side*0.42))
	}
	box = boardlayout.Box{At: picture.At.AddXY(0, side*0.5), Size: fyne.NewSize(side, side*0.42)}
	return box, floor(max(8, min(theme.Small, side*0.4), side*0.15))
}

func valueColour(f *art.Face, markers *theme.Markers) color.NRGBA {
	if f.Estimate > 0 {
		return markers.Hint
	}
	return art.VerdictColour(markers, f.Verdict)
}

// roomForWords reports whether a value such as "Win in 3" fits on a square.
// It measures the longest values, so that all the squares of a board agree.
func roomForWords(side, textSize float32) bool {
	const overhang = 2 // text may reach into the gap between squares
	for _, id := range []lang.ID{"face.win-in", "face.loss-in"} {
		longest := lang.Text(id, lang.With{"Moves": "<20"})
		if fontfallback.Width(longest, textSize, fyne.TextStyle{Bold: true}) > side+overhang {
			return false
		}
	}
	return true
}

// restyle sets a text's words, size and colour, and repaints it only if they have changed.
func restyle(text *canvas.Text, words string, size float32, colour color.NRGBA) {
	if text.Text != words || text.TextSize != size || text.Color != colour {
		text.Text, text.TextSize, text.Color = words, size, colour
		text.Refresh()
	}
}
