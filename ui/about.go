package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/ui/internal/assets"
	"tictactoe3d/ui/internal/kit"
)

func appIcon(side float32) fyne.CanvasObject {
	icon := canvas.NewImageFromResource(assets.Icon)
	icon.CornerRadius = side / 5
	icon.SetMinSize(fyne.NewSquareSize(side))
	return icon
}

func (a *app) showAbout() {
	centred := kit.Style{Size: 14, Align: fyne.TextAlignCenter}
	metadata := a.native.Metadata()
	a.openNotice("About", kit.Column(container.NewCenter(appIcon(96)),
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
