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

	"tictactoe3d/game/store"
)

// desktop is a virtual screen with a window manager and a home folder of its own.
type desktop struct {
	t       testing.TB
	home    string
	env     []string
	program *exec.Cmd
	log     bytes.Buffer
	window  string
	// driverFolder is where, in the home folder, Fyne's driver keeps an app's files.
	driverFolder string
}

// newPhoneDesktop returns a desktop for the program that has Fyne's phone driver.
func newPhoneDesktop(t testing.TB) *desktop {
	d := newDesktop(t)
	d.driverFolder = "fyne-test"
	return d
}

// newHome returns a desktop that has no screen yet.
func newHome(t testing.TB) *desktop {
	d := &desktop{t: t, home: t.TempDir(), driverFolder: "fyne"}
	d.env = []string{"PATH=" + os.Getenv("PATH"), "LC_ALL=en_US.UTF-8", "FYNE_THEME=light"}
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "TMPDIR"} {
		d.env = append(d.env, name+"="+d.home)
	}
	return d
}

func newDesktop(t testing.TB) *desktop {
	d := newHome(t)
	d.startScreen()
	d.background(d.command("openbox"))
	await(t, "the window manager", func() bool { return d.command("xdotool", "get_desktop").Run() == nil })
	d.xdotool("mousemove", "0", "0") // in the middle of the screen it would point at the cube, and tint the squares
	return d
}

// startScreen starts an X server, and names it first in the environment.
func (d *desktop) startScreen(options ...string) {
	options = append(options, "-displayfd", "1", "-screen", "0", "1400x1200x24", "-noreset")
	screen := exec.Command("Xvfb", options...)
	out, err := screen.StdoutPipe()
	check(d.t, err)
	d.background(screen)
	number, _ := bufio.NewReader(out).ReadString('\n')
	d.env = append([]string{"DISPLAY=:" + strings.TrimSpace(number)}, d.env...)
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

func (d *desktop) launch(program string) {
	d.program = d.command(program)
	d.program.Stderr = &d.log
	d.background(d.program)
}

// start launches a program, and waits for its window.
func (d *desktop) start(program string) {
	d.launch(program)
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
	await(d.t, "the window to go", func() bool {
		return d.command("xdotool", "getactivewindow", "getwindowgeometry").Run() != nil
	})
}

func (d *desktop) run(name string, args ...string) {
	d.t.Helper()
	if out, err := d.command(name, args...).CombinedOutput(); err != nil {
		d.t.Fatalf("%s %v: %v\n%s", name, args, err, out)
	}
}

func (d *desktop) xdotool(args ...string) { d.run("xdotool", args...) }

func (d *desktop) enter() { d.xdotool("key", "Return") }

func (d *desktop) click(at image.Point) {
	d.xdotool("mousemove", "--window", d.window, fmt.Sprint(at.X), fmt.Sprint(at.Y), "sleep", "0.1", "click", "1")
	d.xdotool("sleep", "0.1", "mousemove", "--window", d.window, "2", "200")
}

func (d *desktop) photograph() image.Image {
	// Compressing the picture would take most of the time.
	quickly := "png:compression-level=0"
	data, err := d.command("timeout", "20", "import", "-window", d.window, "-define", quickly, "png:-").Output()
	picture, decodeErr := png.Decode(bytes.NewReader(data))
	if err != nil || decodeErr != nil {
		return image.NewRGBA(image.Rectangle{}) // the window is not mapped yet
	}
	return picture
}

// libraryPath returns where the running program keeps its library.
func (d *desktop) libraryPath() string {
	return filepath.Join(d.home, d.driverFolder, appID, "saved", libraryName)
}

// library returns a copy of what the program has stored.
func (d *desktop) library() *store.Store {
	file, _ := os.ReadFile(d.libraryPath()) // there is none before the first save
	return openLibrary(d.t, file)
}

// storeLibrary gives the program a library, before it is started.
func (d *desktop) storeLibrary(file []byte) {
	check(d.t, os.MkdirAll(filepath.Dir(d.libraryPath()), 0o700))
	check(d.t, os.WriteFile(d.libraryPath(), file, 0o600))
}

// That is what happens under another user's account, or over a badly forwarded connection.
func TestADisplayThatRefusesTheGameLeadsToTheTerminal(t *testing.T) {
	t.Parallel()
	program, d := desktopProgram(t), newHome(t)
	// An X authority file: any family, no address, display 0, and a key that the game does not have.
	const authority = "\xff\xff" + "\x00\x00" + "\x00\x010" +
		"\x00\x12MIT-MAGIC-COOKIE-1" + "\x00\x100123456789abcdef"
	path := filepath.Join(d.home, "authority")
	check(t, os.WriteFile(path, []byte(authority), 0o600))
	d.startScreen("-auth", path)
	out, err := d.command("timeout", "60", program).CombinedOutput()
	if err != nil || !strings.Contains(string(out), "Enter your move") {
		t.Errorf("%v\n%s", err, out)
	}
}
