package mygames

import (
	"cmp"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

func (s *Screen) statistics() (rows []fyne.CanvasObject, foot fyne.CanvasObject) {
	for _, tally := range s.store.Scores().Tallies {
		rows = append(rows, tallyRow(tally))
	}
	if rows == nil {
		return nil, widgets.Caption(lang.Text("scores.none"))
	}
	return rows, widgets.NewButton(lang.Text("scores.reset-them"), func() {
		s.nav.Confirm(lang.Text("scores.ask-reset"), lang.Text("scores.about-reset"), lang.Text("scores.reset"), func() {
			s.store.ResetScores()
			s.Enter()
		})
	})
}

func tallyRow(tally game.Tally) fyne.CanvasObject {
	shape, err := board3d.NewShape(tally.Board)
	if err != nil {
		panic("mygames: the store let through an impossible board: " + err.Error())
	}
	who, labels := words.Players(game.Setup{}, game.Names{}), []string{lang.Text("scores.wins"), lang.Text("scores.losses"), lang.Text("scores.draws"), lang.Text("scores.best-run")}
	switch first, second := cmp.Or(tally.People[0], lang.Text("players.guest")), tally.People[1]; {
	case tally.Opponent.CPU:
		who = words.Against(tally.Opponent.Level)
	case second == "":
		labels[0], labels[1] = lang.Text("scores.wins-of", words.Mark(board3d.X)), lang.Text("scores.wins-of", words.Mark(board3d.O))
	default:
		who, labels[0], labels[1] = words.Players(game.Setup{}, game.Names{X: first, O: second}), first, second
	}
	figures := widgets.Grid(4)
	for i, figure := range []int{tally.Wins, tally.Losses, tally.Draws, tally.BestStreak} {
		figures.Add(widgets.Column(
			widgets.NewText(lang.Number(figure), widgets.Style{Size: theme.Title, Bold: true, Align: fyne.TextAlignCenter, Lines: 1}),
			widgets.NewText(labels[i], widgets.Style{Size: theme.Small, Align: fyne.TextAlignCenter, Colour: widgets.Muted})))
	}
	return widgets.OnPanel(widgets.Column(widgets.NewText(who, widgets.Style{Size: theme.Body, Bold: true}), widgets.Caption(words.Rules(shape)), figures))
}
