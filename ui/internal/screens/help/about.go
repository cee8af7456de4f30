package help

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/ui/internal/assets"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/lang"
	"tictactoe3d/ui/internal/look"
	"tictactoe3d/ui/internal/nav"
)

// OpenAbout gives the version, the authors and the licences.
func OpenAbout(n *nav.Navigator) {
	icon := canvas.NewImageFromResource(assets.Icon)
	icon.CornerRadius = 20
	icon.SetMinSize(fyne.NewSquareSize(96))
	centred := kit.Style{Size: look.Body, Align: fyne.TextAlignCenter}
	metadata := fyne.CurrentApp().Metadata()
	n.Notice(lang.Text("about.title"), kit.Column(container.NewCenter(icon),
		kit.NewText(lang.Text("home.title"), kit.Style{Size: look.Title, Bold: true, Align: fyne.TextAlignCenter}),
		kit.NewText(lang.Text("about.version", lang.With{"Version": metadata.Version}), centred),
		kit.NewText(lang.Text("about.authors"), centred),
		kit.NewText(lang.Text("about.libraries"), centred),
		kit.NewButton(lang.Text("about.licences"), func() { openLicences(n) })))
}

func openLicences(n *nav.Navigator) {
	list := kit.Column()
	for _, licence := range assets.Licences() {
		list.Add(kit.NewLink(nil, licence.Library, func() { n.Notice(licence.Library, kit.Column(kit.Caption(licence.Text))) }))
	}
	n.Notice(lang.Text("about.licences"), list)
}
