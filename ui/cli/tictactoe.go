package cli

import (
	"errors"
	"fmt"
	"strings"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/match"
	"tictactoe3d/game/storage"
	"tictactoe3d/game/store"
)

// terminalGame shows a match in the terminal, and gives it what is typed.
type terminalGame struct {
	*console
	match   *match.Match
	changes chan match.Snapshot
	file    *savedFile // nil without --save
	rounds  int        // how many games have been shown
}

// ticTacToe plays record to its end, and then its rematches. It saves to file, unless that is nil.
func (c *console) ticTacToe(record game.Record, cpu match.CPUOptions, file *savedFile) error {
	if record.ID == "" {
		record.ID = game.NewID()
	}
	// Terminal games do not count towards the window's scores, so their library is in memory.
	library := store.Open(&storage.Memory{}, func() {})
	library.Begin(record, "")
	// The match never waits for its observer, and two CPUs may finish before any move is shown.
	changes := make(chan match.Snapshot, board3d.MaxCells+1)
	observe := func(change match.Snapshot) { changes <- change }
	g := &terminalGame{console: c, changes: changes, file: file}
	g.match = match.New(match.Options{Store: library, CPU: cpu, Observe: observe})
	defer g.close()

	c.introduce(record.Setup)
	if len(record.Moves) > 0 {
		c.say("", "The game so far", c.drawMarks(record.Board()))
	}
	return c.repeat("Sorry to see you go. Be sure to try our other games.", g.playRound)
}

// close stops the match, and saves any move that Ctrl-C kept from being shown.
func (g *terminalGame) close() {
	g.match.Close()
	for len(g.changes) > 0 {
		g.save(<-g.changes)
	}
}

func (g *terminalGame) save(change match.Snapshot) {
	if g.file != nil {
		g.file.update(change.Record)
	}
}

// playRound plays one game to its end.
func (g *terminalGame) playRound() error {
	now := g.match.Snapshot()
	if g.rounds > 0 {
		g.match.PlayAgain()
		now = <-g.changes
	}
	g.rounds++
	g.match.Resume()
	for !now.Over {
		byCPU := now.Thinking()
		if !byCPU {
			if err := g.askMove(&now); err != nil {
				return err
			}
		}
		select {
		case now = <-g.changes:
		case <-g.ctx.Done():
			return g.ctx.Err()
		}
		g.save(now)
		if byCPU {
			g.say("My turn, go to " + moveName(now.Board.Shape(), now.Board.Last()))
		}
		g.say(g.drawMarks(now.Board))
	}
	g.say(resultLine(&now))
	return nil
}

// askMove asks until the match has taken a move or an undo.
func (g *terminalGame) askMove(now *match.Snapshot) error {
	prompt := "Enter your move: "
	if now.Record.Setup.TwoPeople() {
		prompt = fmt.Sprintf("Player '%v', enter your move: ", now.Board.Turn())
	}
	return g.ask(prompt, func(answer string) error {
		if strings.EqualFold(answer, "undo") {
			if !g.match.Undo() {
				return errors.New("there is no move to take back")
			}
			return nil
		}
		cell, err := now.Board.ParseMove(answer)
		if err != nil {
			return err
		}
		if isUpright(now.Board.Shape()) {
			err = checkLanding(&now.Board, cell)
		}
		if err != nil {
			return err
		}
		return g.match.Play(cell)
	})
}

// checkLanding refuses a square that a mark would not fall to. It names the column, as an upright board shows no
// squares' numbers.
func checkLanding(board *board3d.Board, cell board3d.Cell) error {
	column := board.Shape().Column(cell)
	landing, err := board.Drop(column)
	if err == nil && landing != cell {
		return fmt.Errorf("a mark in column %d would not land there: type just the column", column+1)
	}
	return err
}

func resultLine(now *match.Snapshot) string {
	setup := now.Record.Setup
	switch {
	case !setup.AgainstCPU() && now.Winner == board3d.Blank:
		return "It's a Draw!"
	case !setup.AgainstCPU():
		return fmt.Sprintf("'%v' won!", now.Winner)
	case now.Winner == board3d.Blank:
		return "****** You Played a Tough Game. It's a Cats Game *******"
	case setup.Seat(now.Winner).CPU:
		return "******** Ha, I Won ********"
	}
	return "******** Smart Move! You Won. *********"
}
