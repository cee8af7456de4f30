// Package game runs a game of tic-tac-toe: turns, history and result, the
// score, and the game file.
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

// CPUOptions are the search limits and the source of chance of a game's CPU players.
type CPUOptions struct {
	Limits search.Limits
	Random *rand.Rand
}

// Game coordinates a Board and two Players. It belongs to one goroutine, and
// has no lock or timer.
type Game struct {
	setup   Setup
	cpu     CPUOptions
	players map[board3d.Square]player.Player
	board   board3d.Board

	history  []board3d.Cell // the board shows the first Played() of these
	resigned board3d.Square
	ticket   string // see Record.Ticket
	reported Record // the last ending that TakeResult gave out
}

// New starts a game. It is scored if a person plays in it.
func New(setup Setup, cpu CPUOptions) *Game {
	g := &Game{
		setup: setup, cpu: cpu, ticket: cryptorand.Text(),
		board: board3d.NewBoard(setup.Shape, setup.First), players: map[board3d.Square]player.Player{},
	}
	for _, mark := range []board3d.Square{board3d.X, board3d.O} {
		if seat := setup.Seat(mark); seat.CPU {
			g.players[mark] = player.NewCPU(mark, seat.Level, cpu.Limits, cpu.Random)
		} else {
			g.players[mark] = player.NewHuman(mark, setup.Shape)
		}
	}
	if setup.X.CPU && setup.O.CPU {
		g.MakePractice()
	}
	return g
}

// Resume replays a record through the rules. A game that had already ended
// gives no result again.
func Resume(r Record, cpu CPUOptions) (*Game, error) {
	g := New(r.Setup, cpu)
	if g.history = slices.Concat(r.Moves, r.Undone); !g.Practice() {
		g.ticket = r.Ticket
	}
	for _, c := range g.history {
		if err := g.board.Play(c); err != nil {
			return nil, err
		}
	}
	g.resigned = r.Resigned
	g.TakeResult()
	g.show(len(r.Moves))
	return g, nil
}

// Rematch starts the next game: the same board and players, the other side first.
func (g *Game) Rematch() *Game {
	setup := g.setup
	setup.First = setup.First.Other()
	return New(setup, g.cpu)
}

// Setup returns the board, the players and who began.
func (g *Game) Setup() Setup { return g.setup }

// Board returns a copy of the position.
func (g *Game) Board() board3d.Board { return g.board }

func (g *Game) over() bool { return g.board.Over() || g.resigned != board3d.Blank }

// ToMove returns the player whose turn it is, or nil once the game is over.
func (g *Game) ToMove() player.Player {
	if g.over() {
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
	if g.over() {
		return board3d.ErrGameOver
	}
	if p != g.ToMove() {
		return ErrNotYourTurn
	}
	if err := g.board.Play(c); err != nil {
		return err
	}
	g.history = append(g.history[:g.board.Played()-1], c)
	return nil
}

// CanResign reports whether a person is in a game that is under way.
func (g *Game) CanResign() bool { return g.Person() != nil && g.board.Played() > 0 && !g.over() }

// Resign ends the game as a loss for [Game.Person], and reports whether it could.
func (g *Game) Resign() bool {
	if !g.CanResign() {
		return false
	}
	g.resigned, g.history = g.Person().Mark(), g.history[:g.board.Played()]
	return true
}

// Practice reports whether the score leaves this game out.
func (g *Game) Practice() bool { return g.ticket == "" }

// MakePractice leaves the game out of the score for good. Any help does this.
func (g *Game) MakePractice() { g.ticket = "" }

// TakeResult returns the finished game, once for each way that it ends.
func (g *Game) TakeResult() (Record, bool) {
	if !g.over() || g.reported.samePlay(g.Record()) {
		return Record{}, false
	}
	g.reported = g.Record()
	return g.Record(), true
}

// Record returns all that is needed to resume the game.
func (g *Game) Record() Record {
	played := g.board.Played()
	return Record{
		Setup: g.setup, Moves: slices.Clone(g.history[:played]), Undone: slices.Clone(g.history[played:]),
		Resigned: g.resigned, Ticket: g.ticket,
	}
}
