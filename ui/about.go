package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tictactoe3d/ui/internal/assets"
	"tictactoe3d/ui/internal/kit"
)

func (a *app) showAbout() {
	icon := canvas.NewImageFromResource(assets.Icon)
	icon.FillMode = canvas.ImageFillContain
	icon.SetMinSize(fyne.NewSquareSize(96))
	centred := kit.Style{Size: 14, Align: fyne.TextAlignCenter}
	metadata := a.native.Metadata()
	a.openNotice("About", kit.Column(icon,
		kit.NewText(metadata.Name, kit.Style{Size: 20, Bold: true, Align: fyne.TextAlignCenter}),
		kit.NewText("Version "+metadata.Version, centred),
		kit.NewText("By the project's contributors, after Leonel Bueno's 2001 MP7 design.", centred),
		kit.NewText("Built with Go and Fyne (BSD 3-Clause), oto (Apache 2.0), kong (MIT), flock (BSD 3-Clause) and the libraries that they use.", centred),
		kit.NewButton("Licences", a.showLicences)))
}

func (a *app) showLicences() {
	list := kit.Column()
	for _, licence := range assets.Licences() {
		list.Add(kit.NewButton(licence.Library, func() { a.openNotice(licence.Library, kit.Column(kit.Caption(licence.Text))) }))
	}
	a.openNotice("Licences", list)
}
