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

// Main runs a command line for the app that manifest, the text of FyneApp.toml,
// describes, and returns the exit status.
func Main(manifest string, args []string) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends even a read that is stuck
	metadata := metadataOf(manifest)
	columns, _, _ := term.GetSize(int(os.Stdout.Fd()))
	return cli.Run(ctx, args, cli.Env{
		In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Version: metadata.Version,
		Columns: max(0, columns), Echoes: term.IsTerminal(int(os.Stdin.Fd())),
		Window: func(opened *game.Record) error { return ui.Run(metadata, opened) },
	})
}
