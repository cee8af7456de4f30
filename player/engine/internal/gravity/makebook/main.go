// Makebook works out the first player's book for 7×6 from nothing, or checks one.
//
//	makebook [-check] FILE
//
// Both follow every defence until the solver, starting with an empty table, soon proves the win.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/clock"
	"tictactoe3d/player/engine/internal/gravity"
	"tictactoe3d/player/engine/internal/root"
	"tictactoe3d/player/engine/internal/search"
	"tictactoe3d/player/engine/internal/table"
)

const (
	// easyNodes is the most positions in a proof that needs no book. Even a slow phone makes one in time.
	easyNodes = 50_000
	// A check allows more, so that a small change to the search does not fail a sound book.
	checkNodes = 4 * easyNodes
	easyTable  = 1 << 20
	hardTable  = 1 << 30
	// With fewer marks than this a position always gets an entry, as Impossible spends little time on proof so early.
	alwaysInBook = 8
)

func main() {
	check := flag.Bool("check", false, "check the book in FILE, instead of writing one there")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: makebook [-check] FILE")
	}
	job := makeBook
	if *check {
		job = checkBook
	}
	if err := job(flag.Arg(0)); err != nil {
		log.Fatal(err)
	}
}

func emptyBoard() board3d.Board { return board3d.NewBoard(board3d.FourInARow(), board3d.X) }

func makeBook(path string) error {
	book, shared := gravity.Book{}, table.New(hardTable)
	var adding sync.Mutex
	err := walk(emptyBoard(), func(b *board3d.Board) (board3d.Cell, error) {
		if b.Played() >= alwaysInBook && winsWithin(b, easyNodes) {
			return board3d.NoCell, nil
		}
		move := winningMove(b, shared, 0)
		if move == board3d.NoCell {
			return move, fmt.Errorf("a position with %d marks is not won", b.Played())
		}
		adding.Lock()
		defer adding.Unlock()
		book.Add(b, move)
		return move, nil
	})
	if err != nil {
		return err
	}
	log.Printf("the book has %d moves", len(book))
	return os.WriteFile(path, book.Bytes(), 0o644)
}

func checkBook(path string) error {
	file, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	book, err := gravity.ParseBook(file)
	if err != nil {
		return err
	}
	used, err := check(book, emptyBoard())
	if err != nil {
		return err
	}
	if used != len(book) {
		return fmt.Errorf("%d entries are never reached, and so are not proved", len(book)-used)
	}
	log.Printf("all %d moves of the book win against every defence", used)
	return nil
}

// check plays the book from a position against every defence, and returns how many entries it used.
func check(book gravity.Book, from board3d.Board) (used int, err error) {
	var count atomic.Int64
	err = walk(from, func(b *board3d.Board) (board3d.Cell, error) {
		move := book.Move(b)
		if move != board3d.NoCell {
			count.Add(1)
		} else if !winsWithin(b, checkNodes) {
			return move, fmt.Errorf("a position with %d marks has no entry and no easy win", b.Played())
		}
		return move, nil
	})
	return int(count.Load()), err
}

func winsWithin(b *board3d.Board, nodes int64) bool {
	return winningMove(b, table.New(easyTable), nodes) != board3d.NoCell
}

// winningMove returns a move that is proved to win, or NoCell. Its plan has no short cuts, so it uses no book.
func winningMove(b *board3d.Board, t *table.Table, nodes int64) board3d.Cell {
	newSearcher := func(thread *search.Thread) search.Searcher { return gravity.New(b, thread) }
	team := root.NewTeam(clock.New(context.Background(), nodes, 0), t, 1, newSearcher)
	s := root.New(b, team, root.Plan{Ranking: 4, Soonest: 1, Verdict: 8, Width: board3d.MaxCells}, nil)
	s.Prove(func() bool { return s.Range().Decided() })
	if s.Range().Low <= 0 {
		return board3d.NoCell
	}
	return s.Best().Cell
}

// walk asks for the first player's move in each position that a defence can reach, on every core. Where
// the answer is NoCell, the win is settled and the walk goes no further.
func walk(from board3d.Board, moveIn func(*board3d.Board) (board3d.Cell, error)) error {
	for boards := []board3d.Board{from}; len(boards) > 0; {
		log.Printf("%d positions with %d marks", len(boards), boards[0].Played())
		moves := make([]board3d.Cell, len(boards))
		var work errgroup.Group
		work.SetLimit(runtime.GOMAXPROCS(0))
		for i := range boards {
			work.Go(func() (err error) {
				moves[i], err = moveIn(&boards[i])
				return err
			})
		}
		if err := work.Wait(); err != nil {
			return err
		}
		var err error
		if boards, err = replies(boards, moves); err != nil {
			return err
		}
	}
	return nil
}

// replies returns the positions after each move and every reply to it, without mirror images.
func replies(boards []board3d.Board, moves []board3d.Cell) (next []board3d.Board, err error) {
	seen := map[uint64]bool{}
	for i, b := range boards {
		if moves[i] == board3d.NoCell {
			continue
		}
		after := b.After(moves[i])
		if after.Winner() != board3d.Blank {
			continue
		}
		for _, reply := range after.Legal() {
			replied := after.After(reply)
			if replied.Over() {
				return nil, fmt.Errorf("a defence ends the game with %d marks", replied.Played())
			}
			if code := gravity.Code(&replied); !seen[code] {
				seen[code] = true
				next = append(next, replied)
			}
		}
	}
	return next, nil
}
