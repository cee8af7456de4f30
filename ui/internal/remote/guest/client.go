package guest

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"tictactoe3d/ui/internal/remote"
)

// ErrRefused says that the host would not carry a command out.
var ErrRefused = errors.New("the host refused it")

const (
	// largestState is four times that of two full games on the largest board.
	largestState = 16 << 10
	answerTime   = 8 * time.Second
	// linesPerSecond keeps a host that floods from taking the window's time.
	linesPerSecond = 100
)

// client makes the requests of one link. Its errors never quote the link.
type client struct {
	http *http.Client
	link string
}

// newClient uses no proxy and follows no redirect, so the secret goes to the host alone.
func newClient(network remote.Network, link string) client {
	return client{&http.Client{
		Transport: &http.Transport{
			DialContext: network.Dial, DisableCompression: true, MaxResponseHeaderBytes: largestState,
			ResponseHeaderTimeout: answerTime, IdleConnTimeout: remote.Patience,
		},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}, link}
}

// open returns the body of a good answer, which the caller closes.
func (c client) open(ctx context.Context, method, path, form string) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, method, c.link+"/"+path, strings.NewReader(form))
	if err != nil {
		return nil, remote.ErrNoGame
	}
	if form != "" {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	response, err := c.http.Do(request)
	if err != nil {
		return nil, remote.ErrUnreachable
	} else if response.StatusCode == http.StatusOK {
		return response.Body, nil
	}
	_ = response.Body.Close()
	switch response.StatusCode {
	case http.StatusNotFound:
		return nil, remote.ErrNoGame
	case http.StatusBadRequest, http.StatusConflict:
		return nil, ErrRefused
	}
	return nil, remote.ErrUnreachable
}

func (c client) read(ctx context.Context, method, path, form string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, answerTime)
	defer cancel()
	body, err := c.open(ctx, method, path, form)
	if err != nil {
		return nil, err
	}
	defer body.Close()
	data, err := io.ReadAll(io.LimitReader(body, largestState))
	if err != nil {
		return nil, remote.ErrUnreachable
	}
	return data, nil
}

func (c client) state(ctx context.Context) (remote.View, error) {
	data, err := c.read(ctx, http.MethodGet, "state", "")
	if err != nil {
		return remote.View{}, err
	}
	return remote.ParseState(data)
}

func (c client) post(ctx context.Context, command remote.Command) error {
	_, err := c.read(ctx, http.MethodPost, string(command.Verb), command.Form().Encode())
	return err
}

// follow gives see each view in one stream of events, and returns why the stream ended.
func (c client) follow(ctx context.Context, see func(remote.View)) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	silence := time.AfterFunc(remote.Patience, hangUp)
	defer silence.Stop()
	body, err := c.open(ctx, http.MethodGet, "events", "")
	if err != nil {
		return err
	}
	defer body.Close()
	go c.beHeard(ctx)

	lines := bufio.NewScanner(body)
	lines.Buffer(nil, largestState)
	pace := rate.NewLimiter(linesPerSecond, linesPerSecond)
	for lines.Scan() && pace.Wait(ctx) == nil {
		silence.Reset(remote.Patience)
		if data, ok := bytes.CutPrefix(lines.Bytes(), []byte("data:")); ok {
			view, err := remote.ParseState(data)
			if err != nil {
				return err
			}
			see(view)
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return remote.ErrBadState
	}
	return remote.ErrUnreachable
}

// beHeard lets the host know that the player is still there.
func (c client) beHeard(ctx context.Context) {
	for heartbeat := time.Tick(remote.Heartbeat); ; {
		select {
		case <-heartbeat:
			_, _ = c.read(ctx, http.MethodGet, "state", "") // a fault shows in the stream
		case <-ctx.Done():
			return
		}
	}
}
