// Package game runs a game of tic-tac-toe: turns, history and result, the
// score, and the game file. The window and the terminal both play through it.
package game

import (
	cryptorand "crypto/rand"
	"errors"
	"math/rand/v2"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player"
	"tictactoe3d/player/search"
)

// ErrNotYourTurn refuses a move by a player who is not to move.
var ErrNotYourTurn = errors.New("it is not your turn")

// Brain is what a game's CPU players think with.
type Brain struct {
	Limits search.Limits
	Random *rand.Rand
}

// Game coordinates a Board and two Players. It belongs to one goroutine, and
// has no lock or timer.
type Game struct {
	setup   Setup
	brain   Brain
	players map[board3d.Square]player.Player
	board   board3d.Board

	history  []board3d.Cell // the board shows the first Played() of these
	ticket   string         // see Record.Ticket
	reported []board3d.Cell // the last ending that TakeResult gave out
}

// New starts a game. It is scored unless the CPU plays X, as scores are kept from
// the side of a person playing X.
func New(setup Setup, brain Brain) *Game {
	g := &Game{
		setup: setup, brain: brain, ticket: cryptorand.Text(),
		board: board3d.NewBoard(setup.Shape, setup.First), players: map[board3d.Square]player.Player{},
	}
	for _, mark := range []board3d.Square{board3d.X, board3d.O} {
		if seat := setup.Seat(mark); seat.CPU {
			g.players[mark] = player.NewCPU(mark, seat.Level, brain.Limits, brain.Random)
		} else {
			g.players[mark] = player.NewHuman(mark, setup.Shape)
		}
	}
	if setup.X.CPU {
		g.MakePractice()
	}
	return g
}

// Resume replays a record through the rules. A game that had already ended
// gives no result again.
func Resume(r Record, brain Brain) (*Game, error) {
	g := New(r.Setup, brain)
	if g.history = slices.Concat(r.Moves, r.Undone); !g.Practice() {
		g.ticket = r.Ticket
	}
	for _, c := range g.history {
		if err := g.board.Play(c); err != nil {
			return nil, err
		}
	}
	g.TakeResult()
	g.show(len(r.Moves))
	return g, nil
}

// Rematch starts the next game: the same board and players, the other side first.
func (g *Game) Rematch() *Game {
	setup := g.setup
	setup.First = setup.First.Other()
	return New(setup, g.brain)
}

// Setup returns the board, the players and who began.
func (g *Game) Setup() Setup { return g.setup }

// Board returns a copy of the position.
func (g *Game) Board() board3d.Board { return g.board }

// ToMove returns the player whose turn it is, or nil once the game is over.
func (g *Game) ToMove() player.Player {
	if g.board.Over() {
		return nil
	}
	return g.players[g.board.Turn()]
}

// Person returns the person whose input counts: the one to move, or else the
// one waiting for the CPU. It is nil if both sides are CPUs.
func (g *Game) Person() *player.HumanPlayer {
	for _, mark := range []board3d.Square{g.board.Turn(), g.board.Turn().Other()} {
		if person, ok := g.players[mark].(*player.HumanPlayer); ok {
			return person
		}
	}
	return nil
}

// Play makes p's move. A refused move changes nothing.
func (g *Game) Play(p player.Player, c board3d.Cell) error {
	if !g.board.Over() && p != g.ToMove() {
		return ErrNotYourTurn
	}
	if err := g.board.Play(c); err != nil {
		return err
	}
	g.history = append(g.history[:g.board.Played()-1], c)
	return nil
}

// Practice reports whether the score leaves this game out.
func (g *Game) Practice() bool { return g.ticket == "" }

// MakePractice leaves the game out of the score for good. Any help does this.
func (g *Game) MakePractice() { g.ticket = "" }

// TakeResult returns the finished game, once for each way that it ends.
func (g *Game) TakeResult() (Record, bool) {
	if !g.board.Over() || slices.Equal(g.reported, g.history) {
		return Record{}, false
	}
	g.reported = slices.Clone(g.history)
	return g.Record(), true
}

// Record returns all that is needed to resume the game.
func (g *Game) Record() Record {
	played := g.board.Played()
	return Record{Setup: g.setup, Moves: slices.Clone(g.history[:played]), Undone: slices.Clone(g.history[played:]), Ticket: g.ticket}
}
