//go:build e2e

package e2e

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"
)

const appID = "org.tictactoe3d.app"

// programs is the folder for what the tests build.
var programs string

func TestMain(m *testing.M) {
	var err error
	programs, err = os.MkdirTemp("", "e2e")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(programs)
	m.Run()
}

// Each of these returns the path of a program, which is built when a test first needs it.
var (
	desktopProgram = builder("desktop", "../..", "gles")
	phoneProgram   = builder("phone", "../..", "gles,mobile")
	bareProgram    = builder("bare", "./testdata/bare", "gles")
)

func builder(name, source, tags string) func(testing.TB) string {
	build := sync.OnceValues(func() (string, error) {
		path := filepath.Join(programs, name)
		// Debugging information takes most of the linker's time.
		out, err := exec.Command("go", "build", "-tags", tags, "-ldflags", "-w", "-o", path, source).CombinedOutput()
		if err != nil {
			return "", fmt.Errorf("%w\n%s", err, out)
		}
		return path, nil
	})
	return func(t testing.TB) string {
		t.Helper()
		path, err := build()
		check(t, err)
		return path
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// patience is how long anything may take on a busy machine.
const patience = 2 * time.Minute

// await polls, as another process gives no signal when it has drawn or saved. It rests for as long as each
// poll took, so that a costly one, such as a photograph, leaves the game some of the processor.
func await(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); ; {
		began := time.Now()
		if done() {
			return
		}
		if began.After(deadline) {
			t.Fatal("gave up waiting for " + what)
		}
		time.Sleep(min(max(time.Since(began), 50*time.Millisecond), time.Second))
	}
}

// insist acts, and again now and then, until done. The game ignores what may be the rest of
// a double tap, and on a busy machine takes a tap for a long press.
func insist(t testing.TB, what string, act func(), done func() bool) {
	t.Helper()
	var acted time.Time
	await(t, what, func() bool {
		if done() {
			return true
		}
		if time.Since(acted) > 2*time.Second {
			act()
			acted = time.Now()
		}
		return false
	})
}
