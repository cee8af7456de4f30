package help

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/theme/assets"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/nav"
)

// OpenAbout gives the version, the authors and the licences.
func OpenAbout(n *nav.Navigator) {
	icon := canvas.NewImageFromResource(assets.Icon)
	icon.CornerRadius = 20
	icon.SetMinSize(fyne.NewSquareSize(96))
	centred := widgets.Style{Size: theme.Body, Align: fyne.TextAlignCenter}
	metadata := fyne.CurrentApp().Metadata()
	n.Notice(lang.Text("about.title"), widgets.Column(container.NewCenter(icon),
		widgets.NewText(lang.Text("home.title"), widgets.Style{Size: theme.Title, Bold: true, Align: fyne.TextAlignCenter}),
		widgets.NewText(lang.Text("about.version", lang.With{"Version": metadata.Version}), centred),
		widgets.NewText(lang.Text("about.authors"), centred),
		widgets.NewText(lang.Text("about.libraries"), centred),
		widgets.NewButton(lang.Text("about.licences"), func() { openLicences(n) })))
}

func openLicences(n *nav.Navigator) {
	list := widgets.Column()
	for _, licence := range assets.Licences() {
		list.Add(widgets.NewLink(nil, licence.Library, func() { n.Notice(licence.Library, widgets.Column(widgets.Caption(licence.Text))) }))
	}
	n.Notice(lang.Text("about.licences"), list)
}
