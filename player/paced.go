package player

import (
	"context"
	"time"

	"tictactoe3d/board3d"
)

// Paced returns a player who moves as p does, but takes at least pause over each move,
// so that a person can follow the game. The time that p thinks is part of the pause.
func Paced(p Player, pause time.Duration) Player {
	return paced{Player: p, pause: pause}
}

type paced struct {
	Player
	pause time.Duration
}

func (p paced) Move(ctx context.Context, board board3d.Board) (board3d.Cell, error) {
	paused := time.After(p.pause)
	cell, err := p.Player.Move(ctx, board)
	if err != nil {
		return board3d.NoCell, err
	}
	select {
	case <-paused:
		return cell, nil
	case <-ctx.Done():
		return board3d.NoCell, ctx.Err()
	}
}
