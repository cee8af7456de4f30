package engine

import (
	"context"
	"errors"
	"fmt"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/clock"
	"tictactoe3d/player/engine/internal/dfpn"
	"tictactoe3d/player/engine/internal/qubic"
	"tictactoe3d/player/engine/internal/qubic/bitboard"
	"tictactoe3d/player/engine/internal/qubic/book"
	"tictactoe3d/player/engine/internal/qubic/shrink"
	"tictactoe3d/player/engine/internal/root"
	"tictactoe3d/player/engine/internal/table"
)

// Proof is a winning strategy on 4×4×4 that has passed the checker.
type Proof struct {
	Book       []byte // the strategy in the book's file format
	Strategic  int    // moves that are neither a threat nor a forced block, up to symmetry
	ThreatWins int    // wins by threats alone that the checker replayed
}

const (
	// The empty board's proof fits a small table, which is quicker to set up. Other positions may need far more bytes.
	emptyBoardTable, proofTable = 32 << 20, 128 << 20

	progressEvery = 5_000_000 // positions of each thread
)

func emptyQubic() board3d.Board { return board3d.NewBoard(board3d.Qubic(), board3d.X) }

// ProveQubic proves from nothing that the first player wins 4×4×4, on that many threads, or with 0 on every
// core. It tells progress now and then how many positions it has expanded.
func ProveQubic(ctx context.Context, threads int, progress func(expanded int)) (Proof, error) {
	p := newProver(ctx, emptyQubic(), table.New(emptyBoardTable), threads, progress)
	for p.winning.Answer == dfpn.Open && !p.Spent {
		p.ask(&p.winning, (*qubic.Solver).Wins, progressEvery)
	}
	return p.proof(ctx)
}

// ProveSmallQubic is ProveQubic for a small strategy. It takes some minutes, and arrives at exactly the built-in book.
func ProveSmallQubic(ctx context.Context, threads int, progress func(expanded int)) (Proof, error) {
	small, err := shrink.ProveSmall(ctx, threadsFor(threads), func(p shrink.Progress) { progress(p.Expanded) })
	if err != nil {
		return Proof{}, err
	}
	return check(ctx, small, emptyQubic(), threads)
}

// ProveFrom is ProveQubic for the side to move in b. If that side does not win,
// the error says what is so instead; if ctx ends first, what is known.
func ProveFrom(ctx context.Context, b board3d.Board, threads int, progress func(expanded int)) (Proof, error) {
	p := newProver(ctx, b, table.New(proofTable), threads, progress)
	var losing dfpn.Result
	for nodes := int64(1 << 12); !p.Spent; nodes = min(2*nodes, progressEvery) {
		winOpen, lossOpen := p.winning.Answer == dfpn.Open, losing.Answer == dfpn.Open
		switch {
		case p.winning.Answer == dfpn.Won:
			return p.proof(ctx)
		case losing.Answer == dfpn.Won:
			return Proof{}, fmt.Errorf("%v, to move, loses", b.Turn())
		case !winOpen && !lossOpen:
			return Proof{}, errors.New("the position is a draw")
		case winOpen && (!lossOpen || p.winning.Proof <= losing.Proof):
			p.ask(&p.winning, (*qubic.Solver).Wins, nodes)
		default:
			p.ask(&losing, (*qubic.Solver).Loses, nodes)
		}
	}
	mover := b.Turn()
	switch {
	case p.winning.Answer == dfpn.Failed:
		return Proof{}, fmt.Errorf("%v, to move, does not win; whether %v does is not settled", mover, mover.Other())
	case losing.Answer == dfpn.Failed:
		return Proof{}, fmt.Errorf("%v, to move, does not lose; whether %[1]v wins is not settled", mover)
	}
	return Proof{}, errors.New("nothing is settled")
}

// prover is a team of solvers at work on one position.
type prover struct {
	*root.Team[*qubic.Solver]
	board    board3d.Board
	threads  int
	winning  dfpn.Result
	progress func(expanded int)
}

func newProver(ctx context.Context, b board3d.Board, t *table.Table, threads int, progress func(int)) *prover {
	threads = threadsFor(threads)
	team := root.NewTeam(clock.New(ctx, 0, 0), t, threads, qubic.NewSolver)
	return &prover{Team: team, board: b, threads: threads, progress: progress}
}

// ask spends that many positions on one of the solver's two questions.
func (p *prover) ask(result *dfpn.Result, question func(*qubic.Solver, bitboard.Position) dfpn.Result, nodes int64) {
	position := bitboard.FromBoard(&p.board)
	p.UpTo(nodes, func() {
		*result = root.Ask(p.Team, func(s *qubic.Solver) dfpn.Result { return question(s, position) })
	})
	if nodes == progressEvery || result.Answer != dfpn.Open {
		p.progress(int(p.AllNodes()))
	}
}

// proof writes out the strategy that the solvers have found, and checks it.
func (p *prover) proof(ctx context.Context) (Proof, error) {
	winningMove := func(position bitboard.Position) board3d.Cell {
		result := root.Ask(p.Team, func(s *qubic.Solver) dfpn.Result { return s.Wins(position) })
		if result.Answer != dfpn.Won {
			return board3d.NoCell
		}
		return result.Move
	}
	strategy, tally, err := book.Extract(ctx, p.board, p.threads, winningMove)
	if err != nil {
		return Proof{}, err
	}
	return proofOf(strategy, tally), nil
}

// CheckQubic plays the built-in book against every defence.
func CheckQubic(ctx context.Context, threads int) (Proof, error) {
	strategy, err := book.ReadBuiltIn()
	if err != nil {
		return Proof{}, err
	}
	return check(ctx, strategy, emptyQubic(), threads)
}

// CheckFrom plays a Proof's book for the side to move in b, against every defence.
func CheckFrom(ctx context.Context, b board3d.Board, text []byte, threads int) (Proof, error) {
	strategy, err := book.ParseBook(text)
	if err != nil {
		return Proof{}, err
	}
	return check(ctx, strategy, b, threads)
}

func check(ctx context.Context, strategy book.Book, from board3d.Board, threads int) (Proof, error) {
	tally, err := book.Check(ctx, strategy, from, threadsFor(threads))
	if err != nil {
		return Proof{}, err
	}
	return proofOf(strategy, tally), nil
}

func proofOf(strategy book.Book, tally book.Tally) Proof {
	return Proof{Book: strategy.Bytes(), Strategic: tally.Strategic, ThreatWins: tally.ThreatWins}
}
