package search

import (
	"bufio"
	"flag"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tictactoe3d/board3d"
)

const firstRelease = "4461af5"

var (
	matchGames  = flag.Int("match.games", 100, "games in BenchmarkMatchFirstRelease")
	matchTime   = flag.Duration("match.time", 200*time.Millisecond, "each side's time for a move")
	matchBinary = flag.String("match.binary", "", "the opponent, if it is built already")
)

// BenchmarkMatchFirstRelease plays five in a row against the first release's
// Impossible, each opening once with either colour, and a game on each core.
func BenchmarkMatchFirstRelease(b *testing.B) {
	binary := *matchBinary
	if binary == "" {
		binary = buildFirstRelease(b)
	}
	// Three to six marks at random, kept if in ten games of this engine against itself
	// neither side was ever three ahead.
	openings := rows(b, "five-openings.tsv")
	var results [Win + 1]atomic.Int64
	for b.Loop() {
		var next atomic.Int64
		var players sync.WaitGroup
		for range runtime.GOMAXPROCS(0) {
			players.Go(func() {
				for game := int(next.Add(1) - 1); game < *matchGames; game = int(next.Add(1) - 1) {
					verdict, err := playAgainst(b, binary, openings[game/2%len(openings)][0], game)
					if err != nil {
						b.Errorf("game %d: %v", game, err)
						return
					}
					results[verdict].Add(1)
				}
			})
		}
		players.Wait()
	}
	wins, draws, losses := float64(results[Win].Load()), float64(results[Draw].Load()), float64(results[Loss].Load())
	b.ReportMetric(100*(wins+draws/2)/(wins+draws+losses), "%-score")
	b.ReportMetric(wins, "wins")
	b.ReportMetric(draws, "draws")
	b.ReportMetric(losses, "losses")
}

func buildFirstRelease(b *testing.B) string {
	if exec.Command("git", "cat-file", "-e", firstRelease+"^{commit}").Run() != nil {
		b.Skipf("the opponent is built from commit %s, which git cannot find here", firstRelease)
	}
	dir := b.TempDir()
	archive, binary := filepath.Join(dir, "source.tar"), filepath.Join(dir, "release.exe")
	for _, command := range [][]string{
		{"git", "-C", "../..", "archive", "-o", archive, firstRelease},
		{"tar", "-xf", archive, "-C", dir},
		{"go", "build", "-C", dir, "-tags", "ci", "-o", binary, "."},
	} {
		if output, err := exec.Command(command[0], command[1:]...).CombinedOutput(); err != nil {
			b.Fatalf("%v: %v\n%s", command, err, output)
		}
	}
	return binary
}

// playAgainst returns how a game ends for Choose, which moves first in the even games.
func playAgainst(t testing.TB, binary, record string, game int) (Verdict, error) {
	opponent := exec.CommandContext(t.Context(), binary, "move", "--board", "15x15", "--time", matchTime.String(), "--seed", fmt.Sprint(game+1))
	in, err := opponent.StdinPipe()
	if err != nil {
		return Unknown, err
	}
	out, err := opponent.StdoutPipe()
	if err != nil {
		return Unknown, err
	}
	if err := opponent.Start(); err != nil {
		return Unknown, err
	}
	defer opponent.Wait()
	defer in.Close()
	answers, random := bufio.NewReader(out), seeded(uint64(game))
	b, ours := boardOf(t, gomoku, record), []board3d.Square{board3d.X, board3d.O}[game%2]
	for !b.Over() {
		var number int
		if b.Turn() == ours {
			number = Choose(t.Context(), b, Limits{Time: *matchTime}, random).Move.Number()
		} else if _, err := fmt.Fprintln(in, record); err != nil {
			return Unknown, err
		} else if _, err := fmt.Fscanln(answers, &number); err != nil {
			return Unknown, err
		}
		if err := b.Play(board3d.Cell(number - 1)); err != nil {
			return Unknown, err
		}
		record += fmt.Sprint(" ", number)
	}
	switch b.Winner() {
	case ours:
		return Win, nil
	case board3d.Blank:
		return Draw, nil
	}
	return Loss, nil
}
