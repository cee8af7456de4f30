package cli

import (
	"fmt"

	"tictactoe3d/game"
	"tictactoe3d/game/match"
	"tictactoe3d/game/store"
	"tictactoe3d/player"
)

type playCommand struct {
	boardFlags
	cpuFlags
	Players int          `default:"1" enum:"1,2" help:"1 against the computer, or 2 against each other."`
	First   string       `default:"you" enum:"you,cpu" help:"Who starts the first game: you (X) or cpu (O)."`
	Level   player.Level `default:"hard" help:"The computer's level: ${levels}."`
	Save    string       `placeholder:"FILE" help:"Save the game here after every move. An unfinished game already there is resumed."`
}

func (p *playCommand) Run(r *run) error {
	shape, err := p.shape()
	if err != nil {
		return err
	}
	choices := store.Choices{Board: shape.Spec(), TwoPlayers: p.Players == 2, Level: p.Level, OStarts: p.First == "cpu"}
	var record game.Record
	if record.Setup, err = choices.Setup(); err != nil {
		return err
	}
	if p.Save != "" {
		if record, err = match.FromFile(p.Save, record); err != nil {
			return err
		} else if record.UnderWay() {
			fmt.Fprintf(r.Err, "tictactoe3d: resuming the unfinished game in %s, on its own board and with its own players\n", p.Save)
		}
	}
	return r.converse(func(c *console) error { return c.ticTacToe(record, p.cpu(), p.Save) })
}
