// Package cli is the command line and the terminal games. It works over plain
// readers and writers, without colour or cursor movement, and knows nothing of Fyne.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/alecthomas/kong"

	"tictactoe3d/game"
	"tictactoe3d/ui/internal/text/words"
)

// Env is the world that a command runs in.
type Env struct {
	In       io.Reader
	Out, Err io.Writer
	Version  string
	// Columns is the width of Out, or 0 if it is not a terminal.
	Columns int
	// Echoes says that the person's typing appears on Out, line ends included.
	Echoes bool
	// Window runs the window until it closes, on the given game if there is one.
	// It returns an error if it cannot open, and the game is then played here.
	Window func(opened *game.Record) error
}

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Window windowCommand `cmd:"" default:"withargs" help:"Open the window, on a game file if one is named. This is the default."`
	Play   playCommand   `cmd:"" help:"Play tic-tac-toe in the terminal."`
	Zone   zoneCommand   `cmd:"" help:"Choose among three games in the terminal."`
	Host   hostCommand   `cmd:"" help:"Serve a game to two browsers, until Ctrl-C."`
	Move   moveCommand   `cmd:"" help:"Print the CPU's square for each position on standard input."`
	Solve  solveCommand  `cmd:"" help:"Print the value of each position on standard input."`
	Puzzle puzzleCommand `cmd:"" help:"Print positions that the side to move wins."`
	Review reviewCommand `cmd:"" help:"Print a game move by move, with its values and mistakes."`
	Prove  proveCommand  `cmd:"" help:"Prove that the first player wins 4x4x4."`
}

// The exit statuses.
const (
	success     = 0
	failure     = 1
	wrongCall   = 2
	interrupted = 130
)

// usageError is a wrong call that only running the command can detect.
type usageError struct{ error }

// errReported is a failure that the command has already explained.
var errReported = errors.New("already reported")

// run is one command's surroundings.
type run struct {
	Env
	ctx context.Context
}

// Run carries out a command line, less the program's name, and returns the exit
// status. Ending ctx is how Ctrl-C arrives.
func Run(ctx context.Context, args []string, env Env) int {
	answered := false // by --help or --version
	parser := kong.Must(&commands{},
		kong.Name("tictactoe3d"), kong.Description("Tic-tac-toe in two and three dimensions."),
		kong.Vars{"version": "tictactoe3d " + env.Version, "levels": levelNames()},
		kong.Writers(env.Out, env.Err), kong.Exit(func(int) { answered = true }))
	command, err := parser.Parse(args)
	if answered {
		return success
	}
	if err != nil {
		err = usageError{err}
	} else {
		err = command.Run(&run{env, ctx})
	}
	if usage, ok := errors.AsType[usageError](err); ok {
		fmt.Fprintf(env.Err, "tictactoe3d: %.300s\nTry \"tictactoe3d --help\".\n", words.EnglishError(usage.error))
		return wrongCall
	}
	switch {
	case err == nil:
		return success
	case errors.Is(err, context.Canceled):
		return interrupted
	case !errors.Is(err, errReported):
		fmt.Fprintln(env.Err, "tictactoe3d:", words.EnglishError(err))
	}
	return failure
}
