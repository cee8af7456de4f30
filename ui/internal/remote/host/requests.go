package host

import (
	"bytes"
	"context"
	"crypto/subtle"
	"errors"
	"fmt"
	"io"
	"net/http"
	"path"
	"strings"
	"time"

	"tictactoe3d/ui/internal/remote"
	"tictactoe3d/ui/internal/remote/page"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
)

var headers = map[string]string{
	"Content-Security-Policy":      page.Policy,
	"Referrer-Policy":              "no-referrer",
	"Cache-Control":                "no-store",
	"X-Content-Type-Options":       "nosniff",
	"X-Robots-Tag":                 "noindex",
	"Cross-Origin-Resource-Policy": "same-origin",
}

type route struct {
	method string
	answer func(*seat, http.ResponseWriter, *http.Request)
}

// routes are found by what follows the secret. A ServeMux would redirect some
// wrong paths, where each must get the same answer.
var routes = map[string]route{
	"":        {http.MethodGet, (*seat).servePage},
	"/state":  {http.MethodGet, (*seat).serveState},
	"/events": {http.MethodGet, (*seat).serveEvents},

	"/" + string(remote.Move):   {http.MethodPost, (*seat).serveCommand},
	"/" + string(remote.Rename): {http.MethodPost, (*seat).serveCommand},
	"/" + string(remote.Resign): {http.MethodPost, (*seat).serveCommand},
	"/" + string(remote.Again):  {http.MethodPost, (*seat).serveCommand},
}

func (h *Host) serve(w http.ResponseWriter, r *http.Request) {
	for name, value := range headers {
		w.Header().Set(name, value)
	}
	s, rest := h.seatAt(r.URL.Path)
	to, known := routes[rest]
	allowed := h.strangers
	if known = known && s != nil; known && to.method == http.MethodPost {
		allowed = s.commands
	} else if known {
		allowed = s.reads
	}
	switch {
	case !allowed.Allow():
		w.Header().Set("Retry-After", "1")
		http.Error(w, "too many requests", http.StatusTooManyRequests)
	case !known:
		http.Error(w, languageOf(r).Text("page.no-game"), http.StatusNotFound)
	case r.Method != to.method && (r.Method != http.MethodHead || rest != ""):
		w.Header().Set("Allow", to.method)
		http.Error(w, "use "+to.method, http.StatusMethodNotAllowed)
	case readBody(w, r):
		h.connections.rank(r, answered)
		defer h.connections.rank(r, player)
		h.arrive()
		s.hear()
		to.answer(s, w, r)
	}
}

// seatAt returns the seat whose secret begins a path, or nil, and the rest of the path.
func (h *Host) seatAt(requested string) (found *seat, rest string) {
	if base := h.options.Base; base != nil { // a proxy may pass its own path on, or not
		if below, ok := strings.CutPrefix(requested, strings.TrimSuffix(base.Path, "/")+"/"); ok {
			requested = "/" + below
		}
	}
	requested = strings.TrimPrefix(requested, "/")
	secret, _, _ := strings.Cut(requested, "/")
	for _, s := range h.seats {
		if s.secret != "" && subtle.ConstantTimeCompare([]byte(secret), []byte(s.secret)) == 1 {
			found = s
		}
	}
	return found, requested[len(secret):]
}

// readBody takes the whole body in, whatever its type, or else answers and returns false.
func readBody(w http.ResponseWriter, r *http.Request) bool {
	var body []byte
	err := error(&http.MaxBytesError{Limit: largestBody})
	if r.ContentLength <= largestBody {
		body, err = io.ReadAll(http.MaxBytesReader(w, r.Body, largestBody))
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		w.Header().Set("Connection", "close")
		http.Error(w, "the body is over 4 KiB", http.StatusRequestEntityTooLarge)
	} else if err != nil {
		http.Error(w, "the body did not arrive whole", http.StatusBadRequest)
	}
	r.Body = io.NopCloser(bytes.NewReader(body))
	return err == nil
}

func languageOf(r *http.Request) *lang.Language { return lang.Match(r.Header.Get("Accept-Language")) }

func (s *seat) servePage(w http.ResponseWriter, r *http.Request) {
	view, _ := s.view()
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_ = page.Write(w, languageOf(r), view, s.secret) // only the connection can fail
}

func (s *seat) serveState(w http.ResponseWriter, _ *http.Request) {
	view, _ := s.view()
	w.Header().Set("Content-Type", "application/json")
	fmt.Fprintf(w, "%s\n", view.State())
}

func (s *seat) serveEvents(w http.ResponseWriter, r *http.Request) {
	if !s.enter() {
		w.Header().Set("Connection", "close")
		http.Error(w, "too many connections", http.StatusServiceUnavailable)
		return
	}
	defer s.leave()
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // or nginx holds events back
	ctx, hangUp := context.WithCancel(r.Context())
	defer hangUp()
	stream := http.NewResponseController(w)
	send := func(text string) {
		_ = stream.SetWriteDeadline(time.Now().Add(requestTime))
		if _, err := io.WriteString(w, text+"\n\n"); err != nil || stream.Flush() != nil {
			hangUp()
		}
	}
	s.follow(ctx, func(view remote.View) { send("data: " + string(view.State())) }, func() { send(":") })
}

func (s *seat) serveCommand(w http.ResponseWriter, r *http.Request) {
	if err := r.ParseMultipartForm(largestBody); err != nil && !errors.Is(err, http.ErrNotMultipart) {
		http.Error(w, "the form cannot be read", http.StatusBadRequest)
		return
	}
	view, _ := s.view()
	command, err := remote.ParseCommand(remote.Verb(path.Base(r.URL.Path)), r.Form, view.Game.Setup.Shape)
	if err != nil {
		http.Error(w, words.EnglishError(err), http.StatusBadRequest)
		return
	}
	if err := s.Send(r.Context(), command); err != nil {
		http.Error(w, words.EnglishError(err), http.StatusConflict)
		return
	}
	s.host.options.Store.Flush() // what is acknowledged survives a kill
	if !strings.Contains(r.Header.Get("Accept"), "text/html") {
		s.serveState(w, r)
		return
	}
	w.Header().Set("Location", "../"+s.secret) // http.Redirect would lose a proxy's path
	w.WriteHeader(http.StatusSeeOther)
}
