package twodevices

import (
	"context"
	"image/color"

	"fyne.io/fyne/v2"

	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/lang"
	"tictactoe3d/ui/internal/look"
	"tictactoe3d/ui/internal/nav"
	"tictactoe3d/ui/internal/remote/guest"
	"tictactoe3d/ui/internal/work"
)

// Join looks for the game at a link.
type Join func(ctx context.Context, link string) (store.Shared, error)

// AskLink opens the dialog that takes a link. It stays open, with the link in it,
// until join, which runs on the worker, has found a game to give to show.
func AskLink(n *nav.Navigator, overlays fyne.OverlayStack, worker *work.Worker, join Join, show func(store.Shared)) {
	field, failed := kit.NewEntry("", lang.Text("friend.their-link")), false
	note := kit.NewText(lang.Text("friend.join-hint"), kit.Style{Size: look.Small, Lines: 3, Colour: func(p *look.Palette) color.NRGBA {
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
		worker.Start(func(job work.Job) {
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
	paste := kit.NewButton(lang.Text("friend.paste"), func() { field.SetText(fyne.CurrentApp().Clipboard().Content()) })
	line := kit.Arrange(fyne.NewSize(0, look.Finger), func(size fyne.Size) {
		pasteWidth := fyne.MeasureText(paste.Text, look.Body, fyne.TextStyle{Bold: true}).Width + 2*look.Margin
		kit.Put(field, 0, 0, size.Width-pasteWidth-look.Gap, size.Height)
		kit.Put(paste, size.Width-pasteWidth, 0, pasteWidth, size.Height)
	}, field, paste)
	dialog = n.Open(lang.Text("friend.join-title"), kit.Column(line, note), try, kit.NewButton(lang.Text("action.cancel"), n.Close), kit.NewPrimary(lang.Text("friend.join"), try))
	n.Focus(field)
}
