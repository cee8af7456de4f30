package host

import (
	"net"
	"net/url"
	"slices"
	"strconv"

	"tictactoe3d/board3d"
	"tictactoe3d/game/store"
)

// Link returns the URL at which mark's player joins the game from another device.
func (h *Host) Link(mark board3d.Square) string {
	base := h.options.Base
	if base == nil {
		port := strconv.Itoa(h.listenAddr.Port)
		base = &url.URL{Scheme: "http", Host: net.JoinHostPort(h.Address(), port)}
	}
	return base.JoinPath(h.seats[mark].secret).String()
}

// Addresses returns the IP addresses that a link could use, the likeliest first. There is always at least one.
func (h *Host) Addresses() []string {
	if !h.listenAddr.IP.IsUnspecified() {
		return []string{h.listenAddr.IP.String()}
	}
	addresses := h.options.Network.Addresses()
	if len(addresses) == 0 {
		return []string{"127.0.0.1"}
	}
	return addresses
}

// Address returns the IP address that the links use.
func (h *Host) Address() string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.linkAddress
}

// SetAddress makes the links use another IP address. The links that were given out before still work.
func (h *Host) SetAddress(address string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.linkAddress = address
	h.options.Store.ChangeSeries(h.seriesID, func(series *store.Series) {
		series.Hosting.Address = address
		series.Hosting.Port = h.listenAddr.Port
	})
}

// LinksChanged reports whether the links have changed since the game was last served, because their port or address
// is no longer available.
func (h *Host) LinksChanged() bool {
	return h.linksChanged
}

// restoreLinks gives the links the address that they had last time, or the likeliest one if the device has lost it.
func (h *Host) restoreLinks(last store.Hosting) {
	addresses := h.Addresses()
	address := addresses[0]
	if slices.Contains(addresses, last.Address) {
		address = last.Address
	}
	h.SetAddress(address)

	servedBefore := last.Port != 0
	if servedBefore && h.options.Base == nil {
		h.linksChanged = last.Port != h.listenAddr.Port || last.Address != address
	}
}
