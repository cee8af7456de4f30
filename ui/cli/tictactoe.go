package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/match"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/text/words"
)

// terminalGame shows a match in the terminal, and gives it what is typed.
type terminalGame struct {
	*console
	match   *match.Match
	changes chan match.Snapshot
	warned  bool // that the game is not being saved
}

// ticTacToe plays record to its end, and then rematches. It saves to file, if one is named.
func (c *console) ticTacToe(record game.Record, cpu match.CPUOptions, file string) error {
	unscored := store.Open(&store.Memory{}, func() {})
	unscored.SaveGame(record)
	// Two CPUs may play a whole game before any of it is shown.
	g := &terminalGame{console: c, changes: make(chan match.Snapshot, board3d.MaxCells+1)}
	g.match = match.New(match.Options{Store: unscored, CPU: cpu, File: file, Observe: func(s match.Snapshot) { g.changes <- s }})
	defer g.match.Close()

	c.introduce(record.Setup)
	if len(record.Moves) > 0 {
		c.say("", "The game so far", c.drawMarks(record.Board()))
	}
	return c.repeat("Sorry to see you go. Be sure to try our other games.", g.showToTheEnd)
}

func (g *terminalGame) showToTheEnd() error {
	now := g.match.Snapshot()
	g.match.Resume()
	for !now.Over {
		byCPU := now.Thinking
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
		if byCPU {
			g.say(fmt.Sprintf("My turn, go to %d", now.Board.Last().Number()))
		}
		if now.Trouble != nil && !g.warned {
			fmt.Fprintln(g.Err, "tictactoe3d: the game goes on, but is not being saved:", words.EnglishError(now.Trouble))
		}
		g.warned = now.Trouble != nil
		g.say(g.drawMarks(now.Board))
	}
	g.say(resultLine(&now))
	// The next game is set up even if it is declined: a seed's later games depend on that.
	g.match.Pause()
	g.match.PlayAgain()
	<-g.changes
	return nil
}

func (c *console) introduce(setup game.Setup) {
	shape := setup.Shape
	ways, coordinates := "across, down or diagonally", "row and column"
	if shape.Levels() > 1 {
		ways, coordinates = "within a level or straight across the levels", "level, row and column"
	}
	c.say("", strings.ReplaceAll(shape.Size(), "x", " by ")+" Tic Tac Toe Game",
		fmt.Sprintf("Take turns to mark a square. Get %s to win,", goalName(shape)), ways+".")
	if shape.Rules().MostLines {
		c.say("Play goes on until the board is full, and then the lines are counted.")
	}
	if shape.Rules().Gravity {
		c.say(fmt.Sprintf("Marks fall: play on level %d, the bottom, or on top of another mark.", shape.Levels()))
	}
	c.say(fmt.Sprintf("Type a square's number, or its %s. Type undo to take a move back.", coordinates))
	if !setup.X.CPU && setup.O.CPU {
		c.say("You are X, and I am O.")
	}
	c.say("", "Game Board Position", c.draw(shape, func(cell board3d.Cell) string { return strconv.Itoa(cell.Number()) }))
}

func (g *terminalGame) askMove(now *match.Snapshot) error {
	mark, setup, prompt := now.Board.Turn(), now.Record.Setup, "Enter your move: "
	if !setup.Seat(mark.Other()).CPU {
		prompt = fmt.Sprintf("Player '%v', enter your move: ", mark)
	}
	return g.ask(prompt, func(answer string) error {
		if strings.EqualFold(answer, "undo") {
			if !g.match.Undo() {
				return errors.New("there is no move to take back")
			}
			return nil
		}
		cell, err := setup.Shape.ParseMove(answer)
		if err != nil {
			return err
		}
		return g.match.Play(cell)
	})
}

func resultLine(now *match.Snapshot) string {
	winner, setup := now.Winner, now.Record.Setup
	againstCPU := setup.AgainstCPU()
	switch {
	case !againstCPU && winner == board3d.Blank:
		return "It's a Draw!"
	case !againstCPU:
		return fmt.Sprintf("'%v' won!", winner)
	case winner == board3d.Blank:
		return "****** You Played a Tough Game. It's a Cats Game *******"
	case setup.Seat(winner).CPU:
		return "******** Ha, I Won ********"
	}
	return "******** Smart Move! You Won. *********"
}
