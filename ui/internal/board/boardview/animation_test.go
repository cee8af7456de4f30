package boardview

import (
	"bytes"
	"image"
	"math"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/board/glass"
)

// steppedApp lets a test step the animations, which Fyne's test driver ends at once.
type steppedApp struct {
	fyne.App
	driver *steppedDriver
}

func (a steppedApp) Driver() fyne.Driver { return a.driver }

type steppedDriver struct {
	fyne.Driver
	running  map[*fyne.Animation]bool
	repaints int
}

func stepAnimations() *steppedDriver {
	app := fyne.CurrentApp()
	d := &steppedDriver{Driver: app.Driver(), running: map[*fyne.Animation]bool{}}
	fyne.SetCurrentApp(steppedApp{app, d})
	return d
}

func (d *steppedDriver) StartAnimation(a *fyne.Animation) { d.running[a] = true }
func (d *steppedDriver) StopAnimation(a *fyne.Animation)  { delete(d.running, a) }

// CanvasForObject is how an object that is to be repainted finds its canvas.
func (d *steppedDriver) CanvasForObject(object fyne.CanvasObject) fyne.Canvas {
	d.repaints++
	return d.Driver.CanvasForObject(object)
}

// step brings every running animation to progress, and at 1 ends it.
func (d *steppedDriver) step(progress float32) {
	for a := range d.running {
		a.Tick(progress)
		if progress == 1 {
			delete(d.running, a)
		}
	}
}

func (r *rig) pixels() []byte { return r.canvas.Capture().(*image.NRGBA).Pix }

// winning returns a view in which X has just been given the winning move, on square 27.
func winning(t *testing.T, celebrate bool) (*rig, *steppedDriver) {
	r := newRig(t, board3d.Cube(), "1 2 14 3")
	driver := stepAnimations()
	r.Present(State{Board: r.state.Board.After(26), Celebrate: celebrate})
	return r, driver
}

func TestAnAnimationLeavesNothingBehind(t *testing.T) {
	present := func(shape *board3d.Shape, moves string) func(*rig, *steppedDriver) {
		return func(r *rig, _ *steppedDriver) { r.Present(State{Board: parse(t, shape, moves)}) }
	}
	for name, end := range map[string]func(*rig, *steppedDriver){
		"run to its end":  func(_ *rig, d *steppedDriver) { d.step(1) },
		"left the screen": func(r *rig, _ *steppedDriver) { r.Rest() },
		"a move undone":   present(board3d.Cube(), "1 2 14 3"),
		"another ending":  present(board3d.Cube(), "1 4 2 5 3"),
		"a smaller board": present(board3d.Flat(), "5"),
	} {
		r, driver := winning(t, true)
		driver.step(0.3)
		if len(r.confetti.Objects) == 0 || r.scene.Struck == 1 {
			t.Fatalf("%s: the ending is not under way", name)
		}
		end(r, driver)
		if len(driver.running) > 0 {
			t.Errorf("%s: an animation is still running", name)
		}
		got, still := r.pixels(), newRig(t, board3d.Flat(), "")
		still.Present(r.state)
		if !bytes.Equal(got, still.pixels()) {
			t.Errorf("%s: the view is not as if it had never moved", name)
		}
	}
}

func TestNothingIsRepaintedAtRest(t *testing.T) {
	r, driver := winning(t, true)
	driver.step(1)
	before := driver.repaints
	r.Present(r.state)
	r.Rest()
	if before == 0 || driver.repaints != before {
		t.Errorf("%d repaints for the move, and %d after it", before, driver.repaints-before)
	}
}

func TestAMarkLandsAndThenTheLineIsStruck(t *testing.T) {
	r, driver := winning(t, false)
	driver.step(0.2)
	if growth := r.scene.Faces[26].Growth; growth == 0 || growth == art.Steps || r.scene.Struck > 0 {
		t.Errorf("the mark has grown to %d, and %v of the line is struck", growth, r.scene.Struck)
	}
	driver.step(0.6)
	landed := r.scene.Faces[26].Growth == art.Steps
	if !landed || r.scene.Struck == 0 || r.scene.Struck == 1 || len(r.confetti.Objects) > 0 {
		t.Errorf("%v of the line is struck, under %d pieces of confetti", r.scene.Struck, len(r.confetti.Objects))
	}
}

func TestOnlyAWinIsCelebratedAndWithinTheView(t *testing.T) {
	r, driver := winning(t, true)
	for progress := float32(0.2); progress < 1; progress += 0.05 {
		driver.step(progress)
		for _, piece := range r.confetti.Objects {
			if at := piece.Position(); at.X < 0 || at.Y < 0 || at.X > r.Size().Width || at.Y > r.Size().Height {
				t.Fatalf("a piece is at %v", at)
			}
		}
	}
	r.Present(State{Board: parse(t, board3d.Flat(), "1 2 3 5 4 6 8 7")})
	r.Present(State{Board: r.state.Board.After(8), Celebrate: true})
	driver.step(0.9)
	if len(r.confetti.Objects) > 0 {
		t.Error("a draw is celebrated")
	}
}

// flick drags the cube to the right, quickly, and returns the last event.
func (r *rig) flick() *fyne.DragEvent {
	e := &fyne.DragEvent{Dragged: fyne.NewDelta(8, 0)}
	for range 6 {
		r.clock = r.clock.Add(16 * time.Millisecond)
		e.Position = e.Position.Add(e.Dragged)
		r.cube.Dragged(e)
	}
	return e
}

func TestTheCubeCoastsALittle(t *testing.T) {
	r := newRig(t, board3d.Cube(), "")
	driver := stepAnimations()
	r.flick()
	r.cube.DragEnd()
	released := r.cube.camera
	driver.step(1)
	if on := math.Remainder(released.Yaw-r.cube.camera.Yaw, 2*math.Pi); on < 0.2 || on > 2 {
		t.Errorf("it turned on by %v", on)
	}

	r.flick()
	r.cube.DragEnd()
	driver.step(0.3)
	caught := r.cube.camera
	r.tapCube(13)
	if r.cube.camera != caught || len(driver.running) > 0 || len(r.played) > 0 {
		t.Errorf("a tap took it from %v to %v, and played %v", caught, r.cube.camera, r.played)
	}

	r.flick()
	r.clock = r.clock.Add(time.Second)
	r.cube.DragEnd()
	if len(driver.running) > 0 {
		t.Error("it coasts from a hand at rest")
	}

	r.flick()
	r.cube.DragEnd()
	r.Rest()
	if len(driver.running) > 0 {
		t.Error("it coasts after leaving the screen")
	}
}

func TestReduceMotionStillsEverything(t *testing.T) {
	r := newRig(t, board3d.Cube(), "1 2 14 3")
	r.still = true
	driver := stepAnimations()
	r.Present(State{Board: r.state.Board.After(26), Celebrate: true})
	if r.moment != atRest || len(r.confetti.Objects) > 0 {
		t.Errorf("the move is at %+v", r.moment)
	}
	last := r.flick()
	released := r.cube.camera
	r.cube.Dragged(last) // as the phone driver does once the finger has lifted
	r.cube.DragEnd()
	if r.cube.camera != released {
		t.Errorf("the cube went on from %v to %v", released, r.cube.camera)
	}
	r.ResetCube()
	if r.cube.camera != glass.Home || len(driver.running) > 0 {
		t.Errorf("the cube is at %v, with %d animations", r.cube.camera, len(driver.running))
	}
}
