package cli

import (
	"flag"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the dialogues in testdata")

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

// Each dialogue is held whole to its file, and its point is spelled out here.
func TestDialogues(t *testing.T) {
	const again, goodbye = "Do you like to play this game again? YES or NO: ", "Thanks for playing. Come again soon"
	for _, c := range []struct {
		name, args, typed string
		shows             []string
	}{
		{"win", "zone --level expert", "3|1|9|7|4|8|no|4", []string{"******** Smart Move! You Won. *********", again, "Sorry to see you go.", "****", goodbye}},
		{"loss-then-cpu-starts", "zone --level impossible", "3|1|2|4| Yes ", []string{"My turn, go to 5", "******** Ha, I Won ********", again + " Yes \nMy turn, go to"}},
		{"cats-game", "zone --level impossible", "3|1|2|7|6|8|9|NO\r|4", []string{"****** You Played a Tough Game. It's a Cats Game *******"}},
		{"expanded", "zone --expand --level hard", "3|2|21|big|5|2,3", []string{"3 to 20", "3 to 20", "3 to 20", "5 by 5 Tic Tac Toe Game", "25", "My turn"}},
		{"die", "zone", "1|7|5|13|2|y|6|1|n|4", []string{"from 1 to 6", "from 1 to 12", "To get 5 2 times in a row, it took", "To get 6 1 times", "die game with me"}},
		{"guess", "zone", "2|123|00000|63843|n|4", []string{"exactly five digits", "Tip #1", "Tip #2", "It took you 2 attempts", "guessing game with me"}},
		{"bad-answers", "zone", "|0|three|99999999999999999999999999|3|undo|10|4 1|1 2 3|x|5|5|undo|5", []string{
			"choice now: \nEnter your game choice", "from 1 to 4", "no move to take back", "square 10 is off", "row 4 is off", "row column", "not a square", "square 5 is taken"}},
		{"two-players", "play --players 2 --board 3x3", "1|4|2|5|3|maybe|y|1|2|3|5|4|6|8|7|9|n", []string{"'X' won!", "neither YES nor NO", "Player 'O', enter your move", "It's a Draw!"}},
		{"cube", "play --no-centre --first cpu", "2 2 2|3 3 3", []string{"Level 1", "Level 3", "My turn", "square 14 is closed"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			var screen strings.Builder
			env := Env{In: &typist{strings.Split(c.typed, "|"), &screen}, Out: &screen, Err: &screen, Echoes: true}
			if status := Run(t.Context(), append(strings.Fields(c.args), "--seed=1", "--time=1h"), env); status != 0 {
				t.Errorf("status %d", status)
			}
			inOrder(t, screen.String(), c.shows...)
			path := filepath.Join("testdata", c.name+".txt")
			if *update {
				if err := os.WriteFile(path, []byte(screen.String()), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			if want, err := os.ReadFile(path); err != nil || string(want) != screen.String() {
				t.Errorf("differs from %s (%v):\n%s", path, err, &screen)
			}
		})
	}
}

func TestAHugeLineGetsAShortRefusal(t *testing.T) {
	got := call(t, strings.Repeat("7", 1<<20)+"\n4\n", "zone")
	if inOrder(t, got.out, "too long", "Come again soon"); len(got.out) > 400 {
		t.Errorf("%d bytes of answer", len(got.out))
	}
}

func TestSaveWritesEveryMoveAndResumes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.ttt")
	args := []string{"play", "--players", "2", "--board", "3x3", "--save", path}
	call(t, "1\n4\n2\n", args...)
	inOrder(t, call(t, "5\n3\n", args...).out, "The game so far", "Player 'O'", "'X' won!")
	if saved, _ := os.ReadFile(path); !strings.Contains(string(saved), "moves: 1 4 2 5 3\n") {
		t.Errorf("saved %q", saved)
	}
}

func TestSaveOverwritesNothingThatItCannotRead(t *testing.T) {
	for text, want := range map[string]string{"format: 3\nboard: 3x3\nmoves: 1": "newer", "Dear diary": `no "board:"`} {
		path := fileWith(t, text)
		got := call(t, "1\n", "play", "--save", path)
		if kept, _ := os.ReadFile(path); got.status != 1 || !strings.Contains(got.err, want) || string(kept) != text {
			t.Errorf("got %+v, and the file holds %q", got, kept)
		}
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

func TestSaveLeavesAnotherProgramsRecordAlone(t *testing.T) {
	const record = "(;GM[4];B[hh])"
	path := fileWith(t, record)
	inOrder(t, call(t, "h9\n", "play", "--save", path).err, "not being saved", "another program's record")
	if data, _ := os.ReadFile(path); string(data) != record {
		t.Errorf("it became %q", data)
	}
}
