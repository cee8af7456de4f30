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

// OpenAbout opens the dialog that gives the version, the authors and the licences.
func OpenAbout(n *nav.Navigator) {
	const iconSide, iconRadius = 96, 20
	icon := canvas.NewImageFromResource(assets.Icon)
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
