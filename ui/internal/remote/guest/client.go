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

// ErrRefused is returned when the host will not carry out a command.
var ErrRefused = errors.New("the host refused it")

const (
	// maxStateBytes is four times the size of a state with two full games on the largest board.
	maxStateBytes   = 16 << 10
	responseTimeout = 8 * time.Second
	// maxLinesPerSecond keeps a host that floods the event stream from making the window unresponsive.
	maxLinesPerSecond = 100
)

// client makes the HTTP requests of one link. It never returns the errors of net/http, because they quote the URL and
// so the secret.
type client struct {
	http *http.Client
	link string
}

// newClient returns a client that uses no proxy and follows no redirect, so that only the host sees the secret.
func newClient(network remote.Network, link string) client {
	httpClient := &http.Client{
		Transport: &http.Transport{
			DialContext:            network.Dial,
			DisableCompression:     true,
			MaxResponseHeaderBytes: maxStateBytes,
			ResponseHeaderTimeout:  responseTimeout,
			IdleConnTimeout:        remote.SilenceTimeout,
		},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	return client{http: httpClient, link: link}
}

func (c client) closeIdleConnections() {
	c.http.CloseIdleConnections()
}

func (c client) fetchView(ctx context.Context) (remote.View, error) {
	data, err := c.fetch(ctx, http.MethodGet, "state", "")
	if err != nil {
		return remote.View{}, err
	}
	return remote.ParseState(data)
}

func (c client) send(ctx context.Context, command remote.Command) error {
	_, err := c.fetch(ctx, http.MethodPost, string(command.Verb), command.Form().Encode())
	return err
}

// streamViews opens one event stream and calls onView with each view in it. It returns the reason why the stream ended.
func (c client) streamViews(ctx context.Context, onView func(remote.View)) error {
	ctx, disconnect := context.WithCancel(ctx)
	defer disconnect()
	silence := time.AfterFunc(remote.SilenceTimeout, disconnect)
	defer silence.Stop()
	body, err := c.open(ctx, http.MethodGet, "events", "")
	if err != nil {
		return err
	}
	defer body.Close()
	go c.sendHeartbeats(ctx)

	lines := bufio.NewScanner(body)
	lines.Buffer(nil, maxStateBytes)
	limiter := rate.NewLimiter(maxLinesPerSecond, maxLinesPerSecond)
	for lines.Scan() {
		if err := limiter.Wait(ctx); err != nil {
			break
		}
		silence.Reset(remote.SilenceTimeout)
		data, isData := bytes.CutPrefix(lines.Bytes(), []byte("data:"))
		if !isData {
			continue
		}
		view, err := remote.ParseState(data)
		if err != nil {
			return err
		}
		onView(view)
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return remote.ErrBadState
	}
	return remote.ErrUnreachable
}

// sendHeartbeats makes a request at each heartbeat until ctx ends, so that the host counts the player as present.
func (c client) sendHeartbeats(ctx context.Context) {
	heartbeat := time.NewTicker(remote.Heartbeat)
	defer heartbeat.Stop()
	for {
		select {
		case <-heartbeat.C:
			// If the host is gone, the event stream reports it.
			_, _ = c.fetch(ctx, http.MethodGet, "state", "")
		case <-ctx.Done():
			return
		}
	}
}

// fetch makes a request, and returns at most maxStateBytes of the response's body.
func (c client) fetch(ctx context.Context, method, path, form string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, responseTimeout)
	defer cancel()
	body, err := c.open(ctx, method, path, form)
	if err != nil {
		return nil, err
	}
	defer body.Close()
	data, err := io.ReadAll(io.LimitReader(body, maxStateBytes))
	if err != nil {
		return nil, remote.ErrUnreachable
	}
	return data, nil
}

// open makes a request to a path below the link. If it succeeds, the caller must close the body that it returns.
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
	}
	if response.StatusCode != http.StatusOK {
		_ = response.Body.Close()
		return nil, errorFor(response)
	}
	return response.Body, nil
}

func errorFor(response *http.Response) error {
	if response.Header.Get(remote.NoGameHeader) != "" {
		return remote.ErrNoGame
	}
	switch response.StatusCode {
	case http.StatusBadRequest, http.StatusConflict:
		return ErrRefused
	}
	return remote.ErrUnreachable
}
