package mygames

import (
	"cmp"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/lang"
	"tictactoe3d/ui/internal/look"
	"tictactoe3d/ui/internal/words"
)

func (s *Screen) statistics() (rows []fyne.CanvasObject, foot fyne.CanvasObject) {
	for _, tally := range s.store.Scores().Tallies {
		rows = append(rows, tallyRow(tally))
	}
	if rows == nil {
		return nil, kit.Caption(lang.Text("scores.none"))
	}
	return rows, kit.NewButton(lang.Text("scores.reset-them"), func() {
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
	figures := kit.Grid(4)
	for i, figure := range []int{tally.Wins, tally.Losses, tally.Draws, tally.BestStreak} {
		figures.Add(kit.Column(
			kit.NewText(lang.Number(figure), kit.Style{Size: look.Title, Bold: true, Align: fyne.TextAlignCenter, Lines: 1}),
			kit.NewText(labels[i], kit.Style{Size: look.Small, Align: fyne.TextAlignCenter, Colour: kit.Muted})))
	}
	return kit.OnPanel(kit.Column(kit.NewText(who, kit.Style{Size: look.Body, Bold: true}), kit.Caption(words.Rules(shape)), figures))
}
