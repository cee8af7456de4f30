package play

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/menu"
)

// Actions are what can be done to the game. The toolbar, More and the menu bar all take them from here.
type Actions struct {
	Undo, Redo, Resign            menu.Item
	Hint, Values, Threats, Review menu.Item
}

// Actions returns the actions in the present language. They are enabled only while the match is on the screen,
// so that a game never changes where it cannot be seen.
func (s *Screen) Actions() Actions {
	now := &s.now
	when := func(possible func() bool) func() bool {
		return func() bool { return s.visible && possible() }
	}
	unfinished := when(func() bool { return !now.Over })
	return Actions{
		Undo: menu.Item{
			Label: lang.Text("action.undo"), Icon: icon.Undo, Shortcut: &fyne.ShortcutUndo{},
			Do: s.Undo, Enabled: when(func() bool { return now.Record.CanUndo() }),
		},
		Redo: menu.Item{
			Label: lang.Text("action.redo"), Icon: icon.Redo, Shortcut: &fyne.ShortcutRedo{},
			Do: s.Redo, Enabled: when(func() bool { return now.Record.CanRedo() }),
		},
		Resign: menu.Item{
			Label: lang.Text("menu.resign"), Icon: icon.Flag,
			Do: s.Resign, Enabled: when(now.CanResign),
		},
		Hint: menu.Item{
			Label: lang.Text("action.hint"), Icon: icon.Bulb, Shortcut: menu.Control(fyne.KeyI),
			Do: s.Hint, Enabled: unfinished,
		},
		Values: menu.Item{
			Label: lang.Text("play.values"), Icon: icon.Bars,
			Do: s.ToggleValues, Enabled: unfinished, Ticked: s.ShowsValues,
		},
		Threats: menu.Item{
			Label: lang.Text("play.threats"), Icon: icon.Warning, Shortcut: menu.Control(fyne.KeyT),
			Do: s.ToggleThreats, Enabled: unfinished, Ticked: s.ShowsThreats,
		},
		Review: menu.Item{
			Label: lang.Text("menu.review"), Icon: icon.Search, Shortcut: menu.Control(fyne.KeyR),
			Do: s.Review, Enabled: when(func() bool { return now.Board.Played() > 0 }),
		},
	}
}
