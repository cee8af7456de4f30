package search

import (
	"context"
	"errors"
	"fmt"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/bitboard"
	"tictactoe3d/player/search/internal/budget"
	"tictactoe3d/player/search/internal/dfpn"
	"tictactoe3d/player/search/internal/qubic"
	"tictactoe3d/player/search/internal/solver"
)

// Proof is a winning strategy on 4×4×4 that has passed the checker.
type Proof struct {
	Book       []byte // the strategy in the book's file format
	Strategic  int    // moves that are neither a threat nor a forced block, up to symmetry
	ThreatWins int    // wins by threats alone that the checker replayed
}

const (
	proofTable    = 512 << 20 // bytes, for each of the two questions; a table grows only as needed
	progressEvery = 5_000_000 // positions
)

func emptyQubic() board3d.Board { return board3d.NewBoard(board3d.Qubic(), board3d.X) }

// ProveQubic proves from nothing that the first player wins 4×4×4, telling
// progress now and then how many positions it has expanded. With shrink it takes
// some minutes, and arrives at exactly the built-in book.
func ProveQubic(ctx context.Context, shrink bool, progress func(expanded int)) (Proof, error) {
	if !shrink {
		return prove(ctx, emptyQubic(), progress, nil)
	}
	book, err := qubic.ProveSmall(ctx, func(p qubic.Progress) { progress(p.Expanded) })
	if err != nil {
		return Proof{}, err
	}
	return check(ctx, book, emptyQubic())
}

// ProveFrom is ProveQubic for the side to move in b. If that side does not win,
// the error says what is so instead; if ctx ends first, what is known.
func ProveFrom(ctx context.Context, b board3d.Board, progress func(expanded int)) (Proof, error) {
	// The other side's win is sought on a second core. Either win ends both searches.
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	losing := make(chan dfpn.Answer, 1)
	go func() {
		answer := solver.New(solver.NewTable(proofTable), budget.New(ctx, 0, 0), nil).Loses(bitboard.FromBoard(&b)).Answer
		if losing <- answer; answer == dfpn.Won {
			stop()
		}
	}()
	return prove(ctx, b, progress, func(winning dfpn.Answer) error {
		if winning == dfpn.Won {
			return nil
		}
		mover, other := b.Turn(), b.Turn().Other()
		switch [2]dfpn.Answer{winning, <-losing} {
		case [2]dfpn.Answer{dfpn.Failed, dfpn.Failed}:
			return errors.New("the position is a draw")
		case [2]dfpn.Answer{dfpn.Failed, dfpn.Open}:
			return fmt.Errorf("%v, to move, does not win; whether %v does is not settled", mover, other)
		case [2]dfpn.Answer{dfpn.Open, dfpn.Failed}:
			return fmt.Errorf("%v, to move, does not lose; whether %[1]v wins is not settled", mover)
		case [2]dfpn.Answer{dfpn.Open, dfpn.Open}:
			return errors.New("nothing is settled")
		}
		return fmt.Errorf("%v, to move, loses", mover)
	})
}

// prove gives explain, which may be nil, the answer, and stops at its error.
func prove(ctx context.Context, b board3d.Board, progress func(expanded int), explain func(dfpn.Answer) error) (Proof, error) {
	spend, root := budget.New(ctx, 0, 0), bitboard.FromBoard(&b)
	s := solver.New(solver.NewTable(proofTable), spend, nil)
	var result dfpn.Result
	for result.Answer == dfpn.Open && !spend.Spent {
		spend.UpTo(progressEvery, func() { result = s.Wins(root) })
		progress(int(spend.Nodes))
	}
	if explain != nil {
		if err := explain(result.Answer); err != nil {
			return Proof{}, err
		}
	}
	book := qubic.Extract(root, func(p bitboard.Position) board3d.Cell {
		if result := s.Wins(p); result.Answer == dfpn.Won {
			return result.Move
		}
		return board3d.NoCell
	})
	if book == nil {
		return Proof{}, errors.Join(errors.New("the strategy was not written out"), ctx.Err())
	}
	return check(ctx, book, b)
}

// CheckQubic plays the built-in book against every defence.
func CheckQubic(ctx context.Context) (Proof, error) {
	book, err := qubic.ReadBuiltIn()
	if err != nil {
		return Proof{}, err
	}
	return check(ctx, book, emptyQubic())
}

// CheckFrom plays a Proof's book for the side to move in b, against every defence.
func CheckFrom(ctx context.Context, b board3d.Board, text []byte) (Proof, error) {
	book, err := qubic.ParseBook(text)
	if err != nil {
		return Proof{}, err
	}
	return check(ctx, book, b)
}

func check(ctx context.Context, book qubic.Book, from board3d.Board) (Proof, error) {
	tally, err := qubic.Check(ctx, book, from)
	if err != nil {
		return Proof{}, err
	}
	return Proof{Book: book.Bytes(), Strategic: tally.Strategic, ThreatWins: tally.ThreatWins}, nil
}
