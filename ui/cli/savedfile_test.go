package cli

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tictactoe3d/game/storage/storagetest"
)

// annotated is an unfinished game with every kind of note, as the program would write it.
const annotated = "Sunday's final 👩\u200d👧" + `
# Played at Zoë's
format: 3
board: 3x3
win: 3 # the usual
x: human
o: human
first: x
x-name: Zoë
o-name: Ben #2
place: the kitchen
moves: 1 4 # a slip
# a long pause
 2
# to be continued
`

func textOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// beside returns the path of another file in the same folder.
func beside(path, name string) string { return filepath.Join(filepath.Dir(path), name) }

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
	for text, want := range map[string]string{"format: 4\nboard: 3x3\nmoves: 1": "newer", "Dear diary": `no "board:"`} {
		path := fileWith(t, text)
		got := call(t, "1\n", "play", "--save", path)
		kept, _ := os.ReadFile(path)
		if got.status != 1 || !strings.Contains(got.err, want) || string(kept) != text {
			t.Errorf("got %+v, and the file holds %q", got, kept)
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

func TestSaveKeepsNamesAndNotes(t *testing.T) {
	path := fileWith(t, annotated)
	call(t, "6\nundo\n5\n", "play", "--save", path)
	call(t, "3\n", "play", "--save", path)
	if got := textOf(t, path); got != strings.Replace(annotated, "\n 2\n", "\n 2 5 3\n", 1) {
		t.Errorf("the file holds\n%s", got)
	}
	storagetest.ExpectNames(t, path, "game.ttt")
}

func TestSaveKeepsNamesThatASpreadsheetHasSaved(t *testing.T) {
	for text, want := range map[string]string{
		"board: 3x3,\n\"x-name: Lee, \"\"Al\"\"\",\no-name: Ben,\nmoves: 1,2": `Lee, "Al"` + "\no-name: Ben\n",
		"board: 3x3;;\nx-name: Al;;\no-name: Ben;;\nmoves: 1;2;":              "Al\no-name: Ben\n",
		"board: 3x3\nx-name: \"Al\"\no-name: Ben;\nmoves: 1 2":                `"Al"` + "\no-name: Ben;\n",
	} {
		path := fileWith(t, text)
		call(t, "3\n", "play", "--save", path)
		inOrder(t, textOf(t, path), "x-name: "+want+"moves: 1 2 3\n")
	}
}

func TestAKeyCountsWhateverTheFormat(t *testing.T) {
	for _, format := range []string{"", "format: 1\n"} {
		for text, want := range map[string]string{
			"board: 3x3\nresigned: o\nmoves: 1 2":              "Result: X won, as O resigned",
			"board: 3x3x3\ngoal: most lines\nmoves: 1 4 2 5 3": "Result: unfinished, O to move",
			"board: 3x3x3\ngravity: yes\nmoves: 5":             "move 1: square 5",
		} {
			got := call(t, "", "review", fileWith(t, format+text))
			inOrder(t, got.out+got.err, want)
		}
	}
	path := fileWith(t, "board: 3x3x3\ngravity: yes\ngoal: most lines\nmoves: 23")
	call(t, "14\n", "play", "--save", path)
	inOrder(t, textOf(t, path), "format: 3\n", "gravity: yes\ngoal: most lines\n", "moves: 23 14\n")
}

func TestSaveMovesEachFinishedGameAside(t *testing.T) {
	const finished = "Our best game\r\nboard: 3x3\r\nmoves: 1 4 2 5 3"
	path := fileWith(t, finished)
	got := call(t, "7\n4\n8\n5\n9\nyes\n5\n", "play", "--players", "2", "--board", "3x3", "--save", path)
	first, second := beside(path, "game-1.ttt"), beside(path, "game-2.ttt")
	inOrder(t, got.err, "moved to "+first+"\n", "moved to "+second+"\n")
	if got := textOf(t, first); got != finished {
		t.Errorf("the finished game has become %q", got)
	}
	inOrder(t, textOf(t, second), "moves: 7 4 8 5 9\n")
	inOrder(t, textOf(t, path), "first: o\nmoves: 5\n")
	storagetest.ExpectNames(t, path, "game-1.ttt", "game-2.ttt", "game.ttt")
}

func TestSaveRefusesAPlaceThatCanHoldNoGame(t *testing.T) {
	folder := t.TempDir()
	missing := filepath.Join(folder, "missing", "game.ttt")
	for path, want := range map[string]string{missing: "cannot save " + missing, folder: "not an ordinary file"} {
		for _, command := range []string{"play", "host --listen 127.0.0.1:0"} {
			got := callBriefly(t, append(strings.Fields(command), "--save", path)...)
			if got.status != failure || got.out != "" || !strings.Contains(got.err, want) {
				t.Errorf("%s --save %s: got %+v", command, path, got)
			}
		}
	}
	storagetest.ExpectNames(t, filepath.Dir(missing))
}

func TestASecondProgramOnOneFileIsRefused(t *testing.T) {
	path := fileWith(t, "board: 3x3\nmoves: 5")
	expectRefusals := func() {
		t.Helper()
		for _, command := range []string{"play", "host --listen 127.0.0.1:0"} {
			got := callBriefly(t, append(strings.Fields(command), "--save", path)...)
			if got.status != failure || got.out != "" || !strings.Contains(got.err, "another program is saving") {
				t.Errorf("%s: got %+v", command, got)
			}
		}
	}

	s := serve(t, "--save", path)
	expectRefusals()
	s.post(s.o+"/move", "square=1&ply=1")
	s.stop()

	typed, keyboard := io.Pipe()
	status := make(chan int)
	go func() {
		status <- Run(t.Context(), []string{"play", "--save", path}, Env{In: typed, Out: io.Discard, Err: io.Discard})
	}()
	_, _ = io.WriteString(keyboard, "9\n") // this returns once the game has asked for a move
	expectRefusals()
	_ = keyboard.Close()
	<-status
	inOrder(t, textOf(t, path), "moves: 5 1 9\n")
}
