package cli

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strconv"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/remote"
	"tictactoe3d/ui/internal/remote/host"
	"tictactoe3d/ui/internal/text/words"
)

type hostCommand struct {
	boardFlags
	Listen string `default:":0" placeholder:"ADDRESS" help:"Where to listen, such as 127.0.0.1:8080. Port 0 picks a free one. The default is a free port on every interface."`
	URL    string `placeholder:"BASE" help:"The address that guests reach the game by, behind a tunnel or proxy."`
	Save   string `placeholder:"FILE" help:"Save the game here, and its links in the folder FILE.host. A restart resumes both."`
}

func (c *hostCommand) Run(r *run) error {
	shape, err := c.shape()
	if err != nil {
		return err
	}
	options, err := c.options()
	if err != nil {
		return usageError{err}
	}
	saves := make(chan struct{}, 1)
	saved, kept, err := openHosted(c.Save, game.Setup{Shape: shape, First: board3d.X}, func() {
		select {
		case saves <- struct{}{}:
		default:
		}
	})
	if err != nil {
		return err
	}
	options.Store = saved
	defer saved.Flush()
	h, err := host.Start(options, kept)
	if err != nil {
		return err
	}
	defer h.Close()
	if saved.Flush(); h.Trouble() != nil { // no link is given out that a restart would not honour
		return fmt.Errorf("cannot save beside %s: %w", c.Save, h.Trouble())
	}
	c.announce(r, h, kept)

	for told := ""; ; {
		select {
		case <-r.ctx.Done():
			return nil // Ctrl-C is how a game ends
		case <-saves:
		}
		if trouble := h.Trouble(); trouble != nil && words.EnglishError(trouble) != told {
			told = words.EnglishError(trouble)
			fmt.Fprintln(r.Err, "tictactoe3d: the game goes on, but is not being saved:", told)
		}
	}
}

func (c *hostCommand) options() (host.Options, error) {
	options := host.Options{Network: remote.System(c.Listen), File: c.Save}
	_, port, err := net.SplitHostPort(options.Network.Address)
	if _, portErr := strconv.ParseUint(port, 10, 16); cmp.Or(err, portErr) != nil {
		return options, fmt.Errorf("--listen: %.40q is not an address and a port, such as 127.0.0.1:8080 or :8080", c.Listen)
	}
	if c.URL == "" {
		return options, nil
	}
	base, err := url.Parse(c.URL)
	if err != nil || (base.Scheme != "http" && base.Scheme != "https") || base.Host == "" || base.RawQuery+base.Fragment != "" {
		return options, errors.New("--url: expected http:// or https://, a host and perhaps a path, such as https://example.org/game")
	}
	options.Base = base
	return options, nil
}

// announce prints the links, and on standard error what else a person should know.
func (c *hostCommand) announce(r *run, h *host.Host, kept store.Shared) {
	if len(kept.Game.Moves) > 0 || kept.Hosting.Port != 0 {
		fmt.Fprintf(r.Err, "tictactoe3d: resuming the game in %s, on its own board\n", c.Save)
	}
	if h.Moved() {
		fmt.Fprintln(r.Err, "tictactoe3d: the address or port is not the last one, so the players need these new links")
	}
	for _, mark := range []board3d.Square{board3d.X, board3d.O} {
		fmt.Fprintf(r.Out, "%v: %s\n", mark, h.Link(mark))
		fmt.Fprint(r.Out, drawCode(h.Link(mark), r.Columns))
	}
	if r.Columns > 0 {
		fmt.Fprintln(r.Err, "Give each player one link. Ctrl-C stops the game.")
	}
}
