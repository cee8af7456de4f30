package ui

import (
	"flag"
	"slices"
	"testing"
)

// slowScenes review games on large boards, which takes twenty seconds under the race detector.
// Other scenes show the same screens on small boards.
var slowScenes = []string{"why-trap", "estimates"}

func TestMain(m *testing.M) {
	flag.Parse()
	if testing.Short() {
		scenes = slices.DeleteFunc(scenes, func(s scene) bool { return slices.Contains(slowScenes, s.name) })
	}
	m.Run()
}

// scenesUnlessShort is for tests that look at each scene in turn. The race detector would find nothing
// more in them than in TestHomeIsOneTapFromEveryScreen, which visits them all.
func scenesUnlessShort(t *testing.T) []scene {
	if testing.Short() {
		t.Skip("it visits every scene")
	}
	return scenes
}
