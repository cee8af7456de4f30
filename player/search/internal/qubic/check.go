package qubic

import (
	"context"
	"errors"
	"fmt"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/bitboard"
)

// Tally is what a check of a book went through.
type Tally struct {
	Strategic  int // moves that are neither a threat nor a forced block, up to symmetry
	ThreatWins int // threat sequences replayed
}

// Check plays book for the side to move in from, against every defence. The book and the
// threat search only suggest moves: each is played on a plain Board, which alone
// says what is forced and what is won. An entry that is never needed is a fault too.
func Check(ctx context.Context, book Book, from board3d.Board) (Tally, error) {
	c := checker{ctx: ctx, book: book, won: map[[64]board3d.Square]bool{}}
	if err := c.attack(from); err != nil {
		return c.tally, err
	}
	if c.entries != len(book) {
		return c.tally, fmt.Errorf("%d of the book's %d entries are never reached", len(book)-c.entries, len(book))
	}
	return c.tally, nil
}

type checker struct {
	ctx     context.Context
	book    Book
	search  bitboard.ThreatSearch
	won     map[[64]board3d.Square]bool // by least image
	moves   []board3d.Cell
	entries int
	tally   Tally
}

// attack verifies that the side to move wins.
func (c *checker) attack(b board3d.Board) error {
	if b.Over() {
		return c.fault("the attacker does not win")
	}
	if line := c.search.Find(bitboard.FromBoard(&b), bitboard.Unlimited); line != nil {
		c.tally.ThreatWins++
		if err := replay(b, line); err != nil {
			return c.fault(fmt.Sprintf("the threats %s fail: %v", board3d.FormatMoves(line), err))
		}
		return nil
	}
	image := leastImage(&b)
	if c.won[image] {
		return nil
	}
	attacker := b.Turn()
	moves := b.Threats(attacker.Other())
	forced := len(moves) > 0
	if !forced {
		moves = c.book.Moves(bitboard.FromBoard(&b))
		c.entries++
	}
	if len(moves) == 0 {
		return c.fault("the book has no move")
	}
	if err := b.Play(moves[0]); err != nil {
		return c.fault("the book's move is illegal: " + err.Error())
	}
	if !forced && len(b.Threats(attacker)) == 0 {
		c.tally.Strategic++
	}
	if err := c.defend(&b); err != nil {
		return err
	}
	c.won[image] = true
	return c.ctx.Err()
}

// defend verifies that the side to move loses whatever it plays.
func (c *checker) defend(b *board3d.Board) error {
	if b.Over() {
		return c.fault("the game is drawn")
	}
	depth := len(c.moves)
	for _, reply := range b.Free() {
		c.moves = append(c.moves[:depth], b.Last(), reply)
		if err := c.attack(b.After(reply)); err != nil {
			return err
		}
	}
	return nil
}

func (c *checker) fault(what string) error {
	return fmt.Errorf("after %s, %s", board3d.FormatMoves(c.moves), what)
}

// replay verifies a win by threats for the side to move: each reply must be forced,
// because the attacker would otherwise complete a line there, and the defender must
// have no line of its own to complete instead.
func replay(b board3d.Board, line []board3d.Cell) error {
	attacker, defender := b.Turn(), b.Turn().Other()
	counters := b.Threats(defender)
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
