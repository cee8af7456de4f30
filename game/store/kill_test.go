package store

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"testing"

	"tictactoe3d/game"
)

const victimFolder = "STORE_TEST_VICTIM_FOLDER"

// saveForever wins one numbered game after another, saving each move, and
// prints a line before each save.
func saveForever(folder Folder) {
	s := open(folder)
	for n := wins(s) + 1; ; n++ {
		record := win(n)
		for _, moves := range []int{4, 5} {
			fmt.Println()
			if record.Moves = record.Moves[:moves]; moves == 5 {
				s.AddResult(game.Finished{Game: record})
			}
			s.SaveGame(record)
			s.Flush()
		}
	}
}

func TestKillsLeaveAWholeState(t *testing.T) {
	if folder := os.Getenv(victimFolder); folder != "" {
		saveForever(Folder(folder))
	}
	folder, random := Folder(t.TempDir()), rand.New(rand.NewPCG(1, 1))
	counted, midWrite := 0, 0
	for kill := range 200 {
		victim := exec.Command(os.Args[0], "-test.run=^TestKillsLeaveAWholeState$")
		victim.Env = append(os.Environ(), victimFolder+"="+string(folder))
		out, err := victim.StdoutPipe()
		if err != nil || victim.Start() != nil {
			t.Fatal("cannot start the victim", err)
		}
		for lines, saves := bufio.NewScanner(out), 2+random.IntN(3); saves > 0 && lines.Scan(); {
			saves--
		}
		// Busy work of a random length lands the kill anywhere within the next save.
		for range random.IntN(1 << random.IntN(13)) {
			_, _ = os.Stat(string(folder))
		}
		_ = victim.Process.Kill()
		_ = victim.Wait()
		if _, err := folder.Read("writing.tmp"); err == nil {
			midWrite++
		}

		s := open(folder)
		current, saved := s.Game()
		// The game is the last one counted if it is over, and otherwise the next.
		ticket := wins(s) + 5 - len(current.Moves)
		if notices := s.TakeDamage(); !saved || len(notices) > 0 || s.Trouble() != nil || wins(s) < counted || current.Ticket != win(ticket).Ticket {
			t.Fatalf("kill %d: %d wins after %d, game %+v, %v, %v", kill, wins(s), counted, current, notices, s.Trouble())
		}
		counted = wins(s)
		s.Flush()
	}
	if midWrite == 0 || counted == 0 {
		t.Errorf("%d kills fell in a write, and %d games were counted", midWrite, counted)
	}
}
