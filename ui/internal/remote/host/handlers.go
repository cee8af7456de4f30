package host

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"path"
	"strings"
	"time"

	"tictactoe3d/ui/internal/remote"
	"tictactoe3d/ui/internal/remote/page"
	"tictactoe3d/ui/internal/text/words"
)

func (s *seat) servePage(w http.ResponseWriter, r *http.Request) {
	view, _ := s.view()
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", page.Policy(view.Record.Setup.Shape))
	visitor := page.Visitor{Language: languageOf(r), Secret: s.secret, Introduced: s.introduced.Load()}
	_ = page.Write(w, view, visitor) // Only the connection can fail, and then nobody can be told.
}

func (s *seat) serveState(w http.ResponseWriter, _ *http.Request) {
	view, _ := s.view()
	w.Header().Set("Content-Type", "application/json")
	fmt.Fprintf(w, "%s\n", view.JSON())
}

// serveEvents streams server-sent events until the client leaves or stops reading.
func (s *seat) serveEvents(w http.ResponseWriter, r *http.Request) {
	if !s.addWatcher() {
		w.Header().Set("Connection", "close")
		http.Error(w, "too many connections", http.StatusServiceUnavailable)
		return
	}
	defer s.removeWatcher()

	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // Without this, nginx holds the events back.
	ctx, disconnect := context.WithCancel(r.Context())
	defer disconnect()
	send := func(line string) {
		if err := writeEvent(w, line); err != nil {
			disconnect()
		}
	}
	sendView := func(view remote.View) { send("data: " + string(view.JSON())) }
	sendHeartbeat := func() { send(":") } // A line that begins with a colon is a comment.
	s.follow(ctx, sendView, sendHeartbeat)
}

// writeEvent sends an event of one line at once. Each event gets a new deadline, since a stream outlives the
// server's own WriteTimeout.
func writeEvent(w http.ResponseWriter, line string) error {
	stream := http.NewResponseController(w)
	_ = stream.SetWriteDeadline(time.Now().Add(requestTimeout))
	if _, err := io.WriteString(w, line+"\n\n"); err != nil {
		return err
	}
	return stream.Flush()
}

// serveCommand carries out a posted command. It answers with the new state, or sends a browser back to the page.
func (s *seat) serveCommand(w http.ResponseWriter, r *http.Request) {
	// ParseMultipartForm reads a URL-encoded form too, and then returns ErrNotMultipart.
	err := r.ParseMultipartForm(maxBodyBytes)
	if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		http.Error(w, "the form cannot be read", http.StatusBadRequest)
		return
	}
	view, _ := s.view()
	verb := remote.Verb(path.Base(r.URL.Path))
	command, err := remote.ParseCommand(verb, r.Form, view.Record.Setup.Shape)
	if err != nil {
		http.Error(w, words.EnglishError(err), http.StatusBadRequest)
		return
	}
	refusal := s.Send(r.Context(), command)
	if refusal == nil {
		s.host.Save()
	}
	switch {
	case strings.Contains(r.Header.Get("Accept"), "text/html"):
		s.redirectToPage(w, r) // After a refusal too, as the page shows how the game has moved on.
	case refusal != nil:
		http.Error(w, words.EnglishError(refusal), http.StatusConflict)
	default:
		s.serveState(w, r)
	}
}

// redirectToPage sends a browser to the page from a path just below it.
func (s *seat) redirectToPage(w http.ResponseWriter, _ *http.Request) {
	// http.Redirect would make the location absolute, and so lose a path that a proxy has stripped.
	w.Header().Set("Location", "../"+s.secret)
	w.WriteHeader(http.StatusSeeOther)
}
