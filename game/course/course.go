// Package course holds the lessons that teach the game, and plays them.
//
// The lessons are data, in lessons.toml, which says how to add one. They name their words by the
// IDs of messages, and state their facts in a form that this package's tests put to the engine.
package course

import (
	_ "embed"
	"slices"
	"sync"

	"tictactoe3d/game/review"
)

//go:embed lessons.toml
var lessonsFile string

// Lesson teaches one idea. Its guided steps come first, and its exercises follow.
type Lesson struct {
	// ID is stored with each player who finishes the lesson, so it never changes.
	ID    string
	Title string // the ID of a message
	Steps []Step
}

// Lessons returns the lessons, in the order in which they are best taken. They are shared: do not change one.
func Lessons() []Lesson { return readOnce() }

var readOnce = sync.OnceValue(func() []Lesson {
	lessons, err := parse(lessonsFile)
	if err != nil {
		panic("course: " + err.Error())
	}
	return lessons
})

var lessonIDs = map[review.Topic]string{
	review.FinishingLines:      "lines",
	review.LinesAcrossLevels:   "slants",
	review.Blocking:            "block",
	review.DoubleThreats:       "double",
	review.StoppingTraps:       "trap",
	review.StrongSquares:       "strong",
	review.ForcingChains:       "chains",
	review.PlayingUnderThreats: "under",
	review.OpenThreesAndFours:  "threes",
}

// About returns the lesson that teaches a topic. Only [review.NoTopic] has none.
func About(topic review.Topic) (Lesson, bool) {
	i := index(lessonIDs[topic])
	if i < 0 {
		return Lesson{}, false
	}
	return Lessons()[i], true
}

// Next returns the lesson that follows l, unless l is the last.
func (l Lesson) Next() (Lesson, bool) {
	i := index(l.ID) + 1
	if i == len(Lessons()) {
		return Lesson{}, false
	}
	return Lessons()[i], true
}

func index(id string) int {
	return slices.IndexFunc(Lessons(), func(l Lesson) bool { return l.ID == id })
}
