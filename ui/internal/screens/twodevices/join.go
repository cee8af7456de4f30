package twodevices

import (
	"context"
	"image/color"

	"fyne.io/fyne/v2"

	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/remote/guest"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/nav"
)

// Join looks for the game at a link.
type Join func(ctx context.Context, link string) (store.Shared, error)

// AskLink opens the dialog that takes a link. It stays open, with the link in it,
// until join, which runs on the worker, has found a game to give to show.
func AskLink(n *nav.Navigator, overlays fyne.OverlayStack, worker *jobs.Worker, join Join, show func(store.Shared)) {
	field, failed := widgets.NewEntry("", lang.Text("friend.their-link")), false
	note := widgets.NewText(lang.Text("friend.join-hint"), widgets.Style{Size: theme.Small, Lines: 3, Colour: func(p *theme.Palette) color.NRGBA {
		if failed {
			return p.Warning
		}
		return p.Muted
	}})
	say := func(text string, isFault bool) {
		failed = isFault
		note.SetText(text)
	}
	var dialog *nav.Dialog
	try := func() {
		link, err := guest.ParseLink(field.Text)
		if err != nil {
			say(lang.Text("friend.not-a-link"), true)
			return
		}
		say(lang.Text("friend.joining"), false)
		worker.Start(func(job jobs.Job) {
			kept, err := join(job, link)
			job.Deliver(func() {
				if err != nil {
					say(refusal(err, lang.Text("friend.join-unreachable"), lang.Text("friend.join-no-game")), true)
				} else if overlays.Top() == dialog.Card { // or it was cancelled
					show(kept)
				}
			})
		})
	}
	paste := widgets.NewButton(lang.Text("friend.paste"), func() { field.SetText(fyne.CurrentApp().Clipboard().Content()) })
	line := widgets.Arrange(fyne.NewSize(0, theme.Finger), func(size fyne.Size) {
		pasteWidth := fyne.MeasureText(paste.Text, theme.Body, fyne.TextStyle{Bold: true}).Width + 2*theme.Margin
		widgets.Put(field, 0, 0, size.Width-pasteWidth-theme.Gap, size.Height)
		widgets.Put(paste, size.Width-pasteWidth, 0, pasteWidth, size.Height)
	}, field, paste)
	dialog = n.Open(lang.Text("friend.join-title"), widgets.Column(line, note), try, widgets.NewButton(lang.Text("action.cancel"), n.Close), widgets.NewPrimary(lang.Text("friend.join"), try))
	n.Focus(field)
}
