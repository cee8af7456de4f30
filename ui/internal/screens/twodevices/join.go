package twodevices

import (
	"context"

	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/remote/guest"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/nav"
)

// Join asks the host at a link for its game. It may block until ctx ends.
type Join func(ctx context.Context, link string) (guest.Joined, error)

// joinDialog asks for the link to a friend's game.
type joinDialog struct {
	overlays fyne.OverlayStack
	worker   *jobs.Worker
	join     Join
	show     func(guest.Joined)

	dialog *nav.Dialog
	field  *widgets.Entry
	note   *widgets.Text
}

// AskLink opens the dialog that takes a link. It runs join on the worker, and
// gives show the game that is found. If none is, the dialog stays open with the
// link in it, so that the player can correct it.
func AskLink(n *nav.Navigator, overlays fyne.OverlayStack, worker *jobs.Worker, join Join, show func(guest.Joined)) {
	noteStyle := widgets.Style{Size: theme.Small, Lines: 3, Colour: widgets.Muted}
	d := &joinDialog{
		overlays: overlays,
		worker:   worker,
		join:     join,
		show:     show,
		field:    widgets.NewEntry("", lang.Text("friend.their-link")),
		note:     widgets.NewText(lang.Text("friend.join-hint"), noteStyle),
	}
	d.dialog = n.Open(lang.Text("friend.join-title"), widgets.Column(d.fieldWithPaste(), d.note), d.submit,
		widgets.NewButton(lang.Text("action.cancel"), n.Close),
		widgets.NewPrimary(lang.Text("friend.join"), d.submit))
	n.Focus(d.field)
}

func (d *joinDialog) fieldWithPaste() fyne.CanvasObject {
	paste := widgets.NewButton(lang.Text("friend.paste"), func() {
		d.field.SetText(fyne.CurrentApp().Clipboard().Content())
	})
	return widgets.Arrange(fyne.NewSize(0, theme.Finger), func(size fyne.Size) {
		pasteWidth := fyne.MeasureText(paste.Text, theme.Body, fyne.TextStyle{Bold: true}).Width + 2*theme.Margin
		widgets.Put(d.field, 0, 0, size.Width-pasteWidth-theme.Gap, size.Height)
		widgets.Put(paste, size.Width-pasteWidth, 0, pasteWidth, size.Height)
	}, d.field, paste)
}

// submit tries the link that is in the field.
func (d *joinDialog) submit() {
	link, err := guest.ParseLink(d.field.Text)
	if err != nil {
		d.warn(lang.Text("friend.not-a-link"))
		return
	}
	d.inform(lang.Text("friend.joining"))
	d.worker.Start(func(job jobs.Job) {
		joined, err := d.join(job, link)
		job.Deliver(func() { d.finish(joined, err) })
	})
}

func (d *joinDialog) finish(joined guest.Joined, err error) {
	if err != nil {
		d.warn(connectionMessage(err, "friend.join-unreachable", "friend.join-no-game"))
		return
	}
	// The player may have closed the dialog while the host was being asked.
	if d.overlays.Top() == d.dialog.Card {
		d.show(joined)
	}
}

func (d *joinDialog) inform(text string) {
	d.note.Style.Colour = widgets.Muted
	d.note.SetText(text)
}

func (d *joinDialog) warn(text string) {
	d.note.Style.Colour = widgets.Warning
	d.note.SetText(text)
}
