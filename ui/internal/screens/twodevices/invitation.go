package twodevices

import (
	"image"
	"net/netip"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
)

// friendMark is the mark of whoever is invited. The host plays X.
const friendMark = board3d.O

// Links is the part of a host that makes the links to its game.
type Links interface {
	// Link returns the link for whoever plays a mark.
	Link(board3d.Square) string
	// Addresses returns this device's addresses, any of which a link can use.
	Addresses() []string
	// Address returns the one that links use now, and SetAddress changes it.
	Address() string
	SetAddress(string) error
	// LinksChanged reports whether the link differs from the one that the friend was given.
	LinksChanged() bool
}

// invitation is the page that shows the friend's link, as a QR code and as text.
type invitation struct {
	*nav.Page
	links        Links
	link, advice *widgets.Text
	copyButton   *widgets.Button
}

// newInvitation returns the page, with the text intro above the link and the button leave below it.
func newInvitation(n *nav.Navigator, links Links, intro string, leave *widgets.Button) *invitation {
	const centred = fyne.TextAlignCenter
	v := &invitation{
		links:  links,
		link:   widgets.NewText("", widgets.Style{Size: theme.Small, Bold: true, Align: centred}),
		advice: widgets.NewText("", widgets.Style{Size: theme.Small, Align: centred, Colour: widgets.Muted}),
	}
	v.copyButton = widgets.NewPrimary(lang.Text("menu.copy-link"), v.copyLink)
	otherAddress := widgets.New(&widgets.Button{
		Icon: icon.Swap, Text: lang.Text("friend.other-address"), OnTapped: v.nextAddress,
	})
	widgets.SetVisible(otherAddress, len(links.Addresses()) > 1)

	details := widgets.Column(
		widgets.NewText(intro, widgets.Style{Size: theme.Body, Align: centred}),
		v.link,
		widgets.Row(v.copyButton, otherAddress),
		v.advice,
		leave,
	)
	v.Page = n.NewPage(lang.Text("friend.invite"), widgets.Beside(v.newQRCode(), details))
	v.refresh()
	return v
}

// newQRCode returns a picture that always encodes the link that the page shows.
func (v *invitation) newQRCode() fyne.CanvasObject {
	const side = 232
	code := canvas.NewRaster(func(width, height int) image.Image {
		return drawQRCode(v.link.AccessibilityLabel(), width, height)
	})
	code.ScaleMode = canvas.ImageScalePixels
	code.SetMinSize(fyne.NewSquareSize(side))
	return code
}

func (v *invitation) copyLink() {
	fyne.CurrentApp().Clipboard().SetContent(v.links.Link(friendMark))
	v.copyButton.SetText(lang.Text("friend.copied"))
}

// nextAddress moves the link to the device's next address that can be opened, and after the last to the first.
func (v *invitation) nextAddress() {
	addresses := v.links.Addresses()
	current := slices.Index(addresses, v.links.Address())
	for step := range addresses {
		next := addresses[(current+1+step)%len(addresses)]
		if v.links.SetAddress(next) == nil {
			break
		}
	}
	v.refresh()
}

func (v *invitation) refresh() {
	v.link.SetText(v.links.Link(friendMark))
	if isLocalOnly(v.links) {
		v.advice.SetText(lang.Text("friend.no-network"))
	} else {
		v.advice.SetText(lang.Text("friend.same-network"))
	}
	v.copyButton.SetText(lang.Text("menu.copy-link"))
	v.Card.Refresh()
}

// isLocalOnly reports whether the links name loopback, as they do while the device is on no network.
func isLocalOnly(links Links) bool {
	address, err := netip.ParseAddr(links.Address())
	return err == nil && address.IsLoopback()
}
