package match

import (
	"context"
	"errors"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/player"
)

// The reasons, besides the rules, for which a move is refused.
var (
	ErrNotYourTurn = errors.New("it is not your turn")
	ErrPaused      = errors.New("the game is paused")
)

// Play makes a person's move, and returns once it is played. A refused move changes nothing.
func (m *Match) Play(cell board3d.Cell) error {
	m.lock()
	defer m.unlock()
	return m.play(cell)
}

func (m *Match) play(cell board3d.Cell) error {
	board := m.record.Board()
	person := m.humans[board.Turn()]
	switch {
	case m.record.Over():
		return board3d.ErrGameOver
	case !m.running:
		return ErrPaused
	case person == nil:
		return ErrNotYourTurn
	}
	if err := board.Check(cell); err != nil {
		return err
	}
	before := m.revision
	person.Choose(cell)
	for m.revision == before {
		m.moveRecorded.Wait() // this lets go of the lock meanwhile, so that the Game can record the move
	}
	return nil
}

// Resume lets the game go on.
func (m *Match) Resume() { m.setRunning(true) }

// Pause stops the game, as when its screen is hidden. It does not wait for the CPU.
func (m *Match) Pause() { m.setRunning(false) }

// Close pauses the match, and waits for the CPU to stop and for the last save.
func (m *Match) Close() {
	m.Pause()
	m.games.Wait()
	m.options.Store.Flush()
}

func (m *Match) setRunning(running bool) {
	m.lock()
	defer m.unlock()
	if running != m.running {
		m.running = running
		m.restartGame()
	}
}

// restartGame stops the Game that is being played in the background. Unless the match
// is paused or over, it starts another from the record's position.
func (m *Match) restartGame() {
	m.stopGame()
	if !m.running || m.record.Over() {
		return
	}
	g := game.New(m.record.Board(), m.players[0], m.players[1])
	ctx, cancel := context.WithCancel(context.Background())
	m.stopGame = cancel
	m.games.Go(func() {
		err := g.Play(ctx, func(board board3d.Board) { m.recordMove(ctx, board.Last()) })
		if err != nil && ctx.Err() == nil {
			panic("match: a move that was checked is illegal: " + err.Error())
		}
	})
}

// seatPlayers makes the two players of a game that has just become the current one.
func (m *Match) seatPlayers() {
	m.humans = map[board3d.Square]*player.HumanPlayer{}
	for i, mark := range []board3d.Square{board3d.X, board3d.O} {
		seat := m.record.Setup.Seat(mark)
		if seat.CPU {
			cpu := player.NewCPU(mark, seat.Level, m.options.CPU.Limits, m.options.CPU.Random)
			m.players[i] = player.Paced(cpu, m.options.Delay)
		} else {
			m.humans[mark] = player.NewHuman(mark)
			m.players[i] = m.humans[mark]
		}
	}
}

// recordMove takes a move from the Game. It drops the move if that Game was stopped
// meanwhile, as the move was then chosen for a position that has gone.
func (m *Match) recordMove(ctx context.Context, cell board3d.Cell) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if ctx.Err() != nil {
		return
	}
	m.savePlay(m.record.After(cell))
	m.report(Moved)
	m.moveRecorded.Broadcast()
}
