//go:build !js && !android && !ios

package launch

import (
	"context"
	"os"
	"os/signal"

	"golang.org/x/term"

	"tictactoe3d/game"
	"tictactoe3d/ui"
	"tictactoe3d/ui/cli"
)

// Main runs the command that args give, and returns the exit status. Manifest is the text of FyneApp.toml.
func Main(manifest string, args []string) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	// The first Ctrl-C cancels ctx. Signals are then no longer caught, so a second ends even a read that is stuck.
	context.AfterFunc(ctx, stop)

	metadata := metadataOf(manifest)
	columns, _, _ := term.GetSize(int(os.Stdout.Fd())) // this fails if the output is not a terminal
	return cli.Run(ctx, cli.Arguments(os.Args[0], args), cli.Env{
		In:      os.Stdin,
		Out:     os.Stdout,
		Err:     os.Stderr,
		Version: metadata.Version,
		Columns: max(0, columns),
		Echoes:  term.IsTerminal(int(os.Stdin.Fd())),
		Window:  func(opened *game.Record) error { return ui.Run(metadata, opened) },
	})
}
