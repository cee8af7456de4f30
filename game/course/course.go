// Package course holds the lessons that teach the game. They are data, in lessons.toml.
package course

import (
	_ "embed"
	"sync"

	"github.com/BurntSushi/toml"
)

//go:embed lessons.toml
var lessonsFile string

// Lesson teaches one idea.
type Lesson struct {
	// ID is stored with each player who finishes the lesson, so it never changes.
	ID string
}

// Lessons returns the lessons, in the order in which they are best taken. They are shared: do not change one.
var Lessons = sync.OnceValue(func() []Lesson {
	var file struct{ Lesson []Lesson }
	if _, err := toml.Decode(lessonsFile, &file); err != nil {
		panic("course: " + err.Error())
	}
	return file.Lesson
})
