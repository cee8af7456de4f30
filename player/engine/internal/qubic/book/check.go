package book

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/qubic/bitboard"
)

// Tally is what a check of a book went through.
type Tally struct {
	Strategic  int // moves that are neither a threat nor a forced block, up to symmetry
	ThreatWins int // threat sequences replayed
}

// Check plays book for the side to move in from, against every defence, on that many threads. The book and
// the threat search only suggest moves: each is played on a plain Board, which alone says what is forced
// and what is won. An entry that is never needed is a fault too.
func Check(ctx context.Context, book Book, from board3d.Board, threads int) (Tally, error) {
	entries := 0
	tally, err := walk(ctx, from, threads, func(p bitboard.Position) []board3d.Cell {
		entries++
		return book.Moves(p)
	})
	if err == nil && entries != len(book) {
		err = fmt.Errorf("%d of the book's %d entries are never reached", len(book)-entries, len(book))
	}
	return tally, err
}

// Extract is Check for a book that it writes as it goes, from what winningMove plays. That may give up with NoCell.
func Extract(
	ctx context.Context, from board3d.Board, threads int, winningMove func(bitboard.Position) board3d.Cell,
) (Book, Tally, error) {
	book := Book{}
	tally, err := walk(ctx, from, threads, func(p bitboard.Position) []board3d.Cell {
		move := winningMove(p)
		if move == board3d.NoCell {
			return nil
		}
		canonical := p.Canonical()
		book[canonical] = p.Mappings(canonical)[0][move]
		return []board3d.Cell{move}
	})
	return book, tally, err
}

// branch is a position, and the moves that led to it.
type branch struct {
	board board3d.Board
	moves []board3d.Cell
}

func (b *branch) after(c board3d.Cell) branch {
	return branch{b.board.After(c), append(slices.Clip(b.moves), c)}
}

func (b *branch) fault(what string) error {
	return fmt.Errorf("after %s, %s", board3d.FormatMoves(b.moves), what)
}

// walk verifies a strategy a turn at a time. Each turn begins with the positions that threats alone do not win.
func walk(
	ctx context.Context, from board3d.Board, threads int, suggest func(bitboard.Position) []board3d.Cell,
) (tally Tally, err error) {
	open := []branch{{board: from}}
	counters := from.Threats(from.Turn().Other())
	if won, err := open[0].winsByThreats(new(bitboard.ThreatSearch), counters); won || err != nil {
		return Tally{ThreatWins: 1}, err
	}
	for len(open) > 0 {
		for i := range open {
			strategic, err := open[i].attack(suggest)
			if err != nil {
				return tally, errors.Join(err, ctx.Err())
			}
			if strategic {
				tally.Strategic++
			}
		}
		replies := len(open) * len(open[0].board.Free())
		open, err = defendAll(ctx, open, threads)
		if err != nil {
			return tally, err
		}
		tally.ThreatWins += replies - len(open)
		open = distinct(open)
	}
	return tally, nil
}

// attack plays a forced block, or else the move that is suggested.
func (b *branch) attack(suggest func(bitboard.Position) []board3d.Cell) (strategic bool, err error) {
	attacker := b.board.Turn()
	moves := b.board.Threats(attacker.Other())
	forced := len(moves) > 0
	if !forced {
		moves = suggest(bitboard.FromBoard(&b.board))
	}
	if len(moves) == 0 {
		return false, b.fault("the book has no move")
	}
	if err := b.board.Check(moves[0]); err != nil {
		return false, b.fault("the book's move is illegal: " + err.Error())
	}
	*b = b.after(moves[0])
	if b.board.Over() {
		return false, b.fault("the game is drawn")
	}
	return !forced && len(b.board.Threats(attacker)) == 0, nil
}

// defendAll returns the positions after each defence that threats alone do not beat, in order.
func defendAll(ctx context.Context, branches []branch, threads int) ([]branch, error) {
	open, faults := make([][]branch, len(branches)), make([]error, threads)
	var working sync.WaitGroup
	for thread := range threads {
		working.Go(func() {
			var search bitboard.ThreatSearch
			for i := thread; i < len(branches) && faults[thread] == nil && ctx.Err() == nil; i += threads {
				open[i], faults[thread] = branches[i].defend(&search)
			}
		})
	}
	working.Wait()
	return slices.Concat(open...), cmp.Or(ctx.Err(), cmp.Or(faults...))
}

func (b *branch) defend(search *bitboard.ThreatSearch) (open []branch, err error) {
	defender := b.board.Turn()
	threats := b.board.Threats(defender)
	for _, reply := range b.board.Free() {
		next := b.after(reply)
		won, err := next.winsByThreats(search, slices.Concat(threats, b.board.ThreatsMade(reply, defender)))
		if err != nil {
			return nil, err
		}
		if !won {
			open = append(open, next)
		}
	}
	return open, nil
}

// winsByThreats looks for such a win for the attacker, who is to move, and replays it.
// Counters holds every cell on which the defender would complete a line.
func (b *branch) winsByThreats(search *bitboard.ThreatSearch, counters []board3d.Cell) (bool, error) {
	if b.board.Over() {
		return false, b.fault("the attacker does not win")
	}
	line := search.Find(bitboard.FromBoard(&b.board), bitboard.Unlimited)
	if line == nil {
		return false, nil
	}
	if err := replay(b.board, line, counters); err != nil {
		return false, b.fault(fmt.Sprintf("the threats %s fail: %v", board3d.FormatMoves(line), err))
	}
	return true, nil
}

// distinct keeps the first of each set of positions that are symmetric.
func distinct(branches []branch) []branch {
	seen := map[[64]board3d.Square]bool{}
	return slices.DeleteFunc(branches, func(b branch) bool {
		image := leastImage(&b.board)
		again := seen[image]
		seen[image] = true
		return again
	})
}

// replay verifies a win by threats for the side to move: each reply must be forced,
// because the attacker would otherwise complete a line there, and the defender must
// have no line of its own to complete instead.
func replay(b board3d.Board, line, counters []board3d.Cell) error {
	attacker, defender := b.Turn(), b.Turn().Other()
	for _, c := range line {
		if b.Turn() == defender {
			if b.Completes(c, attacker) == nil {
				return fmt.Errorf("square %d is not forced", c.Number())
			}
			for _, counter := range counters {
				if b.Completes(counter, defender) != nil {
					return fmt.Errorf("the defender wins on square %d", counter.Number())
				}
			}
			counters = b.ThreatsMade(c, defender)
		}
		if err := b.Play(c); err != nil {
			return err
		}
	}
	if b.Winner() != attacker {
		return errors.New("they end without a line")
	}
	return nil
}

// leastImage returns the same squares for all the positions symmetric to b.
func leastImage(b *board3d.Board) (least [64]board3d.Square) {
	for i, symmetry := range b.Shape().Symmetries() {
		smaller := i == 0
		for c, from := range symmetry {
			if !smaller && b.At(from) > least[c] {
				break
			}
			if smaller = smaller || b.At(from) < least[c]; smaller {
				least[c] = b.At(from)
			}
		}
	}
	return least
}
