package help

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/ui/internal/assets"
	"tictactoe3d/ui/internal/kit"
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
	n.Notice("About", kit.Column(container.NewCenter(icon),
		kit.NewText(metadata.Name, kit.Style{Size: look.Title, Bold: true, Align: fyne.TextAlignCenter}),
		kit.NewText("Version "+metadata.Version, centred),
		kit.NewText("By the project's contributors, after Leonel Bueno's 2001 MP7 design.", centred),
		kit.NewText("Built with Go and Fyne (BSD 3-Clause), oto (Apache 2.0), kong (MIT), flock (BSD 3-Clause) and the libraries that they use.", centred),
		kit.NewButton("Licences", func() { openLicences(n) })))
}

func openLicences(n *nav.Navigator) {
	list := kit.Column()
	for _, licence := range assets.Licences() {
		list.Add(kit.NewLink(nil, licence.Library, func() { n.Notice(licence.Library, kit.Column(kit.Caption(licence.Text))) }))
	}
	n.Notice("Licences", list)
}
