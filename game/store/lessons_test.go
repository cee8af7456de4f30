package store

import (
	"slices"
	"testing"

	"tictactoe3d/game/storage"
)

func expectLessons(t *testing.T, s *Store, want ...string) {
	t.Helper()
	if got := slices.Sorted(slices.Values(s.Player().Lessons)); !slices.Equal(got, want) {
		t.Errorf("finished %q, want %q", got, want)
	}
}

func TestTwoCopiesKeepEachOthersLessons(t *testing.T) {
	var place storage.Memory
	one := open(&place)
	one.FinishLesson("lines")
	one.Flush()
	other := open(&place)
	one.FinishLesson("block")
	other.FinishLesson("block")
	other.FinishLesson("trap")
	one.Flush()
	other.Flush()
	expectLessons(t, open(&place), "block", "lines", "trap")
}

func TestAnImportAddsLessonsOnce(t *testing.T) {
	here, there := open(&storage.Memory{}), open(&storage.Memory{})
	here.FinishLesson("lines")
	here.FinishLesson("block")
	there.FinishLesson("lines")
	there.FinishLesson("trap")
	for range 2 {
		here.Import(backupOf(t, there))
		expectLessons(t, here, "block", "lines", "trap")
	}
}

func TestLessonsBelongToOnePlayer(t *testing.T) {
	s := open(&storage.Memory{})
	s.FinishLesson("lines")
	s.SetPlayer(s.AddPlayer("Mia", 1).ID)
	expectLessons(t, s)
}
