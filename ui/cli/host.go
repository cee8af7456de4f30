package cli

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"strconv"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/storage"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/remote"
	"tictactoe3d/ui/internal/remote/host"
)

type hostCommand struct {
	boardFlags
	Listen string `placeholder:"ADDRESS" help:"${listenHelp}"`
	URL    string `placeholder:"BASE" help:"The address that guests reach the game by, behind a tunnel or proxy."`
	Save   string `placeholder:"FILE" help:"${hostSaveHelp}"`
}

// hostNetwork returns the network to host on. Tests replace it with one in memory.
var hostNetwork = remote.System

// Run serves a game and its rematches until Ctrl-C.
func (c *hostCommand) Run(r *run) error {
	shape, err := c.shape()
	if err != nil {
		return err
	}
	options, err := c.options()
	if err != nil {
		return usageError{err}
	}
	fresh := game.NewRecord(game.Setup{Shape: shape, First: board3d.X}, game.People{})
	if c.Save != "" {
		return c.serveAndSave(r, options, fresh)
	}
	options.Store = store.Open(&storage.Memory{}, func() {})
	moved := notifyOfMoves(&options)
	h, err := host.Start(options, options.Store.AddSeries(host.NewSeries(true), fresh))
	if err != nil {
		return err
	}
	defer h.Close()
	keepPrintingLinks(r, h, moved)
	return nil
}

// notifyOfMoves returns a channel that receives when the host's links have changed.
func notifyOfMoves(options *host.Options) <-chan struct{} {
	moved := make(chan struct{}, 1)
	options.OnMoved = func() {
		select {
		case moved <- struct{}{}:
		default:
		}
	}
	return moved
}

// keepPrintingLinks prints the links, and again whenever they change, until Ctrl-C.
func keepPrintingLinks(r *run, h *host.Host, moved <-chan struct{}) {
	for {
		printLinks(r, h)
		select {
		case <-moved:
			fmt.Fprintln(r.Err, "The address has changed, so the links are now these.")
		case <-r.ctx.Done():
			return
		}
	}
}

func (c *hostCommand) options() (host.Options, error) {
	options := host.Options{Network: hostNetwork(c.Listen)}
	if c.Listen != "" && !isAddressAndPort(c.Listen) {
		return options, fmt.Errorf("--listen: %.40q is not an address and a port, such as 127.0.0.1:8080 or :8080",
			c.Listen)
	}
	if c.URL == "" {
		return options, nil
	}
	base, err := url.Parse(c.URL)
	if err != nil || !isWebAddress(base) {
		return options, errors.New("--url: expected http:// or https://, a host and perhaps a path, " +
			"such as https://example.org/game")
	}
	options.Base = base
	return options, nil
}

func isAddressAndPort(text string) bool {
	_, port, err := net.SplitHostPort(text)
	if err != nil {
		return false
	}
	_, err = strconv.ParseUint(port, 10, 16)
	return err == nil
}

// isWebAddress is false of an address with a query or a fragment, as a secret could not follow those.
func isWebAddress(address *url.URL) bool {
	isHTTP := address.Scheme == "http" || address.Scheme == "https"
	return isHTTP && address.Host != "" && address.RawQuery == "" && address.Fragment == ""
}

func printLinks(r *run, h *host.Host) {
	for _, mark := range []board3d.Square{board3d.X, board3d.O} {
		fmt.Fprintf(r.Out, "%v: %s\n", mark, h.Link(mark))
		fmt.Fprint(r.Out, drawCode(h.Link(mark), r.Columns))
	}
	if r.Columns > 0 {
		fmt.Fprintln(r.Err, "Give each player one link. Ctrl-C stops the game.")
	}
}
