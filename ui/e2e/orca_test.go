//go:build e2e && platforms

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tictactoe3d/board3d"
)

// orcaSettings has Orca write each line of its log at once, use no voice, and read out neither keys nor
// the whole of a new page.
const orcaSettings = `import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.speechFactoryModules = []
orca.settings.speechServerFactory = "none"
orca.settings.enableKeyEcho = False
orca.settings.sayAllOnLoad = False
`

// listener is a player who cannot see the screen. It presses keys, and knows only what Orca says.
type listener struct {
	*desktop
	logPath string
	heard   int // how much of the speech has been attended to
}

// newListener starts Orca, and opens an address in Firefox.
func newListener(t *testing.T, address string) *listener {
	d := newDesktopWithBus(t)
	d.env = append(d.env, "GNOME_ACCESSIBILITY=1")
	l := &listener{desktop: d, logPath: filepath.Join(d.home, "orca.log")}
	check(t, os.WriteFile(l.logPath, nil, 0o600))
	check(t, os.WriteFile(filepath.Join(d.home, "orca-customizations.py"), []byte(orcaSettings), 0o600))
	orca := d.command("orca", "--user-prefs", d.home, "--debug-file", l.logPath)
	orca.Stdout = os.Stderr // where it says that it will not start beside another Orca
	check(t, orca.Start())
	t.Cleanup(func() {
		t.Log("Orca said:\n", l.speech())
		_ = orca.Process.Kill() // it attends to a gentler signal only when it next has an event
		_ = orca.Wait()
	})
	l.hear("Screen reader on")
	newFirefox(t, d).open(address)
	return l
}

var utterance = regexp.MustCompile(`(?ms)SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?(?:\{|$)`)

// speech returns all that Orca has said, with a line for each utterance.
func (l *listener) speech() string {
	log, err := os.ReadFile(l.logPath)
	check(l.t, err)
	var said strings.Builder
	for _, match := range utterance.FindAllSubmatch(log, -1) {
		said.WriteString(strings.Join(strings.Fields(string(match[1])), " ") + "\n")
	}
	return said.String()
}

// hear waits for Orca to say something since the last key that matches a pattern, and returns the submatches.
func (l *listener) hear(pattern string) (match []string) {
	l.t.Helper()
	wanted := regexp.MustCompile(pattern)
	await(l.t, "Orca to say "+pattern, func() bool {
		match = wanted.FindStringSubmatch(l.speech()[l.heard:])
		return match != nil
	})
	return match
}

func (l *listener) press(key string) {
	l.heard = len(l.speech())
	l.xdotool("key", key)
}

const spokenSquare = `(top|middle|bottom) level, row (\d), column (\d)`

// place is a square's level, row and column on a 3×3×3 board, each from 0.
type place [3]int

func placeOf(match []string) place {
	level := slices.Index([]string{"top", "middle", "bottom"}, match[1])
	return place{level, int(match[2][0] - '1'), int(match[3][0] - '1')}
}

func (p place) cell() board3d.Cell { return board3d.Cell(9*p[0] + 3*p[1] + p[2]) }

// step presses a key, and returns the square that is then read out. That must be said to hold what board has there.
func (l *listener) step(key string, board *board3d.Board) place {
	l.t.Helper()
	l.press(key)
	match := l.hear(spokenSquare + `: (X|O|blank)`)
	at := placeOf(match)
	if mark := board.At(at.cell()); (mark == board3d.Blank) != (match[4] == "blank") {
		l.t.Fatalf("heard %q of a square that holds %q", match[0], mark)
	}
	return at
}

// playGame plays X in the first blank square each time, from the square that a key leads to, until the result is said.
// It calls moved with the number of marks after each of X's moves.
func (l *listener) playGame(firstKey string, moved func(ply int)) {
	shape, err := board3d.NewShape(board3d.Spec{Width: 3, Cube: true})
	check(l.t, err)
	board := board3d.NewBoard(shape, board3d.X)
	at := l.step(firstKey, &board)
	for {
		next := int(board.Free()[0])
		target := place{next / 9, next / 3 % 3, next % 3}
		for axis, keys := range [][2]string{{"Prior", "Next"}, {"Up", "Down"}, {"Left", "Right"}} {
			for at[axis] > target[axis] {
				at = l.step(keys[0], &board)
			}
			for at[axis] < target[axis] {
				at = l.step(keys[1], &board)
			}
		}
		l.press("Return")
		check(l.t, board.Play(at.cell()))
		if board.Over() {
			l.hear("You win!")
			return
		}
		moved(board.Played())
		reply := l.hear("O played " + spokenSquare + `|[^\d] wins\b`)
		if reply[1] == "" { // a winning move is told as its line
			l.hear(`(?i)\b(across|down|along|slanting|diagonally|corner to corner)\b`)
			oWins := func(c board3d.Cell) bool { return new(board.After(c)).Winner() == board3d.O }
			if !slices.ContainsFunc(board.Free(), oWins) {
				l.t.Fatal("O is said to win, but has no line among the moves that were heard")
			}
			return
		}
		check(l.t, board.Play(placeOf(reply).cell()))
	}
}

func TestPlatformOrcaOnTheWebBuild(t *testing.T) {
	l := newListener(t, serveSite(t, site).URL+"/#board=3x3x3&x=human&o=cpu+hard&moves=")
	l.hear("Your move")
	l.hear("Focus mode") // from now on, Orca leaves the arrows to the page
	l.playGame("Right", func(int) {})
}

func TestPlatformOrcaOnTheGuestsPage(t *testing.T) {
	h := hostHere(t, board3d.Spec{Width: 3, Cube: true})
	l := newListener(t, h.Link(board3d.X))
	l.hear("Finished loading Your move")
	for _, control := range []string{"Your name", "OK", "Skip"} {
		l.press("Tab")
		l.hear(control)
	}
	replies := []board3d.Cell{1, 4, 26, 7}
	l.playGame("Tab", func(ply int) { replyAsO(t, h, ply, replies[ply/2]) })
}
