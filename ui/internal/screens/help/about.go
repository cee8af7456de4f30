package help

import (
	"bytes"
	"image"
	"image/png"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"golang.org/x/image/draw"

	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/theme/assets"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/nav"
)

// smallIcon decodes the app's large icon and shrinks it, once. Given the file, Fyne would do both at every refresh.
var smallIcon = sync.OnceValue(func() image.Image {
	const side = 288 // pixels, which is enough for the densest screens
	large, err := png.Decode(bytes.NewReader(assets.Icon.Content()))
	if err != nil {
		panic("help: " + err.Error())
	}
	small := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.BiLinear.Scale(small, small.Rect, large, large.Bounds(), draw.Src, nil)
	return small
})

// OpenAbout opens the dialog that gives the version, the authors and the licences.
func OpenAbout(n *nav.Navigator) {
	const iconSide, iconRadius = 96, 20
	icon := canvas.NewImageFromImage(smallIcon())
	icon.CornerRadius = iconRadius
	icon.SetMinSize(fyne.NewSquareSize(iconSide))

	title := widgets.Style{Size: theme.Title, Bold: true, Align: fyne.TextAlignCenter}
	body := widgets.Style{Size: theme.Body, Align: fyne.TextAlignCenter}
	version := fyne.CurrentApp().Metadata().Version
	n.Notice(lang.Text("about.title"), widgets.Column(
		container.NewCenter(icon),
		widgets.NewText(lang.Text("home.title"), title),
		widgets.NewText(lang.Text("about.version", lang.With{"Version": version}), body),
		widgets.NewText(lang.Text("about.authors"), body),
		widgets.NewText(lang.Text("about.libraries"), body),
		widgets.NewButton(lang.Text("about.licences"), func() { openLicences(n) }),
	))
}

// openLicences lists the libraries. A tap on one shows its licence.
func openLicences(n *nav.Navigator) {
	list := widgets.Column()
	for _, licence := range assets.Licences() {
		list.Add(widgets.NewLink(nil, licence.Library, func() {
			n.Notice(licence.Library, widgets.Column(widgets.Caption(licence.Text)))
		}))
	}
	n.Notice(lang.Text("about.licences"), list)
}
