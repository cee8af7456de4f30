package course

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/game/review"
	"tictactoe3d/player"
)

func eachStep(t *testing.T, test func(*testing.T, *Step)) {
	for _, lesson := range Lessons() {
		for i := range lesson.Steps {
			t.Run(fmt.Sprint(lesson.ID, "/", i+1), func(t *testing.T) { test(t, &lesson.Steps[i]) })
		}
	}
}

// turnsOf returns the moves that lead to each position in which the student has a right move to find.
func turnsOf(step *Step) [][]board3d.Cell {
	turns := [][]board3d.Cell{nil}
	for _, answer := range step.Answers {
		for i := 2; i < len(answer); i += 2 {
			turns = append(turns, answer[:i])
		}
	}
	slices.SortFunc(turns, slices.Compare)
	return slices.CompactFunc(turns, slices.Equal)
}

func TestTheAnswersAreExactlyTheRightMoves(t *testing.T) {
	eachStep(t, func(t *testing.T, step *Step) {
		for _, played := range turnsOf(step) {
			got, want := step.Following(played), slices.Sorted(slices.Values(rightMoves(t, step, played)))
			if len(got) == 0 || !slices.Equal(got, want) {
				t.Errorf("after %q the answers go on with %q, but the right squares are %q",
					board3d.FormatMoves(played), board3d.FormatMoves(got), board3d.FormatMoves(want))
			}
		}
	})
}

func TestEveryClaimHoldsForEveryAnswer(t *testing.T) {
	eachStep(t, func(t *testing.T, step *Step) {
		for _, answer := range step.Answers {
			if !goalHolds(t, step, answer) {
				t.Errorf("%q does not fit the goal %s %d", board3d.FormatMoves(answer), step.Goal, step.Count)
			}
			if !patternHolds(step, answer) {
				t.Errorf("%q does not fit the pattern %s", board3d.FormatMoves(answer), step.Pattern)
			}
		}
	})
}

// studentPlaying returns a student who plays X's part of some moves.
func studentPlaying(moves []board3d.Cell) player.Player {
	var own []board3d.Cell
	for i := 0; i < len(moves); i += 2 {
		own = append(own, moves[i])
	}
	return player.NewScripted(board3d.X, own...)
}

func TestEveryAnswerCanBePlayed(t *testing.T) {
	eachStep(t, func(t *testing.T, step *Step) {
		for _, answer := range step.Answers {
			played, err := step.Play(t.Context(), studentPlaying(answer), 0, func([]board3d.Cell) {})
			if err != nil || !slices.Equal(played, answer) {
				t.Errorf("%q went %q: %v", board3d.FormatMoves(answer), board3d.FormatMoves(played), err)
			}
		}
	})
}

func TestAWrongMoveNeverWinsAndAFailedDefenceLoses(t *testing.T) {
	eachStep(t, func(t *testing.T, step *Step) {
		for _, before := range turnsOf(step) {
			board := step.After(before)
			for _, move := range board.Legal() {
				if slices.Contains(step.Following(before), move) {
					continue
				}
				wrong := append(slices.Clone(before), move)
				var shown []board3d.Cell
				show := func(played []board3d.Cell) { shown = played }
				played, _ := step.Play(t.Context(), studentPlaying(wrong), 0, show)
				err := step.PlayOut(t.Context(), played, 0, show)
				end := step.After(shown)
				if err != nil || end.Winner() == board3d.X || (step.Defends() && end.Winner() != board3d.O) {
					t.Errorf("%q is won by %v: %v", board3d.FormatMoves(shown), end.Winner(), err)
				}
			}
		}
	})
}

func TestEachOfTheThreatsHasItsLine(t *testing.T) {
	eachStep(t, func(t *testing.T, step *Step) {
		for _, answer := range step.Answers {
			if lines := step.Lines(step.Board, answer[0]); step.Goal == Threaten && len(lines) != step.Count {
				t.Errorf("%q has the lines %v", board3d.FormatMoves(answer), lines)
			}
		}
	})
}

func TestEachLessonIsGuidedAndThenHasTwoOrThreeExercises(t *testing.T) {
	for i, lesson := range Lessons() {
		first := slices.IndexFunc(lesson.Steps, func(s Step) bool { return !s.Guided })
		exercises := lesson.Steps[max(0, first):]
		guidedLate := slices.ContainsFunc(exercises, func(s Step) bool { return s.Guided })
		if first < 1 || guidedLate || len(exercises) < 2 || len(exercises) > 3 {
			t.Errorf("%s has %d steps, with its first exercise at index %d", lesson.ID, len(lesson.Steps), first)
		}
		if index(lesson.ID) != i {
			t.Errorf("two lessons are called %s", lesson.ID)
		}
	}
}

func TestEveryTopicHasALesson(t *testing.T) {
	for topic := range review.TopicCount {
		if _, found := About(topic); found == (topic == review.NoTopic) {
			t.Errorf("topic %d: found is %v", topic, found)
		}
	}
}

func TestAFaultInTheFileIsNamed(t *testing.T) {
	const head = "[[lesson]]\nid = 'new'\n[[lesson.step]]\n"
	for text, want := range map[string]string{
		"bord = '3x3'":                   "unknown key lesson.step.bord",
		"board = '2x2'":                  "lesson new, step 1",
		"board = '3x3'\nmoves = '1 1'":   "lesson new, step 1",
		"board = '3x3'\nanswers = ['x']": `answer "x"`,
	} {
		if _, err := parse(head + text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}
