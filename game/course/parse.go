package course

import (
	"fmt"

	"github.com/BurntSushi/toml"

	"tictactoe3d/board3d"
)

// writtenStep is a step as lessons.toml has it.
type writtenStep struct {
	Say, Praise string
	Guided      bool
	Board       string
	Gravity     bool
	Moves       string
	Goal        Goal
	Count       int
	Pattern     string
	Answers     []string
}

func parse(text string) ([]Lesson, error) {
	var file struct {
		Lesson []struct {
			ID, Title string
			Step      []writtenStep
		}
	}
	meta, err := toml.Decode(text, &file)
	if err != nil {
		return nil, err
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return nil, fmt.Errorf("unknown key %s", unknown[0])
	}
	var lessons []Lesson
	for _, written := range file.Lesson {
		lesson := Lesson{ID: written.ID, Title: written.Title}
		for i, writtenStep := range written.Step {
			step, err := writtenStep.parse()
			if err != nil {
				return nil, fmt.Errorf("lesson %s, step %d: %w", lesson.ID, i+1, err)
			}
			lesson.Steps = append(lesson.Steps, step)
		}
		lessons = append(lessons, lesson)
	}
	return lessons, nil
}

func (w writtenStep) parse() (Step, error) {
	board, err := w.position()
	if err != nil {
		return Step{}, err
	}
	step := Step{
		Say: w.Say, Praise: w.Praise, Guided: w.Guided,
		Board: board, Goal: w.Goal, Count: w.Count, Pattern: w.Pattern,
	}
	for _, text := range w.Answers {
		after := board
		answer, err := w.play(&after, text)
		if err != nil {
			return Step{}, fmt.Errorf("answer %q: %w", text, err)
		}
		step.Answers = append(step.Answers, answer)
	}
	return step, nil
}

// position returns the board after the step's moves, of which O has the last.
func (w writtenStep) position() (board3d.Board, error) {
	spec, err := board3d.ParseSize(w.Board)
	if err != nil {
		return board3d.Board{}, err
	}
	spec.Gravity = w.Gravity
	shape, err := board3d.NewShape(spec)
	if err != nil {
		return board3d.Board{}, err
	}
	first := board3d.X
	if len(board3d.Fields(w.Moves))%2 == 1 {
		first = board3d.O
	}
	board := board3d.NewBoard(shape, first)
	_, err = w.play(&board, w.Moves)
	return board, err
}

func (w writtenStep) play(board *board3d.Board, moves string) ([]board3d.Cell, error) {
	if w.Gravity {
		return board.PlayColumns(moves)
	}
	return board.PlayAll(moves)
}
