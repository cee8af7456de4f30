package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"tictactoe3d/game/storage"
	"tictactoe3d/game/storage/storagetest"
)

// write is one change that the host is about to make to the disk.
type write struct {
	name string
	// begin makes as much of the change as a kill in the middle of it would leave. It may be nil.
	begin func()
	// finish makes the whole change.
	finish func() error
}

// watchedFolder passes each of its writes to a function, which makes it or not.
type watchedFolder struct {
	storage.Folder
	watch func(write) error
}

func (f watchedFolder) Write(name string, data []byte) error {
	return f.watch(write{
		name:   "writing " + name,
		begin:  func() { _ = os.WriteFile(filepath.Join(string(f.Folder), "writing.tmp"), half(data), 0o600) },
		finish: func() error { return f.Folder.Write(name, data) },
	})
}

func (f watchedFolder) Append(name string, size int64, data []byte) error {
	return f.watch(write{
		name:   "adding to " + name,
		begin:  func() { _ = f.Folder.Append(name, size, half(data)) },
		finish: func() error { return f.Folder.Append(name, size, data) },
	})
}

func (f watchedFolder) Remove(name string) error {
	return f.watch(write{name: "removing " + name, finish: func() error { return f.Folder.Remove(name) }})
}

func half(data []byte) []byte { return data[:len(data)/2] }

// watchWrites passes every write of host --save to watch, one at a time, until stop is called.
func watchWrites(t *testing.T, watch func(write) error) (stop func()) {
	var mu sync.Mutex
	inTurn := func(w write) error {
		mu.Lock()
		defer mu.Unlock()
		return watch(w)
	}
	usualStorage, usualReplace := hostStorage, replaceFile
	hostStorage = func(path string) storage.Storage {
		return watchedFolder{Folder: usualStorage(path).(storage.Folder), watch: inTurn}
	}
	replaceFile = func(path, temporaryPath string, mode fs.FileMode, data []byte) error {
		return inTurn(write{
			name:   "writing " + filepath.Base(path),
			begin:  func() { _ = os.WriteFile(temporaryPath, half(data), mode) },
			finish: func() error { return usualReplace(path, temporaryPath, mode, data) },
		})
	}
	stop = func() { hostStorage, replaceFile = usualStorage, usualReplace }
	t.Cleanup(stop)
	return stop
}

// kill is what a kill would have left on the disk.
type kill struct {
	when     string
	file     string // the game file, in a copy of the whole folder
	answered int    // how many commands had been answered, or -1 if the links had not been printed
}

// recordKills copies the folder of file in the middle of each write and after it, until the kills are asked for.
func recordKills(t *testing.T, file string, answered *atomic.Int32) (kills func() []kill) {
	var recorded []kill
	record := func(when string) {
		k := kill{when: when, file: newFile(t), answered: int(answered.Load())}
		if err := os.CopyFS(filepath.Dir(k.file), os.DirFS(filepath.Dir(file))); err != nil {
			t.Error(err)
		}
		recorded = append(recorded, k)
	}
	stop := watchWrites(t, func(w write) error {
		if w.begin != nil {
			w.begin()
			record("while " + w.name)
		}
		err := w.finish()
		record("after " + w.name)
		return err
	})
	return func() []kill {
		stop()
		return recorded
	}
}

// whatVaries matches the parts of a state that differ between two runs of the same commands.
var whatVaries = regexp.MustCompile(`"game":"\w+"|"away":\w+`)

func (s served) stableState() string { return whatVaries.ReplaceAllString(s.state(), "") }

// gameFiles returns the name and the text of every file beside file, hidden ones too.
func gameFiles(t *testing.T, file string) string {
	var all strings.Builder
	entries, _ := os.ReadDir(filepath.Dir(file))
	for _, entry := range entries {
		if !entry.IsDir() {
			fmt.Fprintf(&all, "%s:\n%s", entry.Name(), textOf(t, beside(file, entry.Name())))
		}
	}
	return all.String()
}

func TestAKillAtAnyWriteLosesNothingThatWasAnswered(t *testing.T) {
	commands := []string{
		"x name Anna", "x move 1", "o move 4", "x move 2", "o move 5", "x move 3",
		"o again", "o move 5", "o name Ben", "x resign",
		"x again", "o resign", // before any move
		"o again", "o move 9",
	}
	file := newFile(t)
	var answered atomic.Int32
	answered.Store(-1)
	kills := recordKills(t, file, &answered)
	first := serve(t, "--board", "3x3", "--save", file)
	answered.Store(0)
	states := []string{first.stableState()} // after each number of commands
	for _, command := range commands {
		first.send(command)
		answered.Add(1)
		states = append(states, first.stableState())
	}
	first.stop()
	last, wantFiles := states[len(commands)], gameFiles(t, file)
	inOrder(t, last, `"moves":[9]`, `"names":{"x":"Anna","o":"Ben"},"score":{"x":2,"o":1,"draws":0}`)
	storagetest.ExpectNames(t, file, "game-1.ttt", "game-2.ttt", "game-3.ttt", "game.ttt", "game.ttt.host")

	var everyKill string
	for _, k := range kills() {
		everyKill += k.when + "\n"
		t.Run(fmt.Sprint(k.answered, " answered, ", k.when), func(t *testing.T) {
			s := serve(t, "--board", "3x3", "--save", k.file)
			if k.answered >= 0 && s.secrets() != first.secrets() {
				t.Error("the links have changed")
			}
			// The command that was not answered has been carried out whole, or not at all.
			done, state := max(k.answered, 0), s.stableState()
			if done < len(commands) && state == states[done+1] {
				done++
			}
			if state != states[done] {
				t.Fatalf("got %swant %s", state, states[done])
			}
			s.send(commands[done:]...)
			if state := s.stableState(); state != last {
				t.Errorf("in the end, got %swant %s", state, last)
			}
			s.stop()
			if got := gameFiles(t, k.file); got != wantFiles {
				t.Errorf("in the end, got\n%swant\n%s", got, wantFiles)
			}
		})
	}
	inOrder(t, everyKill, "writing library", "adding to library", "writing game-1.ttt", "writing game.ttt")
}

func TestAKillWhileStartingAfreshBringsNoScoreBack(t *testing.T) {
	file := copyOfSample(t, "host-format-3")
	_ = os.Remove(file)
	kills := recordKills(t, file, new(atomic.Int32))
	serve(t, "--board", "3x3", "--save", file).stop()
	if len(kills()) == 0 {
		t.Fatal("nothing was written")
	}
	for _, k := range kills() {
		s := serve(t, "--board", "3x3", "--save", k.file)
		s.send("x name Anna", "o name Ben")
		inOrder(t, s.state(), `"moves":[]`, `"score":{"x":0,"o":0,"draws":0}`)
		s.stop()
	}
}

func TestAKillAtAnyWriteOfAMigrationLosesNothing(t *testing.T) {
	file := copyOfSample(t, "host-format-2")
	kills := recordKills(t, file, new(atomic.Int32))
	serve(t, "--save", file).stop()
	var everyKill string
	for _, k := range kills() {
		everyKill += k.when + "\n"
		t.Run(k.when, func(t *testing.T) { expectSample(t, k.file, format2Secrets) })
	}
	inOrder(t, everyKill, "while writing library", "after removing", "after removing")
}

var errFull = errors.New("the disk is full")

func TestAMigrationThatFailsAtAnyWriteLosesNothing(t *testing.T) {
	for failing := 1; ; failing++ {
		file := copyOfSample(t, "host-format-2")
		writes := 0
		stop := watchWrites(t, func(w write) error {
			writes++
			if writes < failing {
				return w.finish()
			}
			if w.begin != nil {
				w.begin()
			}
			return errFull
		})
		got := callBriefly(t, "host", "--listen", "127.0.0.1:0", "--save", file)
		stop()
		expectSample(t, file, format2Secrets)
		if writes < failing {
			if got.status != success || failing <= 3 {
				t.Errorf("after %d writes, got %+v", writes, got)
			}
			return
		}
		if got.status != failure || got.out != "" || !strings.Contains(got.err, errFull.Error()) {
			t.Errorf("when write %d fails, got %+v", failing, got)
		}
	}
}

func TestHostGoesOnAfterItsDiskWasFull(t *testing.T) {
	var full atomic.Bool
	watchWrites(t, func(w write) error {
		if full.Load() {
			w.begin()
			return errFull
		}
		return w.finish()
	})
	file := newFile(t)
	s := serve(t, "--board", "3x3", "--save", file)
	s.send(xWins[:3]...)
	full.Store(true)
	s.send(xWins[3:]...)
	s.send("x again")
	full.Store(false)
	s.send("o move 9")
	if warnings := s.stop().err; strings.Count(warnings, errFull.Error()) != 1 {
		t.Errorf("it says %q", warnings)
	}
	inOrder(t, textOf(t, beside(file, "game-1.ttt")), "moves: 1 4 2 5 3\n")
	inOrder(t, s.restart(file).state(), `"moves":[9]`, `"score":{"x":1,"o":0`)
}
