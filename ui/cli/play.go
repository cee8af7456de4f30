package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/player"
)

type playCommand struct {
	boardFlags
	brainFlags
	Players int          `default:"1" enum:"1,2" help:"1 against the computer, or 2 against each other."`
	First   string       `default:"you" enum:"you,cpu" help:"Who starts the first game: you (X) or cpu (O)."`
	Level   player.Level `default:"hard" help:"The computer's level: easy, moderate, hard, expert or impossible."`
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
	var save func(game.Record)
	if p.Save != "" {
		if record, err = p.resume(r, record); err != nil {
			return err
		}
		save = p.saver(r)
	}
	return r.converse(func(c *console) error { return c.ticTacToe(record, p.brain(), save) })
}

// resume returns the unfinished game in the save file, or else fresh. It refuses
// a file that is not a game, rather than overwrite it.
func (p *playCommand) resume(r *run, fresh game.Record) (game.Record, error) {
	if info, err := os.Stat(p.Save); errors.Is(err, fs.ErrNotExist) || (err == nil && info.Size() == 0) {
		return fresh, store.WriteGame(p.Save, fresh)
	}
	saved, err := store.ReadGame(p.Save)
	if err != nil {
		return fresh, err
	}
	if board := saved.Board(); !board.UnderWay() {
		return fresh, nil
	}
	fmt.Fprintf(r.Err, "tictactoe3d: resuming the unfinished game in %s, on its own board and with its own players\n", p.Save)
	return saved, nil
}

// saver returns a function that saves the game, and says so when it begins to fail.
func (p *playCommand) saver(r *run) func(game.Record) {
	failing := false
	return func(record game.Record) {
		err := store.WriteGame(p.Save, record)
		if err != nil && !failing {
			fmt.Fprintf(r.Err, "tictactoe3d: the game goes on, but is not being saved: %v\n", err)
		}
		failing = err != nil
	}
}
