//go:build e2e

package e2e

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/player/engine"
)

// platform is the game running somewhere that it can be clicked and photographed.
type platform interface {
	enter()
	click(image.Point)
	photograph() image.Image
	library() *store.Store
}

// The light theme's colours, by which things are found in a photograph.
var (
	levelFaces = []color.NRGBA{{0xD2, 0xE3, 0xFC, 255}, {0xCD, 0xEE, 0xDB, 255}, {0xFC, 0xE3, 0xBC, 255}}
	accent     = color.NRGBA{0x4A, 0x43, 0xD6, 255}
)

// extent returns the box round the pixels of a colour within area.
func extent(picture image.Image, area image.Rectangle, colour color.NRGBA) (box image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if color.NRGBAModel.Convert(picture.At(x, y)) == colour {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

// findSquares waits for the three grids, left of the cube, and returns their 27 squares.
func findSquares(t *testing.T, p platform) (squares []image.Rectangle) {
	await(t, "the grids", func() bool {
		picture := p.photograph()
		area := picture.Bounds()
		area.Max.X = area.Max.X * 28 / 100
		squares = nil
		for _, face := range levelFaces {
			grid := extent(picture, area, face)
			for i, side := 0, grid.Dx()/3; i < 9 && side > 40; i++ {
				corner := grid.Min.Add(image.Pt(i%3*side, i/3*side))
				squares = append(squares, image.Rect(0, 0, side, side).Add(corner))
			}
		}
		return len(squares) == 27
	})
	return squares
}

// markIn tells which marble lies on a square, by whether much of it is red or black. A marble is shaded, so it has
// no one colour to look for.
func markIn(picture image.Image, square image.Rectangle) board3d.Square {
	var red, black int
	for y := square.Min.Y; y < square.Max.Y; y++ {
		for x := square.Min.X; x < square.Max.X; x++ {
			switch c := color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA); {
			case c.A == 0: // the window was not photographed
			case c.R > 120 && max(c.G, c.B) < 70:
				red++
			case max(c.R, c.G, c.B) < 70:
				black++
			}
		}
	}
	switch much := square.Dx() * square.Dy() / 8; {
	case red > much:
		return board3d.X
	case black > much:
		return board3d.O
	}
	return board3d.Blank
}

func awaitMarks(t *testing.T, p platform, squares []image.Rectangle, b board3d.Board) {
	await(t, "the marks to be drawn", func() bool {
		picture := p.photograph()
		for c, square := range squares {
			if markIn(picture, square) != b.At(board3d.Cell(c)) {
				return false
			}
		}
		return true
	})
}

// playWholeGame accepts the first dialog and beats the CPU by clicking. After
// the second move it calls restart, and expects to find the game still there.
func playWholeGame(t *testing.T, p platform, restart func()) {
	var record game.Record
	awaitMoves := func(least int) board3d.Board {
		await(t, "the game to be saved", func() bool {
			var saved bool
			record, saved = p.library().CurrentGame()
			return saved && len(record.Moves) >= least
		})
		return record.Board()
	}
	await(t, "the New Game dialog", func() bool {
		picture := p.photograph()
		return extent(picture, picture.Bounds(), accent).Dy() > 300
	})
	p.enter()
	squares := findSquares(t, p)
	for b := awaitMoves(0); !b.Over(); {
		if b.Played() == 4 {
			before := record
			restart()
			awaitMoves(0)
			if !slices.Equal(record.Moves, before.Moves) {
				t.Fatalf("after a restart the game is %v", record)
			}
		}
		awaitMarks(t, p, squares, b)
		move := engine.Solve(t.Context(), b, engine.Limits{}).Move
		p.click(middle(squares[move]))
		if next := b.After(move); next.Over() {
			b = awaitMoves(next.Played())
		} else {
			b = awaitMoves(next.Played() + 1)
		}
	}
	await(t, "the win to be scored", func() bool {
		library := p.library()
		return hasOneWin(library) && library.Score(record).Wins == 1
	})
}

func TestAWholeGameInABrowser(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.run(chromedp.Navigate(serveSite(t, site).URL))
	playWholeGame(t, b, func() { b.run(chromedp.Reload()) })
}

func TestAWholeGameInARealWindow(t *testing.T) {
	t.Parallel()
	program, d := desktopProgram(t), newDesktop(t)
	d.start(program)
	playWholeGame(t, d, func() {
		d.kill()
		d.start(program)
	})
	d.xdotool("key", "Return", "sleep", "0.1", "key", "ctrl+q") // quit while the CPU thinks
	if err := d.program.Wait(); err != nil || strings.Contains(d.log.String(), "fyne.Do") {
		t.Errorf("exit: %v\n%s", err, &d.log)
	}

	d.env[0] = "DISPLAY=:59999"
	out, err := d.command(program).CombinedOutput()
	if err != nil || !strings.Contains(string(out), "Enter your move") {
		t.Errorf("with a dead display: %v\n%s", err, out)
	}
}
