package lesson

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game/course"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets/icon"
)

// missesBeforeStars is how often a student may go wrong before the right squares are shown.
const missesBeforeStars = 2

// missTexts say that a move falls short of a goal. The goals that defend need none, as O then wins.
var missTexts = map[course.Goal]lang.ID{
	course.Finish:    "lesson.miss-finish",
	course.Threaten:  "lesson.miss-threaten",
	course.Strongest: "lesson.miss-strongest",
	course.Win:       "lesson.miss-win",
}

func (s *Screen) draw() {
	content := boardscreen.Content{
		Title: lang.Text(s.lesson.Title),
		Tools: [...]boardscreen.Action{
			boardscreen.StepBack(s.back, s.index == 0 && s.pop == nil),
			{Label: lang.Text("action.skip"), Icon: icon.Skip, Do: s.forward, Disabled: s.ended()},
			{Label: lang.Text("action.done"), Icon: icon.Tick, Do: s.done},
		},
		More: []boardscreen.Action{{Label: lang.Text("lesson.all"), Icon: icon.List, Do: s.course.showList}},
	}
	if s.ended() {
		content.State = boardview.State{Board: board3d.NewBoard(lastShape(s.lesson), board3d.X)}
		content.State.Celebrate = s.exercisesPassed()
		content.Status = s.ending()
	} else {
		content.State = s.state()
		content.Status = s.status()
	}
	s.Present(content)
}

func (s *Screen) ending() boardscreen.Status {
	status := boardscreen.Status{
		Mark:     board3d.X,
		Headline: lang.Text("lesson.finished"),
		Message:  words.Lessons(s.course.Store.Player().Lessons),
	}
	if !s.course.finished(s.lesson) {
		status.Headline = lang.Text("lesson.skipped")
		status.Message = lang.Text("lesson.skipped-text")
	}
	onward := boardscreen.Action{Label: lang.Text("lesson.all"), Do: s.course.showList}
	if next, ok := s.lesson.Next(); ok {
		onward = boardscreen.Action{Label: lang.Text("lesson.next"), Do: func() { s.begin(next) }}
	}
	status.Actions = []boardscreen.Action{onward, {Label: lang.Text("lesson.play"), Do: s.startGame}}
	return status
}

func (s *Screen) starred() bool { return s.step().Guided || s.misses >= missesBeforeStars }

// onTrack reports whether every move of this try has been right.
func (s *Screen) onTrack() bool {
	return s.step().SolvedBy(s.played) || len(s.step().Following(s.played)) > 0
}

// state shows the position, with the lines that explain the move which is starred or has just been found.
func (s *Screen) state() boardview.State {
	step := s.step()
	board := step.After(s.played)
	state := boardview.State{Board: board, Threats: true, Danger: step.Defends()}
	switch {
	case s.stage == asking && s.starred():
		state.Ghost = board3d.X
		state.Hints = step.Following(s.played)
		if len(state.Hints) == 1 || step.Defends() { // otherwise each star has lines of its own
			state.Trace = step.Lines(board, state.Hints[0])
		}
	case s.stage == asking:
		state.Ghost = board3d.X
		state.Threats = step.Goal == course.Win // elsewhere a diamond would give the answer away
	case s.onTrack() && !board.Over():
		state.Trace = step.Lines(step.After(s.played[:len(s.played)-1]), board.Last())
	}
	return state
}

func (s *Screen) status() boardscreen.Status {
	step := s.step()
	count := lang.With{"Count": lang.Number(step.Count)}
	status := boardscreen.Status{
		Headline: lang.Text("lesson.exercise"),
		Message:  lang.Text(step.Say, count),
		Note: lang.Text("lesson.step", lang.With{
			"Step":  lang.Number(s.index + 1),
			"Steps": lang.Number(len(s.lesson.Steps)),
		}),
	}
	switch {
	case s.stage == solved:
		status.Headline = lang.Text("lesson.right")
		status.Message = lang.Text(step.Praise, count)
		status.Actions = []boardscreen.Action{{Label: lang.Text("action.next"), Do: s.forward}}
	case s.stage == missed:
		status.Headline = lang.Text("lesson.wrong")
		status.Message = s.missText()
		status.Actions = []boardscreen.Action{{Label: lang.Text("action.try-again"), Do: s.try}}
	case !s.onTrack():
		status.Headline = lang.Text("lesson.wrong")
		status.Message = lang.Text("lesson.watch")
	case len(s.played) > 0 && s.stage == asking:
		status.Headline = lang.Text("lesson.go-on")
	case len(s.played) > 0:
		status.Headline = lang.Text("lesson.right")
	case s.starred():
		status.Headline = lang.Text("lesson.guided")
	}
	return status
}

// missText says what came of a wrong move.
func (s *Screen) missText() string {
	step := s.step()
	board := step.After(s.played)
	switch {
	case board.Winner() == board3d.O:
		return lang.Text("lesson.miss-lost")
	case board.Over():
		return lang.Text("lesson.miss-drawn")
	case step.Goal == course.Threaten && step.Count > 1 && len(s.played) > 1:
		return lang.Text("lesson.miss-blocked")
	}
	count := step.Count
	if step.Goal == course.Strongest {
		count = len(board.Shape().LinesThrough(s.played[0]))
	}
	return lang.Text(missTexts[step.Goal], lang.With{"Count": lang.Number(count)})
}
