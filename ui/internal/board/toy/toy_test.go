package toy

import (
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/board/glass"
	"tictactoe3d/ui/internal/paint"
)

const width, height = 312, 342

// eachView visits toys of every size, with every peg full, from all round.
func eachView(t *testing.T, check func(p Projection, scene *art.Scene)) {
	for side := 3; side <= 5; side++ {
		shape, err := board3d.NewShape(board3d.Spec{Width: side, Cube: true, Rules: board3d.Rules{Gravity: true}})
		if err != nil {
			t.Fatal(err)
		}
		scene := art.Scene{Shape: shape, Faces: make([]art.Face, shape.Cells())}
		for i := range scene.Faces {
			scene.Faces[i].Mark = board3d.X
		}
		for i := range 60 {
			check(Project(shape, width, height, glass.Home.Turned(0.33*float64(i/3), float64(i%3-1))), &scene)
		}
	}
}

func TestEveryPegIsInThePictureAndCanBeHit(t *testing.T) {
	eachView(t, func(p Projection, scene *art.Scene) {
		for peg := range board3d.Cell(p.shape.Columns()) {
			tag, diameter := p.Tag(peg)
			if hit := p.Hit(scene, tag); hit != peg || tag.Y < diameter/2-1e-9 {
				t.Fatalf("%v: the number of peg %d, at %v, hits %d", p.shape, peg, tag, hit)
			}
		}
		for _, at := range (painter{Projection: p}).outline() {
			if at.X < -1e-9 || at.X > width+1e-9 || at.Y+baseThickness*p.spacing > height {
				t.Fatalf("%v: the base reaches %v", p.shape, at)
			}
		}
		if hit := p.Hit(scene, paint.Point{}); hit != board3d.NoCell {
			t.Fatalf("%v: the corner hits %d", p.shape, hit)
		}
	})
}

func TestEveryLineOfBeadsIsStraight(t *testing.T) {
	eachView(t, func(p Projection, _ *art.Scene) {
		for _, line := range p.shape.Lines() {
			from, _ := p.Bead(line[0])
			to, _ := p.Bead(line[len(line)-1])
			for i, c := range line {
				if at, _ := p.Bead(c); at.Distance(from.Towards(to, float64(i)/float64(len(line)-1))) > 1e-6 {
					t.Fatalf("%v: the line %v is bent", p.shape, line)
				}
			}
		}
	})
}

func TestANumberGivesWayToABeadUntilItsPegIsChosen(t *testing.T) {
	eachView(t, func(p Projection, scene *art.Scene) {
		for peg := range board3d.Cell(p.shape.Columns()) {
			tag, _ := p.Tag(peg)
			for c := range board3d.Cell(p.shape.Cells()) {
				if bead, diameter := p.Bead(c); bead.Distance(tag) < diameter/2 && p.ShowsTag(scene, peg) {
					t.Fatalf("%v: the number of peg %d covers bead %d", p.shape, peg, c)
				}
			}
			scene.Faces[peg].Selected = true
			if !p.ShowsTag(scene, peg) {
				t.Fatalf("%v: the chosen peg %d has no number", p.shape, peg)
			}
			scene.Faces[peg].Selected = false
		}
	})
}
