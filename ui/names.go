package ui

import (
	"strings"
	"unicode"

	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/kit"
)

func (a *app) askNames() {
	settings := a.store.Settings()
	x, o := kit.NewEntry(settings.NameX, "Player X"), kit.NewEntry(settings.NameO, "Player O")
	save := a.closeThen(func() {
		nameX, nameO := x.Text, o.Text
		a.store.ChangeSettings(func(s *store.Settings) { s.NameX, s.NameO = nameX, nameO })
		a.game.showStatus()
	})
	a.openDialog("Players' names", kit.Column(kit.Caption("These are used when two people play."), x, o), save,
		kit.NewButton("Cancel", a.closeDialog), kit.NewPrimary("Save", save))
	if !a.touch {
		a.window.Canvas().Focus(x)
	}
}

// oneLine makes a name fit for one line: no control characters, and no more than can be seen.
func oneLine(name string) string {
	const mostSeen = 60
	words := strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	runes := []rune(strings.Join(words, " "))
	return string(runes[:min(len(runes), mostSeen)])
}
