package search

import (
	"context"

	"tictactoe3d/player/search/internal/qubic"
)

// Proof is a first-player strategy for 4×4×4 that has passed the checker.
type Proof struct {
	Book       []byte // the strategy in the book's file format
	Strategic  int    // moves that are neither a threat nor a forced block, up to symmetry
	ThreatWins int    // wins by threats alone that the checker replayed
}

// ProveQubic proves from nothing that the first player wins 4×4×4, telling
// progress now and then how many positions it has expanded. With shrink it goes
// on for some minutes, and arrives at exactly the built-in book.
func ProveQubic(ctx context.Context, shrink bool, progress func(expanded int)) (Proof, error) {
	book, err := qubic.Prove(ctx, shrink, func(p qubic.Progress) { progress(p.Expanded) })
	if err != nil {
		return Proof{}, err
	}
	return check(ctx, book)
}

// CheckQubic plays the built-in book against every defence.
func CheckQubic(ctx context.Context) (Proof, error) {
	book, err := qubic.ReadBuiltIn()
	if err != nil {
		return Proof{}, err
	}
	return check(ctx, book)
}

func check(ctx context.Context, book qubic.Book) (Proof, error) {
	tally, err := qubic.Check(ctx, book)
	if err != nil {
		return Proof{}, err
	}
	return Proof{Book: book.Bytes(), Strategic: tally.Strategic, ThreatWins: tally.ThreatWins}, nil
}
