package cli

import (
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"tictactoe3d/game/storage/storagetest"
)

// send carries out commands such as "x name Zoë", "o move 5", "x resign" and "o again".
func (s served) send(commands ...string) {
	s.t.Helper()
	for _, command := range commands {
		words := strings.Fields(command)
		link := map[string]string{"x": s.x, "o": s.o}[words[0]]
		form := ""
		switch words[1] {
		case "name":
			form = "name=" + words[2]
		case "move":
			form = "square=" + words[2] + "&ply=" + strconv.Itoa(s.ply())
		}
		s.post(link+"/"+words[1], form)
	}
}

// ply returns how many moves have been played.
func (s served) ply() int {
	_, rest, _ := strings.Cut(s.state(), `"moves":[`)
	moves, _, _ := strings.Cut(rest, "]")
	return len(strings.FieldsFunc(moves, func(r rune) bool { return r == ',' }))
}

// restart stops the host and starts it again. It fails unless the links stay the same, and out of the diagnostics.
func (s served) restart(file string) served {
	s.t.Helper()
	if got := s.stop(); got.status != success || strings.Contains(got.err, path.Base(s.x)) {
		s.t.Fatalf("got %+v", got)
	}
	next := serve(s.t, "--save", file)
	if next.secrets() != s.secrets() {
		s.t.Fatalf("%s has become %s", s.x, next.x)
	}
	return next
}

var xWins = []string{"x move 1", "o move 4", "x move 2", "o move 5", "x move 3"}

func newFile(t *testing.T) string { return filepath.Join(t.TempDir(), "game.ttt") }

// copyOfSample returns the game file in a copy of a folder in testdata.
func copyOfSample(t *testing.T, name string) string {
	t.Helper()
	file := newFile(t)
	if err := os.CopyFS(filepath.Dir(file), os.DirFS(filepath.Join("testdata", name))); err != nil {
		t.Fatal(err)
	}
	return file
}

func TestHostResumesItsGameLinksAndScore(t *testing.T) {
	file := newFile(t)
	s := serve(t, "--board", "3x3", "--save", file)
	s.send("x name Zoë")
	s = s.restart(file)
	s.send("x move 5")
	s = s.restart(file)
	s.send("o resign")
	inOrder(t, s.state(), `"moves":[5],"result":"x"`, `"board":"3x3"`, "Zoë")
	s = s.restart(file)
	s.send("o again", "o resign", "o again")
	s = s.restart(file)
	s.send("x move 1")
	inOrder(t, s.state(), `"moves":[1]`, "Zoë", `"score":{"x":2,"o":0`)
	s.stop()
	text := textOf(t, file)
	isPrivate := strings.Contains(text, path.Base(s.o)) || strings.Contains(text, "Zoë")
	if isPrivate || !strings.Contains(text, "moves: 1\n") {
		t.Errorf("the file holds %s", text)
	}
}

func TestRemovingTheFileStartsAfresh(t *testing.T) {
	file := newFile(t)
	s := serve(t, "--board", "3x3", "--save", file)
	s.send("x name Anna", "o name Ben", "o resign")
	_ = os.Remove(file)
	s.stop()

	fresh := serve(t, "--board", "3x3", "--save", file)
	if path.Base(fresh.x) == path.Base(s.x) || path.Base(fresh.o) == path.Base(s.o) {
		t.Error("an old link leads to a new game")
	}
	inOrder(t, fresh.state(), `"result":"unfinished"`, `"names":{"x":"","o":""},"score":{"x":0,"o":0,"draws":0}`)
	fresh.send("x name Anna", "o name Ben")
	inOrder(t, fresh.restart(file).state(), `"names":{"x":"Anna","o":"Ben"},"score":{"x":0,"o":0,"draws":0}`)
}

func TestHostTakesUpAGameFileOfTwoPeople(t *testing.T) {
	s := serve(t, "--save", fileWith(t, "board: 3x3\nmoves: 5 1"))
	inOrder(t, s.post(s.x+"/move", "square=9&ply=2"), `"moves":[5,1,9]`)
}

func TestStartingAHostLeavesItsFileAsItIs(t *testing.T) {
	for _, text := range []string{
		"board: 3x3\r\nmoves: 5, 1",
		"board: 3x3\nmoves: 5\nundone: 1 9",
		"board: 3x3\nmoves: 1 4 2 5 3",
		"(;GM[4];B[hh])",
	} {
		file := fileWith(t, text)
		s := serve(t, "--save", file).restart(file)
		inOrder(t, s.state(), `"score":{"x":0,"o":0,"draws":0}`)
		if got := textOf(t, file); got != text {
			t.Errorf("%q has become %q", text, got)
		}
	}
}

func TestHostKeepsNamesAndNotesAndMovesAFinishedGameAside(t *testing.T) {
	file := fileWith(t, annotated)
	s := serve(t, "--save", file)
	s.send("o move 5")
	s = s.restart(file)
	s.send("x move 3", "x again", "o move 9")
	inOrder(t, s.state(), `"names":{"x":"Zoë","o":"Ben #2"},"score":{"x":1,"o":0`)

	aside := beside(file, "game-1.ttt")
	inOrder(t, s.stop().err, "moved to "+aside+"\n")
	if got := textOf(t, aside); got != strings.Replace(annotated, "\n 2\n", "\n 2 5 3\n", 1) {
		t.Errorf("the finished game is\n%s", got)
	}
	inOrder(t, textOf(t, file), "first: o\nmoves: 9\n")
}

func TestHostTakesUpMovesThatWereAddedToItsFile(t *testing.T) {
	file := newFile(t)
	s := serve(t, "--board", "3x3", "--save", file)
	s.send("x name Anna")
	for _, moves := range []string{"5", "5,1"} {
		s.stop()
		if err := os.WriteFile(file, []byte("board: 3x3\nmoves: "+moves), 0o600); err != nil {
			t.Fatal(err)
		}
		s = s.restart(file)
		inOrder(t, s.state(), `"moves":[`+moves+`]`, "Anna")
	}
}

func TestAnotherGameInTheFileGetsNewLinks(t *testing.T) {
	file := newFile(t)
	s := serve(t, "--board", "3x3", "--save", file)
	s.send("x move 5", "o resign")
	s.stop()
	if err := os.WriteFile(file, []byte("board: 3x3\nmoves: 1"), 0o600); err != nil {
		t.Fatal(err)
	}
	next := serve(t, "--save", file)
	if next.secrets() == s.secrets() {
		t.Error("the old links lead to another game")
	}
	inOrder(t, next.state(), `"moves":[1]`, `"score":{"x":0,"o":0`)
}

func TestHostGoesOnAfterItsFileWasReadOnly(t *testing.T) {
	commands := append(xWins[:5:5], "x again", "o move 9", "x move 8")
	// The three commands that the file misses lie within a game, at its end, and across its rematch.
	for first := 0; first+3 <= len(commands); first++ {
		file := newFile(t)
		s := serve(t, "--board", "3x3", "--save", file)
		s.send("x name Anna")
		s.send(commands[:first]...)
		_ = os.Chmod(file, 0o400)
		s.send(commands[first : first+3]...)
		if warnings := s.stop().err; strings.Count(warnings, "is not being saved") != 1 {
			t.Errorf("from command %d it says %q", first, warnings)
		}
		_ = os.Chmod(file, 0o600)

		s = s.restart(file)
		s.send(commands[first+3:]...)
		inOrder(t, s.state(), `"moves":[9,8]`, `"names":{"x":"Anna","o":""},"score":{"x":1,"o":0`)
		s.stop()
		inOrder(t, textOf(t, beside(file, "game-1.ttt")), "moves: 1 4 2 5 3\n")
		inOrder(t, textOf(t, file), "moves: 9 8\n")
		storagetest.ExpectNames(t, file, "game-1.ttt", "game.ttt", "game.ttt.host")
	}
}

func TestAStartThatFailsLeavesNoBoardBehind(t *testing.T) {
	busy, _ := url.Parse(serve(t).x)
	file := newFile(t)
	got := callBriefly(t, "host", "--listen", busy.Host, "--board", "3x3", "--save", file)
	if got.status != failure || !strings.Contains(got.err, "cannot listen") {
		t.Fatalf("got %+v", got)
	}
	s := serve(t, "--board", "4x4x4", "--save", file)
	inOrder(t, s.state(), `"board":"4x4x4"`)
	inOrder(t, textOf(t, file), "board: 4x4x4\n")
	if said := s.stop().err; said != "" {
		t.Errorf("it says %q", said)
	}
}

func TestHostClearsTheTemporaryFilesOfKilledRuns(t *testing.T) {
	file := fileWith(t, "board: 3x3\nmoves: 5")
	for _, name := range []string{".saving-123", ".saving-4567", ".game.ttt.saving", ".game.ttt.lock"} {
		if err := os.WriteFile(beside(file, name), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	serve(t, "--save", file).stop()
	storagetest.ExpectNames(t, file, "game.ttt", "game.ttt.host")
}

// expectSample fails unless the host serves what the frozen folders hold, and can go on from there.
func expectSample(t *testing.T, file, secrets string) {
	t.Helper()
	s := serve(t, "--save", file)
	if s.secrets() != secrets {
		t.Fatalf("the links are %s and %s", s.x, s.o)
	}
	inOrder(t, s.state(),
		`"turn":"x","moves":[5,1],"result":"unfinished"`,
		`"board":"3x3"`,
		`"names":{"x":"Anna","o":"Ben"},"score":{"x":1,"o":1,"draws":0}`,
		`"previous":{"turn":"","moves":[5],"result":"o"`)
	s.send("o name Benjamin", "o resign")
	s = s.restart(file)
	inOrder(t, s.state(), `"names":{"x":"Anna","o":"Benjamin"},"score":{"x":2,"o":1,"draws":0}`)
	s.stop()
	inOrder(t, textOf(t, file), "format: 3\n", "moves: 5 1\nresigned: o\n")
	storagetest.ExpectNames(t, filepath.Join(file+".host", "lock"), "library.jsonl", "lock")
}

const format2Secrets = "FJ2WRSGGTQTGPROSTUSFL6SV2Y 7TANW45GZOZSIHNUTGRIC3S4GK"

func TestTheFrozenHostFoldersResumeWhole(t *testing.T) {
	expectSample(t, copyOfSample(t, "host-format-2"), format2Secrets)
	expectSample(t, copyOfSample(t, "host-format-3"), "JALDDKOQWJPEDHOZMHVQ2AZ537 Z63V5DKI7BIRXPODRM3PD7AWVD")
}

func TestHostSaysOnceThatItsFolderIsDamaged(t *testing.T) {
	file := copyOfSample(t, "host-format-3")
	if err := os.WriteFile(filepath.Join(file+".host", "library.jsonl"), []byte("spoilt\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	got := callBriefly(t, "host", "--listen", "127.0.0.1:0", "--save", file)
	if got.status != failure || !strings.Contains(got.err, "library.jsonl.damaged-1") {
		t.Errorf("got %+v", got)
	}
	inOrder(t, serve(t, "--save", file).state(), `"moves":[5,1]`)
}
