package twodevices

import (
	"image"
	"image/color"
	"image/draw"
	"net/netip"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"rsc.io/qr"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
)

// Links is the host's side of the link, in which the friend is O.
type Links interface {
	Link(board3d.Square) string
	Addresses() []string
	Address() string
	SetAddress(string)
	Moved() bool
}

// invitation shows the friend's link, as a code and as text.
type invitation struct {
	*nav.Page
	links        Links
	code         *canvas.Raster
	link, advice *widgets.Text
	copy         *widgets.Button
}

func newInvitation(n *nav.Navigator, links Links, lead string, leave *widgets.Button) *invitation {
	const codeSide = 232
	v := &invitation{links: links, link: widgets.NewText("", widgets.Style{Size: theme.Small, Bold: true, Align: fyne.TextAlignCenter})}
	v.advice = widgets.NewText("", widgets.Style{Size: theme.Small, Align: fyne.TextAlignCenter, Colour: widgets.Muted})
	v.code = canvas.NewRaster(func(width, height int) image.Image { return drawCode(v.link.AccessibilityLabel(), width, height) })
	v.code.ScaleMode = canvas.ImageScalePixels
	v.code.SetMinSize(fyne.NewSquareSize(codeSide))
	v.copy = widgets.NewPrimary(lang.Text("menu.copy-link"), func() {
		fyne.CurrentApp().Clipboard().SetContent(links.Link(board3d.O))
		v.copy.SetText(lang.Text("friend.copied"))
	})
	other := widgets.New(&widgets.Button{Icon: icon.Swap, Text: lang.Text("friend.other-address"), OnTapped: v.nextAddress})
	widgets.SetVisible(other, len(links.Addresses()) > 1)
	v.Page = n.NewPage(lang.Text("friend.invite"), widgets.Beside(v.code, widgets.Column(
		widgets.NewText(lead, widgets.Style{Size: theme.Body, Align: fyne.TextAlignCenter}), v.link, widgets.Row(v.copy, other), v.advice, leave,
	)))
	v.refresh()
	return v
}

func (v *invitation) nextAddress() {
	all := v.links.Addresses()
	v.links.SetAddress(all[(slices.Index(all, v.links.Address())+1)%len(all)])
	v.refresh()
}

func (v *invitation) refresh() {
	address, _ := netip.ParseAddr(v.links.Address())
	v.link.SetText(v.links.Link(board3d.O))
	v.advice.SetText(words.If(address.IsLoopback(), lang.Text("friend.no-network"), lang.Text("friend.same-network")))
	v.copy.SetText(lang.Text("menu.copy-link"))
	v.Card.Refresh()
}

// drawCode draws black on white in every theme, and in whole pixels, as cameras need.
func drawCode(link string, width, height int) image.Image {
	const margin = 4
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	code, err := qr.Encode(link, qr.M)
	if err != nil { // no address is too long for a code
		return picture
	}
	dot := min(width, height) / (code.Size + 2*margin)
	corner := image.Pt(width-dot*code.Size, height-dot*code.Size).Div(2)
	fill := func(from, to image.Point, colour color.Color) {
		draw.Draw(picture, image.Rectangle{Min: from.Mul(dot), Max: to.Mul(dot)}.Add(corner), image.NewUniform(colour), image.Point{}, draw.Src)
	}
	fill(image.Pt(-margin, -margin), image.Pt(code.Size+margin, code.Size+margin), color.White)
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				fill(image.Pt(x, y), image.Pt(x+1, y+1), color.Black)
			}
		}
	}
	return picture
}
