package player

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine"
)

// peer is another engine, which runs as a program of its own.
type peer struct {
	testing.TB
	in  io.Writer
	out *bufio.Scanner
}

// startPeer starts the program whose path is in an environment variable. Without one it skips the benchmark.
func startPeer(b *testing.B, variable string) peer {
	path := os.Getenv(variable)
	if path == "" {
		b.Skip("set " + variable + " to the path of a program")
	}
	program := exec.CommandContext(b.Context(), path)
	in, err := program.StdinPipe()
	if err != nil {
		b.Fatal(err)
	}
	out, err := program.StdoutPipe()
	if err != nil {
		b.Fatal(err)
	}
	if err := program.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { program.Wait() })
	return peer{b, in, bufio.NewScanner(out)}
}

// ask sends some lines, and returns the first line of the answer that is not chatter.
func (p peer) ask(lines string) string {
	fmt.Fprintln(p.in, lines)
	for p.out.Scan() {
		if line := p.out.Text(); !strings.HasPrefix(line, "MESSAGE") && !strings.HasPrefix(line, "DEBUG") {
			return strings.TrimSpace(line)
		}
	}
	p.Fatalf("the peer ended without answering %q", lines)
	return ""
}

// playPeer plays Impossible at 200 ms against a peer, who is given the moves so far.
// Each opening is played from both sides.
func playPeer(
	b *testing.B,
	shape *board3d.Shape,
	openings [][]board3d.Cell,
	peerMove func([]board3d.Cell) board3d.Cell,
) {
	var total float64
	for game := range 2 * len(openings) {
		ours := []board3d.Square{board3d.X, board3d.O}[game%2]
		cpu := cpuStrategy(b, Impossible, engine.Limits{Time: 200 * time.Millisecond}, uint64(game))
		board, opening := board3d.NewBoard(shape, board3d.X), openings[game/2]
		var moves []board3d.Cell
		for !board.Over() {
			switch {
			case len(moves) < len(opening):
				moves = append(moves, opening[len(moves)])
			case board.Turn() == ours:
				moves = append(moves, cpu(board))
			default:
				moves = append(moves, peerMove(moves))
			}
			board = board.After(moves[len(moves)-1])
		}
		total += pointsOf(ours, &board)
		if testing.Verbose() {
			fmt.Printf("%.1f of %d, as %v: %s\n", total, game+1, ours, board3d.FormatMoves(moves))
		}
	}
	b.ReportMetric(50*total/float64(len(openings)), "%points")
}

// BenchmarkPeerDropFour needs a program that answers as "move --board 4x4x4 --gravity --columns" does.
func BenchmarkPeerDropFour(b *testing.B) {
	p, shape := startPeer(b, "DROP_FOUR_PEER"), board3d.DropFour()
	// Each opening is two moves on different pegs.
	var openings [][]board3d.Cell
	empty := board3d.NewBoard(shape, board3d.X)
	bottom := empty.Legal()
	for _, pair := range rand.New(rand.NewPCG(1, 1)).Perm(len(bottom) * len(bottom)) {
		if first, second := bottom[pair/len(bottom)], bottom[pair%len(bottom)]; first != second {
			openings = append(openings, []board3d.Cell{first, second})
		}
	}
	for b.Loop() {
		playPeer(b, shape, openings[:matchGames/2], func(moves []board3d.Cell) board3d.Cell {
			board := board3d.NewBoard(shape, board3d.X)
			for _, c := range moves {
				board = board.After(c)
			}
			peg, err := strconv.Atoi(p.ask(shape.FormatColumns(moves)))
			if err != nil {
				b.Fatal(err)
			}
			c, err := board.Drop(peg - 1)
			if err != nil {
				b.Fatal(err)
			}
			return c
		})
	}
}

// BenchmarkPeerGomoku needs a program that speaks the Gomocup protocol.
// It gets the same time and threads as Impossible.
func BenchmarkPeerGomoku(b *testing.B) {
	p, shape := startPeer(b, "GOMOKU_PEER"), board3d.Gomoku()
	p.ask("START 15")
	fmt.Fprintf(
		p.in,
		"INFO timeout_turn 200\nINFO timeout_match 0\nINFO rule 0\nINFO thread_num %d\n",
		runtime.GOMAXPROCS(0),
	)
	text, err := os.ReadFile("engine/testdata/five-openings.tsv")
	if err != nil {
		b.Fatal(err)
	}
	var openings [][]board3d.Cell
	for _, row := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		board := board3d.NewBoard(shape, board3d.X)
		moves, err := board.PlayAll(row)
		if err != nil {
			b.Fatal(err)
		}
		openings = append(openings, moves)
	}
	for b.Loop() {
		playPeer(b, shape, openings, func(moves []board3d.Cell) board3d.Cell {
			lines := "BOARD\n"
			for i, c := range moves {
				point, owner := shape.Point(c), 1+(len(moves)-i)%2
				lines += fmt.Sprintf("%d,%d,%d\n", point.Column, point.Row, owner)
			}
			var point board3d.Point
			if _, err := fmt.Sscanf(p.ask(lines+"DONE"), "%d,%d", &point.Column, &point.Row); err != nil {
				b.Fatal(err)
			}
			return shape.Cell(point)
		})
	}
}
