package boardview

import (
	"bytes"
	"image"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine"
	"tictactoe3d/ui/internal/theme"
)

func (r *rig) textOn(c board3d.Cell) (all string) {
	for _, part := range test.WidgetRenderer(r.sheet.squares[c]).Objects() {
		if text, ok := part.(*canvas.Text); ok {
			all += text.Text
		}
	}
	return all
}

func TestRowsAndColumnsAreNumberedAsTheMoveListNamesThem(t *testing.T) {
	for _, shape := range []*board3d.Shape{board3d.Cube(), board3d.Qubic()} {
		r := newRig(t, shape, "")
		row := shape.Cell(board3d.Point{Level: 1})
		column := shape.Cell(board3d.Point{Level: 1, Row: shape.Height() - 1, Column: 1})
		if got := r.textOn(row) + "·" + r.textOn(column); got != "1·2" {
			t.Errorf("%v: the numbers read %q", shape, got)
		}
	}
}

func TestAZoomedBoardKeepsItsCoordinatesInView(t *testing.T) {
	r := onAPhone(t, 15)
	r.pinchAbout(112, 100)
	for _, c := range []board3d.Cell{14, 112, 210} {
		r.centreOn(c)
		at := r.Shape().Point(c)
		for _, label := range []*canvas.Text{r.sheet.wood.letters[at.Column], r.sheet.wood.numbers[at.Row]} {
			from := label.Position().Subtract(r.scroll.Offset)
			to := from.Add(label.Size())
			if !r.Zoomed() || min(from.X, from.Y) < 0 || to.X > r.Size().Width || to.Y > r.Size().Height {
				t.Errorf("%s runs from %v to %v", label.Text, from, to)
			}
		}
	}
}

func TestSmallSquaresShowOnlyTheValuesThatMatter(t *testing.T) {
	r := onAPhone(t, 15)
	state := State{Board: parse(t, r.Shape(), "113")}
	for _, c := range state.Board.Free() {
		loss := engine.Value{Verdict: engine.Loss, Plies: 4}
		state.Values = append(state.Values, engine.MoveValue{Move: c, Value: loss})
	}
	shown := func() (cells []board3d.Cell) {
		r.Present(state)
		for c, face := range r.scene.Faces {
			if face.Valued {
				cells = append(cells, board3d.Cell(c))
			}
		}
		return cells
	}
	if got := shown(); !slices.Equal(got, []board3d.Cell{96, 97, 111, 113, 127}) {
		t.Errorf("where every move loses, %v have values", got)
	}
	state.Values[7].Value = engine.Value{Verdict: engine.Win, Plies: 3}
	if got := shown(); !slices.Equal(got, []board3d.Cell{7}) || r.textOn(7) != "" {
		t.Errorf("%v have values, and the win reads %q", got, r.textOn(7))
	}
	r.pinchAbout(112, 100)
	if got := shown(); len(got) != len(state.Values) || r.textOn(7) == "" {
		t.Errorf("zoomed in, %d squares have values, and the win reads %q", len(got), r.textOn(7))
	}
}

func TestAThumbnailOfAnEmptyBoardShowsEveryLine(t *testing.T) {
	test.NewTempApp(t)
	const side = 126
	picture := Picture(parse(t, flat(t, 20), "")).(*canvas.Raster)
	picture.Resize(fyne.NewSquareSize(side))
	pixels, line := picture.Generator(side, side).(*image.RGBA), theme.Current().Wood.Line
	row := pixels.Pix[pixels.PixOffset(0, 9):pixels.PixOffset(0, 10)]
	if got := bytes.Count(row, []byte{line.R, line.G, line.B, line.A}); got != 20 {
		t.Errorf("it has %d lines down", got)
	}
}
