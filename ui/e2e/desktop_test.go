//go:build e2e

package e2e

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// await polls, as another process gives no signal when it has drawn or saved.
func await(t testing.TB, what string, done func() bool) {
	t.Helper()
	poll := time.NewTicker(50 * time.Millisecond)
	defer poll.Stop()
	for deadline := time.Now().Add(2 * time.Minute); !done(); <-poll.C {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting for " + what)
		}
	}
}

func build(t testing.TB, source, tags string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), "program")
	if out, err := exec.Command("go", "build", "-tags", tags, "-o", program, source).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return program
}

// desktop is a virtual screen with a window manager and a home folder of its own.
type desktop struct {
	t       testing.TB
	home    string
	env     []string
	program *exec.Cmd
	log     bytes.Buffer
	window  string
}

func newDesktop(t testing.TB) *desktop {
	d := &desktop{t: t, home: t.TempDir()}
	screen := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1400x1200x24", "-noreset")
	out, err := screen.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	d.background(screen)
	number, _ := bufio.NewReader(out).ReadString('\n')
	d.env = []string{"DISPLAY=:" + strings.TrimSpace(number), "PATH=" + os.Getenv("PATH"), "LC_ALL=en_US.UTF-8", "FYNE_THEME=light"}
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "TMPDIR"} {
		d.env = append(d.env, name+"="+d.home)
	}
	d.background(d.command("openbox"))
	await(t, "the window manager", func() bool { return d.command("xdotool", "get_desktop").Run() == nil })
	return d
}

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	command := exec.Command(name, args...)
	command.Env, command.Dir = d.env, d.home
	return command
}

func (d *desktop) background(command *exec.Cmd) {
	if err := command.Start(); err != nil {
		d.t.Fatal(err)
	}
	d.t.Cleanup(func() {
		_ = command.Process.Signal(syscall.SIGTERM)
		_ = command.Wait()
	})
}

func (d *desktop) start(program string) {
	d.program = d.command(program)
	d.program.Stderr = &d.log
	d.background(d.program)
	await(d.t, "a window", func() bool {
		window, err := d.command("xdotool", "getactivewindow").Output()
		d.window = strings.TrimSpace(string(window))
		// The window manager may still name a window that has gone, and import would hang on it.
		return err == nil && d.command("xdotool", "getwindowgeometry", d.window).Run() == nil
	})
}

func (d *desktop) kill() {
	_ = d.program.Process.Kill()
	_ = d.program.Wait()
	await(d.t, "the window to go", func() bool { return d.command("xdotool", "getactivewindow", "getwindowgeometry").Run() != nil })
}

func (d *desktop) xdotool(args ...string) {
	if out, err := d.command("xdotool", args...).CombinedOutput(); err != nil {
		d.t.Fatalf("xdotool %v: %v %s", args, err, out)
	}
}

func (d *desktop) enter() { d.xdotool("key", "Return") }

func (d *desktop) click(at image.Point) {
	d.xdotool("mousemove", "--window", d.window, fmt.Sprint(at.X), fmt.Sprint(at.Y), "sleep", "0.1", "click", "1")
	d.xdotool("sleep", "0.1", "mousemove", "--window", d.window, "2", "200")
}

func (d *desktop) photograph() image.Image {
	data, err := d.command("timeout", "20", "import", "-window", d.window, "png:-").Output()
	picture, decodeErr := png.Decode(bytes.NewReader(data))
	if err != nil || decodeErr != nil {
		return image.NewRGBA(image.Rectangle{}) // the window is not mapped yet
	}
	return picture
}

// path returns where the app keeps a file, in the folder of the desktop driver or of the phone's.
func (d *desktop) path(driver, name string) string {
	return filepath.Join(d.home, driver, "org.tictactoe3d.app", "saved", name)
}

func (d *desktop) stored(name string) string {
	data, _ := os.ReadFile(d.path("fyne", name))
	return string(data)
}

func (d *desktop) store(name, text string) {
	for _, driver := range []string{"fyne", "fyne-test"} {
		path := d.path(driver, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil || os.WriteFile(path, []byte(text), 0o600) != nil {
			d.t.Fatal("cannot write", path)
		}
	}
}
