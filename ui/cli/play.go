package cli

import (
	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/player"
)

type playCommand struct {
	boardFlags
	cpuFlags
	Players int          `default:"1" enum:"1,2" help:"1 against the computer, or 2 against each other."`
	First   string       `default:"you" enum:"you,cpu" help:"Who starts the first game: you (X) or cpu (O)."`
	Level   player.Level `default:"hard" help:"The computer's level: ${levels}."`
	Save    string       `placeholder:"FILE" help:"${playSaveHelp}"`
}

// Run plays in the terminal, until the person has had enough.
func (p *playCommand) Run(r *run) error {
	shape, err := p.shape()
	if err != nil {
		return err
	}
	choices := store.Choices{Board: shape.Spec(), TwoPlayers: p.Players == 2, Level: p.Level, OStarts: p.First == "cpu"}
	setup, err := choices.Setup()
	if err != nil {
		return err
	}
	record := game.NewRecord(setup, game.People{})
	var file *savedFile
	if p.Save != "" {
		if file, err = openSavedFile(p.Save, r.Err); err != nil {
			return err
		}
		defer file.Close()
		if record, err = resumeOrBegin(file, record); err != nil {
			return err
		}
	}
	return r.converse(func(c *console) error { return c.ticTacToe(record, p.cpu(), file) })
}

// resumeOrBegin returns the unfinished game in a file, or else fresh. It refuses a file that is not a game.
func resumeOrBegin(file *savedFile, fresh game.Record) (game.Record, error) {
	inFile, found, err := file.Read()
	switch {
	case err != nil:
		return game.Record{}, err
	case !found: // saving at once finds a folder that cannot be written
		_, err = file.Save(fresh)
		return fresh, err
	case inFile.Over() || (len(inFile.Moves) == 0 && !inFile.CanRedo()):
		return fresh, nil
	}
	file.tell("resuming the unfinished game in %s, on its own board and with its own players", file.path)
	inFile.ID = game.NewID()
	file.Holds(inFile)
	return inFile, nil
}
