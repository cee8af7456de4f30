package match

import (
	"context"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/player"
)

// chooser is a player who is asked for a move, where a person's comes as a command.
type chooser interface {
	player.Player
	Choose(ctx context.Context, b board3d.Board) (board3d.Cell, error)
}

// Resume lets the game go on.
func (m *Match) Resume() { m.setRunning(true) }

// Pause stops the CPU, as when the game is out of sight. It does not wait.
func (m *Match) Pause() { m.setRunning(false) }

// Close pauses the match, and waits for the CPU to stop and the last save to end.
func (m *Match) Close() {
	m.Pause()
	m.choosing.Wait()
	m.options.Store.Flush()
}

func (m *Match) setRunning(running bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if running != m.running {
		m.running = running
		m.askForMove()
	}
}

// askForMove cancels the last question, and puts the next if there is one.
func (m *Match) askForMove() {
	m.cancel()
	mover, asked := m.game.ToMove().(chooser)
	if !asked || !m.running {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	revision, board, pause := m.revision, m.game.Board(), time.After(m.options.Delay)
	m.cancel = cancel
	m.choosing.Go(func() {
		c, err := mover.Choose(ctx, board)
		if err != nil {
			return
		}
		select {
		case <-pause:
			m.answer(revision, mover, c)
		case <-ctx.Done():
		}
	})
}

// answer drops a move that was chosen for an earlier revision. A count of moves
// could not serve: undo and another move give the same count.
func (m *Match) answer(revision int, mover player.Player, c board3d.Cell) {
	m.try(Moved, func() bool { return m.running && revision == m.revision && m.game.Play(mover, c) == nil })
}
