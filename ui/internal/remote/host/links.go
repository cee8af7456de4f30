package host

import (
	"net/url"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/game/store"
)

// Link returns the URL at which mark's player joins the game from another device.
func (h *Host) Link(mark board3d.Square) string {
	h.listening.Lock()
	defer h.listening.Unlock()
	base := h.options.Base
	if base == nil {
		base = &url.URL{Scheme: "http", Host: h.current.String()}
	}
	return base.JoinPath(h.seats[mark].secret).String()
}

// Addresses returns the addresses that a link could use, the likeliest first. There is always at least one.
func (h *Host) Addresses() []string {
	if fixed := fixedHostname(h.options.Network); fixed != "" {
		return []string{fixed}
	}
	addresses := slices.Clone(h.options.Network.Addresses())
	if base := h.options.Base; base != nil {
		// The links name a tunnel or proxy, which is no reason to open any other address.
		addresses = slices.DeleteFunc(addresses, func(address string) bool { return address != base.Hostname() })
	}
	if len(addresses) == 0 {
		return []string{loopback}
	}
	return addresses
}

// Address returns the address that the links use.
func (h *Host) Address() string {
	h.listening.Lock()
	defer h.listening.Unlock()
	return h.current.address
}

// SetAddress moves the host to another address, so the links that were given out before stop working. If that address
// cannot be opened, the host stays where it was.
func (h *Host) SetAddress(address string) error {
	h.listening.Lock()
	defer h.listening.Unlock()
	if err := h.listenOn(address); err != nil {
		_ = h.listenOn(h.current.address) // keepListening tries again
		return err
	}
	h.known = h.current
	return nil
}

// LinksChanged reports whether the players need new links, because the port or address of theirs is not available.
func (h *Host) LinksChanged() bool {
	h.listening.Lock()
	defer h.listening.Unlock()
	return h.options.Base == nil && h.current != h.known
}

// noteLinksKnown records that a player has the present links, if that is where their request was sent. One that was
// under way as the host moved names the old address.
func (h *Host) noteLinksKnown(sentTo string) {
	h.listening.Lock()
	defer h.listening.Unlock()
	if sentTo == h.current.String() {
		h.known = h.current
	}
}

// restoreLinks listens where the game was last served, or on the likeliest address if the device has lost that one.
func (h *Host) restoreLinks(last store.Hosting) error {
	h.listening.Lock()
	defer h.listening.Unlock()
	h.known = endpoint{address: last.Address, port: last.Port}
	h.current = h.known
	if err := h.listenOn(h.bestOf(h.Addresses())); err != nil {
		return err
	}
	if last.Port == 0 {
		h.known = h.current
	}
	return nil
}

// storeEndpoint lets a restart make the same links. The caller holds h.listening.
func (h *Host) storeEndpoint() {
	h.options.Store.ChangeSeries(h.seriesID, func(series *store.Series) {
		// Loopback only stands in while there is no network, and the old address may yet come back.
		if h.current.address != loopback || series.Hosting.Address == "" || h.options.Network.Address != "" {
			series.Hosting.Address = h.current.address
		}
		series.Hosting.Port = h.current.port
	})
}
