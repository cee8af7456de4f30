package lesson

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game/course"
	"tictactoe3d/game/motif"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/board/glass"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/uitest"
)

var smallPhone = fyne.NewSize(320, 568)

// centres returns where the middle of each square is on the screen, measured in squares.
func (s *student) centres(shape *board3d.Shape) []paint.Point {
	var centres []paint.Point
	parts := s.Parts()
	for c := range board3d.Cell(shape.Cells()) {
		label := uitest.Square(shape, c.Number())
		square := parts[slices.IndexFunc(parts, func(p uitest.Part) bool { return strings.HasPrefix(p.Label, label) })]
		at, size := square.Centre(), square.Size()
		centres = append(centres, paint.P(float64(at.X/size.Width), float64(at.Y/size.Height)))
	}
	return centres
}

// markInTheWay returns a mark that a line passes over without being part of it, or NoCell.
func markInTheWay(board board3d.Board, line board3d.Line, centres []paint.Point) board3d.Cell {
	from, to := centres[line[0]], centres[line[len(line)-1]]
	length := from.Distance(to)
	forward := to.Sub(from).Times(1 / length)
	for c := range board3d.Cell(len(centres)) {
		offset := centres[c].Sub(from)
		along, aside := offset.Dot(forward), offset.Dot(paint.P(forward.Y, -forward.X))
		isCrossed := along > 0 && along < length && math.Abs(aside) < 0.5
		if isCrossed && board.At(c) != board3d.Blank && !slices.Contains(line, c) {
			return c
		}
	}
	return board3d.NoCell
}

// expectClearLines checks the lines across levels, as only they pass over squares that are not their own.
func expectClearLines(t *testing.T, name string, step *course.Step, centres []paint.Point) {
	for _, answer := range step.Answers {
		for i := 0; i < len(answer); i += 2 {
			for _, line := range step.Lines(step.After(answer[:i]), answer[i]) {
				c := markInTheWay(step.After(answer[:i+1]), line, centres)
				if c != board3d.NoCell && motif.CrossesLevels(step.Board.Shape(), line) {
					t.Errorf("%s: the line %s passes over square %d", name, board3d.FormatMoves(line), c.Number())
				}
			}
		}
	}
}

func TestNoLineOfALessonPassesOverAnotherMark(t *testing.T) {
	for _, size := range []fyne.Size{smallPhone, uitest.Phone, uitest.Sideways, uitest.Desktop} {
		studying(t, func(s *student) {
			s.Nav.Touch = size != uitest.Desktop
			s.Resize(size)
			s.Course.Show()
			centres := map[*board3d.Shape][]paint.Point{}
			for _, lesson := range course.Lessons() {
				for i, step := range lesson.Steps {
					shape := step.Board.Shape()
					if shape.Levels() == 1 {
						continue
					}
					if centres[shape] == nil {
						s.screen().begin(lesson)
						s.screen().goTo(i)
						centres[shape] = s.centres(shape)
					}
					expectClearLines(t, fmt.Sprint(lesson.ID, " ", i+1, " at ", size), &step, centres[shape])
				}
			}
		})
	}
}

func TestNoLineOfALessonPassesOverAnotherMarkInTheGlassCube(t *testing.T) {
	for _, lesson := range course.Lessons() {
		for i, step := range lesson.Steps {
			shape := step.Board.Shape()
			if shape.Levels() == 1 {
				continue
			}
			view := glass.Within(shape, 420, 680).Project(shape, glass.Home)
			_, diameter := view.Bead(0)
			room := 1.6 * diameter // a marble, and the glow of a rod on either side
			var centres []paint.Point
			for c := range board3d.Cell(shape.Cells()) {
				centre, _ := view.Bead(c)
				centres = append(centres, centre.Times(1/room))
			}
			expectClearLines(t, fmt.Sprint(lesson.ID, " ", i+1), &step, centres)
		}
	}
}

// eachStage puts the screen in each stage of its lesson's steps, and at its ending, and calls look.
func eachStage(ctx context.Context, s *Screen, look func(boardscreen.Status)) {
	try := func(stage stage, played ...board3d.Cell) {
		s.stage, s.played = stage, played
		look(s.status())
	}
	for s.index = range s.lesson.Steps {
		step := s.step()
		answer := step.Answers[0]
		try(asking)
		try(solved, answer...)
		if len(answer) > 2 {
			try(asking, answer[:2]...)
		}
		for _, move := range step.Board.Legal() {
			if !slices.Contains(step.Following(nil), move) {
				played := []board3d.Cell{move}
				try(watching, played...)
				_ = step.PlayOut(ctx, played, 0, func(more []board3d.Cell) { played = more })
				try(missed, played...)
			}
		}
	}
	s.index = len(s.lesson.Steps)
	look(s.ending())
}

func TestEveryTextFitsASmallPhoneInEveryLanguage(t *testing.T) {
	defer lang.Use(lang.English())
	studying(t, func(s *student) {
		s.Resize(smallPhone)
		for _, language := range lang.All() {
			lang.Use(language)
			s.Course.Show()
			screen, seen := s.screen(), map[string]bool{}
			screen.Work.Stop()
			for _, screen.lesson = range course.Lessons() {
				eachStage(s.T.Context(), screen, func(card boardscreen.Status) {
					text := card.Headline + card.Message
					if seen[text] {
						return
					}
					seen[text] = true
					screen.draw()
					if faults := s.LayoutFaults(); len(faults) > 0 {
						t.Errorf("%v, %s: %q", language.Tag, screen.lesson.ID, faults)
					}
				})
			}
		}
	})
}
