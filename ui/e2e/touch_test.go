//go:build e2e

package e2e

import (
	"fmt"
	"image"
	"os"
	"slices"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
)

// slide presses at the first point, moves through the others, and lets go.
func (d *desktop) slide(path ...image.Point) {
	for i, at := range path {
		if d.xdotool("mousemove", "--window", d.window, fmt.Sprint(at.X), fmt.Sprint(at.Y), "sleep", "0.05"); i == 0 {
			d.xdotool("mousedown", "1", "sleep", "0.05")
		}
	}
	d.xdotool("mouseup", "1")
}

func TestInThePhoneDriverAWobblyTapPlaysAndASwipeDoesNot(t *testing.T) {
	d, program := newDesktop(t), build(t, "../..", "gles,mobile")
	d.store("current.ttt", "board: 3x3\nmoves:")
	d.store("settings.json", `{"format":1,"data":{"theme":"light"}}`)
	d.start(program)
	d.xdotool("windowsize", "--sync", d.window, "504", "896")
	var grid image.Rectangle
	await(t, "the grid", func() bool {
		picture := d.photograph()
		grid = extent(picture, picture.Bounds(), levelFaces[0])
		return picture.Bounds().Dx() == 504 && grid.Dx() > 440 && max(grid.Dx()-grid.Dy(), grid.Dy()-grid.Dx()) < 4
	})
	first, step := grid.Min.Add(grid.Size().Div(6)), grid.Size().Div(3)
	centre, last := first.Add(step), first.Add(step.Mul(2))

	d.slide(first, centre, last)
	var record game.Record
	await(t, "a move", func() bool {
		d.slide(centre, centre.Add(image.Pt(9, 0))) // again, if the swipe was still coasting
		saved, _ := os.ReadFile(d.path("fyne-test", "current.ttt"))
		return record.UnmarshalText(saved) == nil && len(record.Moves) > 0
	})
	if !slices.Equal(record.Moves, []board3d.Cell{4}) {
		t.Errorf("the moves are %s", board3d.FormatMoves(record.Moves))
	}
}
