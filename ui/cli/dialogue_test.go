package cli

import (
	"flag"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the dialogues in testdata/dialogues")

// typist types one line each time it is read, and echoes it as a terminal does.
type typist struct {
	lines  []string
	screen io.Writer
}

func (t *typist) Read(buffer []byte) (int, error) {
	if len(t.lines) == 0 {
		return 0, io.EOF
	}
	line := t.lines[0] + "\n"
	t.lines = t.lines[1:]
	_, err := io.WriteString(t.screen, strings.ReplaceAll(line, "\r", ""))
	return copy(buffer, line), err
}

// dialogue is a session at a terminal. Its whole screen is compared with the file of that name in testdata/dialogues.
type dialogue struct {
	name  string
	args  string
	saved string   // a game file to resume, if any
	typed string   // the answers, between bars
	shows []string // what the dialogue is there to show, which -update cannot change
	// freeCPU says that the CPU has a choice of good moves. Its squares are then left out of the comparison, and
	// nothing that is typed may depend on them. In every other dialogue its moves are forced.
	freeCPU bool
}

const (
	playAgain = "Do you like to play this game again? YES or NO: "
	goodbye   = "Thanks for playing. Come again soon"
)

var dialogues = []dialogue{
	{
		name:  "win",
		args:  "play",
		saved: "board: 3x3\no: cpu impossible\nmoves: 1 2 5 9 4 7",
		typed: "7|6|no",
		shows: []string{"square 7 is taken", "******** Smart Move! You Won. *********", playAgain, "Sorry to see you"},
	},
	{
		name:  "loss",
		args:  "zone --level impossible",
		typed: "3|1|2|4|NO\r|4",
		shows: []string{"My turn, go to 5", "******** Ha, I Won ********", playAgain, "Sorry to see you go.", goodbye},
	},
	{
		name:  "cats-game",
		args:  "play",
		saved: "board: 3x3\no: cpu impossible\nmoves: 1 5 9 2",
		typed: "8|3|4|9|n",
		shows: []string{"****** You Played a Tough Game. It's a Cats Game *******", "neither YES nor NO"},
	},
	{
		name:    "cpu-starts-the-rematch",
		args:    "zone --level impossible",
		typed:   "3|1|2|4| Yes ",
		shows:   []string{"Ha, I Won", playAgain + " Yes \nMy turn, go to"},
		freeCPU: true,
	},
	{
		name:    "expanded",
		args:    "zone --expand --level hard",
		typed:   "3|2|21|big|5|2,3",
		shows:   []string{"3 to 20", "3 to 20", "3 to 20", "5 by 5 Tic Tac Toe Game", "25", "My turn"},
		freeCPU: true,
	},
	{
		name:  "die",
		args:  "zone",
		typed: "1|7|5|13|2|y|6|1|n|4",
		shows: []string{
			"from 1 to 6", "from 1 to 12", "To get 5 2 times in a row, it took", "To get 6 1 times", "die game with me",
		},
	},
	{
		name:  "guess",
		args:  "zone",
		typed: "2|123|00000|60003|63843|n|4",
		shows: []string{
			"exactly five digits", "Tip #1 - 0", "Tip #1 - 2", "digits is: 9", "3 attempts", "guessing game with me",
		},
	},
	{
		name:  "bad-answers",
		args:  "zone",
		typed: "|0|three|99999999999999999999999999|3|undo|10|4 1|1 2 3|x|5|5|undo|5",
		shows: []string{
			"choice now: \nEnter your game choice", "from 1 to 4", "no move to take back", "square 10 is off",
			"row 4 is off", "row column", "not a square", "square 5 is taken",
		},
		freeCPU: true,
	},
	{
		name:  "two-players",
		args:  "play --players 2 --board 3x3",
		typed: "1|4|2|5|3|maybe|y|1|2|3|5|4|6|8|7|9|n",
		shows: []string{"'X' won!", "neither YES nor NO", "Player 'O', enter your move", "It's a Draw!"},
	},
	{
		name:    "cube",
		args:    "play --no-centre --first cpu",
		typed:   "2 2 2",
		shows:   []string{"Level 1", "Level 3", "My turn", "square 14 is closed"},
		freeCPU: true,
	},
	{
		name:    "cube-undo",
		args:    "play --level expert",
		typed:   "1|undo|undo|2 2 2",
		shows:   []string{"My turn", "no move to take back", "My turn"},
		freeCPU: true,
	},
	{
		name:  "large-cube",
		args:  "play --players 2 --board 4x4x4",
		typed: "1 1 1|64",
		shows: []string{"4 by 4 by 4 Tic Tac Toe Game", "four in a row", "Level 4"},
	},
	{
		name:  "rectangle",
		args:  "play --players 2 --board 5x3",
		typed: "4 1|3 5|1|e2|2|5",
		shows: []string{"5 by 3 Tic Tac Toe Game", "15", "row 4 is off the board (1 to 3)", "'X' won!"},
	},
	{
		name:  "upright",
		args:  "play",
		saved: "board: 5x4\ngravity: yes\no: cpu impossible\nmoves: 16 11 6 1 17 12",
		typed: "1|6|1 3|a1|3",
		shows: []string{
			"Type a column's number", "column 1 is full", "column 6 is off the board (1 to 5)",
			"column 3 would not land there", "column 1 is full", "My turn, go to column 4",
		},
	},
}

func TestDialogues(t *testing.T) {
	for _, d := range dialogues {
		t.Run(d.name, func(t *testing.T) {
			screen := d.play(t)
			inOrder(t, screen, d.shows...)
			if d.freeCPU {
				screen = hideCPUMoves(screen)
			}
			path := filepath.Join("testdata", "dialogues", d.name+".txt")
			if *update {
				if err := os.WriteFile(path, []byte(screen), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			want, err := os.ReadFile(path)
			if err != nil || screen != string(want) {
				t.Errorf("differs from %s (%v):\n%s", path, err, screen)
			}
		})
	}
}

// play types the dialogue's answers, and returns what is on the screen afterwards.
func (d dialogue) play(t *testing.T) string {
	args := append(strings.Fields(d.args), "--seed=1", "--time=1h")
	if d.saved != "" {
		args = append(args, "--save", fileWith(t, d.saved))
	}
	var screen strings.Builder
	keyboard := &typist{lines: strings.Split(d.typed, "|"), screen: &screen}
	if status := Run(t.Context(), args, Env{In: keyboard, Out: &screen, Err: &screen, Echoes: true}); status != 0 {
		t.Errorf("status %d", status)
	}
	if d.saved != "" {
		return strings.ReplaceAll(screen.String(), args[len(args)-1], "FILE")
	}
	return screen.String()
}

var (
	cpuSquare = regexp.MustCompile(`(?m)^My turn, go to \d+$`)
	gridRow   = regexp.MustCompile(`(?m)^\|.*$`)
)

// hideCPUMoves takes the CPU's squares out of its announcements, and its marks out of the boards.
func hideCPUMoves(screen string) string {
	screen = cpuSquare.ReplaceAllString(screen, "My turn, go to ?")
	return gridRow.ReplaceAllStringFunc(screen, func(row string) string {
		return strings.ReplaceAll(row, "O", " ")
	})
}

func TestAHugeLineGetsAShortRefusal(t *testing.T) {
	got := call(t, strings.Repeat("7", 1<<20)+"\n4\n", "zone")
	inOrder(t, got.out, "too long", "Come again soon")
	if len(got.out) > 400 {
		t.Errorf("%d bytes of answer", len(got.out))
	}
}

func TestOtherWaysToTypeAMoveAndToLeave(t *testing.T) {
	args := strings.Fields("play --board 3x3 --players 2")
	want := call(t, "7\n5\n3\n9\n", args...)
	for _, leave := range []string{"q", "Quit", " exit "} {
		if got := call(t, "a1\n(2,2)\n３\n（３，３）\n"+leave+"\n1\n", args...); got != want {
			t.Errorf("%q: got %+v, want %+v", leave, got, want)
		}
	}
}
