//go:build e2e

package e2e

import (
	"fmt"
	"image"
	"testing"
)

// slide presses at the first point, moves through the others, and lets go.
func (d *desktop) slide(path ...image.Point) {
	for i, at := range path {
		d.xdotool("mousemove", "--window", d.window, fmt.Sprint(at.X), fmt.Sprint(at.Y), "sleep", "0.05")
		if i == 0 {
			d.xdotool("mousedown", "1", "sleep", "0.05")
		}
	}
	d.xdotool("mouseup", "1")
}

func TestInThePhoneDriverAWobblyTapPlaysAndASwipeDoesNot(t *testing.T) {
	t.Parallel()
	program, d := phoneProgram(t), newPhoneDesktop(t)
	d.storeLibrary(libraryOn(t, "light", "board: 3x3\nmoves:"))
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
	wobblyTap := func() { d.slide(centre, centre.Add(image.Pt(9, 0))) }
	insist(t, "a move", wobblyTap, func() bool {
		record, _ := d.library().CurrentGame()
		return len(record.Moves) > 0
	})
	if moves := currentMoves(d.library()); moves != "5" {
		t.Errorf("the moves are %s", moves)
	}
}
