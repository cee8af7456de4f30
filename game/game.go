// Package game plays a game of tic-tac-toe, and keeps its record.
package game

import (
	"context"

	"tictactoe3d/board3d"
	"tictactoe3d/player"
)

// Game coordinates a Board and two Players. It belongs to one goroutine.
type Game struct {
	board   board3d.Board
	players map[board3d.Square]player.Player
}

// New returns a game that starts from board. One player has X, and the other O.
func New(board board3d.Board, one, other player.Player) *Game {
	if one.Mark() != other.Mark().Other() {
		panic("game: one player must have X, and the other O")
	}
	players := map[board3d.Square]player.Player{one.Mark(): one, other.Mark(): other}
	return &Game{board: board, players: players}
}

// Board returns a copy of the position.
func (g *Game) Board() board3d.Board { return g.board }

// Play asks whoever is to move for a square and plays it, until the game is over.
// It calls moved with the position after each move.
//
// It stops early, with an error, if ctx ends or if a player fails to give a legal move.
func (g *Game) Play(ctx context.Context, moved func(board3d.Board)) error {
	for !g.board.Over() {
		if err := ctx.Err(); err != nil {
			return err
		}
		cell, err := g.players[g.board.Turn()].Move(ctx, g.board)
		if err != nil {
			return err
		}
		if err := g.board.Play(cell); err != nil {
			return err
		}
		moved(g.board)
	}
	return nil
}
