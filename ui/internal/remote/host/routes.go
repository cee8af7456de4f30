package host

import (
	"bytes"
	"crypto/subtle"
	"errors"
	"io"
	"net/http"
	"strings"

	"golang.org/x/time/rate"

	"tictactoe3d/ui/internal/remote"
	"tictactoe3d/ui/internal/text/lang"
)

// securityHeaders are sent with every response. They keep the link out of caches, search engines and other sites.
var securityHeaders = map[string]string{
	"Content-Security-Policy":      "default-src 'none'; frame-ancestors 'none'", // the page has its own
	"Referrer-Policy":              "no-referrer",
	"Cache-Control":                "no-store",
	"X-Content-Type-Options":       "nosniff",
	"X-Robots-Tag":                 "noindex",
	"Cross-Origin-Resource-Policy": "same-origin",
}

type route struct {
	method  string
	handler func(*seat, http.ResponseWriter, *http.Request)
}

// pagePath is the path of the page below a link: the link itself.
const pagePath = ""

// routes is keyed by the part of the path that follows the secret. An [http.ServeMux] will not do, because it redirects
// some wrong paths, and every wrong path must get the same answer.
var routes = map[string]route{
	pagePath:  {http.MethodGet, (*seat).servePage},
	"/":       {http.MethodGet, (*seat).redirectToPage},
	"/state":  {http.MethodGet, (*seat).serveState},
	"/events": {http.MethodGet, (*seat).serveEvents},

	"/" + string(remote.Move):   {http.MethodPost, (*seat).serveCommand},
	"/" + string(remote.Rename): {http.MethodPost, (*seat).serveCommand},
	"/" + string(remote.Resign): {http.MethodPost, (*seat).serveCommand},
	"/" + string(remote.Again):  {http.MethodPost, (*seat).serveCommand},
}

// serve checks a request's link, rate, method and size, and then passes it to its route's handler.
func (h *Host) serve(w http.ResponseWriter, r *http.Request) {
	for name, value := range securityHeaders {
		w.Header().Set(name, value)
	}
	secret, subpath := h.splitPath(r.URL.Path)
	seat := h.seatWithSecret(secret)
	route, known := routes[subpath]
	if seat == nil || !known {
		h.serveStranger(w, r)
		return
	}

	limiter := seat.readLimiter
	if route.method == http.MethodPost {
		limiter = seat.commandLimiter
	}
	if !checkRate(w, limiter) {
		return
	}
	headOfPage := r.Method == http.MethodHead && subpath == pagePath
	if r.Method != route.method && !headOfPage {
		w.Header().Set("Allow", route.method)
		http.Error(w, "use "+route.method, http.StatusMethodNotAllowed)
		return
	}
	h.connections.setPriority(r, idlePlayer) // so that strangers cannot push out a body that is a little late
	if !bufferBody(w, r) {
		return
	}

	// The priority is highest only now that the request has arrived whole, so that a stalled one can still be evicted.
	h.connections.setPriority(r, activePlayer)
	defer h.connections.setPriority(r, idlePlayer)
	// A chat app fetches a link to show its preview, so the page alone does not mean that anybody has come.
	if subpath != pagePath && subpath != "/" {
		h.noteLinksKnown(r.Host)
		h.noteArrival()
	}
	seat.keepPresent()
	route.handler(seat, w, r)
}

// serveStranger answers a request that has a wrong secret or a wrong path, without telling which.
func (h *Host) serveStranger(w http.ResponseWriter, r *http.Request) {
	if checkRate(w, h.strangerLimiter) {
		w.Header().Set(remote.NoGameHeader, "1")
		http.Error(w, languageOf(r).Text("page.no-game"), http.StatusNotFound)
	}
}

// splitPath splits a path such as "/SECRET/state" into "SECRET" and "/state".
func (h *Host) splitPath(path string) (secret, subpath string) {
	// Some proxies pass their own path on, and others strip it.
	if base := h.options.Base; base != nil {
		prefix := strings.TrimSuffix(base.Path, "/")
		if strings.HasPrefix(path, prefix+"/") {
			path = strings.TrimPrefix(path, prefix)
		}
	}
	path = strings.TrimPrefix(path, "/")
	secret, _, _ = strings.Cut(path, "/")
	return secret, path[len(secret):]
}

// seatWithSecret returns the seat whose link ends in secret, or nil. It compares with every seat in constant time, so
// that the time it takes says nothing about a guess.
func (h *Host) seatWithSecret(secret string) *seat {
	var found *seat
	for _, s := range h.seats {
		if s.secret != "" && subtle.ConstantTimeCompare([]byte(secret), []byte(s.secret)) == 1 {
			found = s
		}
	}
	return found
}

// checkRate counts a request against limiter. If it is one too many, checkRate answers it and returns false.
func checkRate(w http.ResponseWriter, limiter *rate.Limiter) bool {
	if limiter.Allow() {
		return true
	}
	w.Header().Set("Retry-After", "1")
	http.Error(w, "too many requests", http.StatusTooManyRequests)
	return false
}

// bufferBody reads the request's body into memory, whatever its type. If the body is too large or is cut short,
// bufferBody answers the request and returns false.
func bufferBody(w http.ResponseWriter, r *http.Request) bool {
	if r.ContentLength > maxBodyBytes {
		refuseLargeBody(w)
		return false
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		refuseLargeBody(w)
		return false
	}
	if err != nil {
		http.Error(w, "the body did not arrive whole", http.StatusBadRequest)
		return false
	}
	r.Body = io.NopCloser(bytes.NewReader(body))
	return true
}

func refuseLargeBody(w http.ResponseWriter) {
	w.Header().Set("Connection", "close")
	http.Error(w, "the body is over 4 KiB", http.StatusRequestEntityTooLarge)
}

func languageOf(r *http.Request) *lang.Language {
	return lang.Match(r.Header.Get("Accept-Language"))
}
