package store

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"testing"

	"tictactoe3d/game/storage"
)

const victimFolder = "STORE_TEST_VICTIM_FOLDER"

// saveForever wins one numbered game after another. It prints how many wins are safely
// saved before it saves each move.
func saveForever(folder storage.Folder) {
	s := open(folder)
	for {
		saved := wins(s)
		record := solo(s, saved+1, xWins[:4])
		fmt.Println(saved)
		s.Begin(record, "")
		s.Flush()
		fmt.Println(saved)
		s.Update(record, record.After(xWins[4]))
		s.Flush()
	}
}

// killWhileSaving runs saveForever in another process, kills that at a random moment, and
// returns the last number of wins that it called safe.
func killWhileSaving(t *testing.T, folder storage.Folder, random *rand.Rand) int {
	victim := exec.Command(os.Args[0], "-test.run=^TestKillsLeaveAWholeState$")
	victim.Env = append(os.Environ(), victimFolder+"="+string(folder))
	out, err := victim.StdoutPipe()
	if err != nil || victim.Start() != nil {
		t.Fatal("cannot start the victim", err)
	}
	safe := 0
	lines := bufio.NewReader(out)
	for range 2 + random.IntN(3) {
		if _, err := fmt.Fscanln(lines, &safe); err != nil {
			t.Fatal(err)
		}
	}
	// Busy work of a random length lands the kill anywhere within the next save.
	for range random.IntN(1 << random.IntN(13)) {
		_, _ = os.Stat(string(folder))
	}
	_ = victim.Process.Kill()
	_ = victim.Wait()
	return safe
}

func TestKillsLeaveAWholeState(t *testing.T) {
	if folder := os.Getenv(victimFolder); folder != "" {
		saveForever(storage.Folder(folder))
	}
	folder, random := storage.Folder(t.TempDir()), rand.New(rand.NewPCG(1, 1))
	kills := 200
	if testing.Short() {
		kills = 20
	}
	for kill := range kills {
		safe := killWhileSaving(t, folder, random)
		s := open(folder)
		expectSound(t, s)
		current, _ := s.CurrentGame()
		// The current game is the last one counted if it is over, and otherwise the next.
		number := wins(s) + len(xWins) - len(current.Moves)
		if wins(s) < safe || current.ID != solo(s, number, nil).ID {
			t.Fatalf("kill %d: %d wins after %d were safe, and the game is %+v", kill, wins(s), safe, current)
		}
	}
	if wins(open(folder)) < kills/4 {
		t.Errorf("only %d games were played", wins(open(folder)))
	}
}
