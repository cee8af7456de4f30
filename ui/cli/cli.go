// Package cli implements the command line and the terminal games. It works over plain readers and writers, uses no
// colour or cursor movement, and does not import Fyne.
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

// Env is everything that a command needs from outside. Tests supply their own.
type Env struct {
	In       io.Reader
	Out, Err io.Writer
	Version  string
	// Columns is the width of Out, or 0 if it is not a terminal.
	Columns int
	// Echoes is true if what the person types appears on Out, with its line endings, as it does in a terminal.
	Echoes bool
	// Window runs the window until it closes, showing the game opened unless that is nil. If the window cannot open,
	// Window returns an error, and the game is played in the terminal instead.
	Window func(opened *game.Record) error
}

// commands is the grammar of the command line. Kong reads its tags, and calls the Run method of the chosen command.
type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Window windowCommand `cmd:"" default:"withargs" help:"${windowHelp}"`
	Play   playCommand   `cmd:"" help:"Play tic-tac-toe in the terminal."`
	Zone   zoneCommand   `cmd:"" help:"Choose among three games in the terminal."`
	Host   hostCommand   `cmd:"" help:"Serve a game to two browsers, until Ctrl-C."`
	Move   moveCommand   `cmd:"" help:"Print the CPU's move for each position on standard input."`
	Solve  solveCommand  `cmd:"" help:"Print the value of each position on standard input."`
	Puzzle puzzleCommand `cmd:"" help:"Print positions that the side to move wins."`
	Review reviewCommand `cmd:"" help:"Print a game move by move, with its values and mistakes."`
	Prove  proveCommand  `cmd:"" help:"Prove that the first player wins 4x4x4."`

	Gomocup gomocupCommand `cmd:"" help:"Play five in a row for a tournament manager, by the Gomocup protocol."`
}

// The exit statuses.
const (
	success     = 0
	failure     = 1
	wrongCall   = 2
	interrupted = 130
)

// usageError marks an error as a mistake in the command line, which gets the status wrongCall and a pointer to --help.
type usageError struct{ error }

// errReported makes a command fail without a message, because it has already printed one.
var errReported = errors.New("already reported")

// run is what a command's Run method is given: the environment, and a context that ends at Ctrl-C.
type run struct {
	Env
	ctx context.Context
}

// Run carries out a command line, without the program's name, and returns the exit status. The caller passes Ctrl-C on
// by cancelling ctx.
func Run(ctx context.Context, args []string, env Env) int {
	exited := false // Kong asks to exit once it has answered --help or --version.
	parser := kong.Must(&commands{},
		kong.Name("tictactoe3d"),
		kong.Description("Tic-tac-toe in two and three dimensions."),
		kong.Vars{
			"version":   "tictactoe3d " + env.Version,
			"levels":    levelNames(),
			"boardHelp": "The board: WxH for W columns and H rows, each from 3 to 20, or a cube from 3x3x3 to 5x5x5.",
			"winHelp": "How many in a row win: 3 up to the longest side. The default is the shortest side, " +
				"at most 5, or at most 4 on a flat board with gravity.",
			"windowHelp":   "Open the window, on a game file if one is named. This is the default.",
			"playSaveHelp": "Save the game here after every move. An unfinished game already there is resumed.",
			"hostSaveHelp": "Save the game here, and its links in the folder FILE.host. A restart resumes both.",
			"listenHelp": "Where to listen, such as 127.0.0.1:8080. Port 0 picks a free one. " +
				"The default is a free port on loopback and on the address in the links.",
		},
		kong.Writers(env.Out, env.Err),
		kong.Exit(func(int) { exited = true }),
	)
	command, err := parser.Parse(args)
	if exited {
		return success
	}
	if err != nil {
		return reportError(env.Err, usageError{err})
	}
	if err := command.Run(&run{Env: env, ctx: ctx}); err != nil {
		return reportError(env.Err, err)
	}
	return success
}

// reportError prints err, if it needs printing, and returns the exit status for it.
func reportError(w io.Writer, err error) int {
	if usage, ok := errors.AsType[usageError](err); ok {
		// The message may quote an argument of any length, so it is cut short.
		fmt.Fprintf(w, "tictactoe3d: %.300s\n", words.EnglishError(usage.error))
		fmt.Fprintln(w, `Try "tictactoe3d --help".`)
		return wrongCall
	}
	if errors.Is(err, context.Canceled) {
		return interrupted
	}
	if !errors.Is(err, errReported) {
		fmt.Fprintln(w, "tictactoe3d:", words.EnglishError(err))
	}
	return failure
}
