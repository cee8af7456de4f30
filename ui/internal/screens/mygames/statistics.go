package mygames

import (
	"cmp"
	"strconv"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/look"
	"tictactoe3d/ui/internal/words"
)

func (s *Screen) statistics() (rows []fyne.CanvasObject, foot fyne.CanvasObject) {
	for _, tally := range s.store.Scores().Tallies {
		rows = append(rows, tallyRow(tally))
	}
	if rows == nil {
		return nil, kit.Caption("No scores yet. Finish a game without take-backs or help, and it is counted here.")
	}
	return rows, kit.NewButton("Reset the scores…", func() {
		s.nav.Confirm("Reset all scores?", "Every win, loss, draw and streak goes back to zero. The finished games stay.", "Reset", func() {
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
	who, labels := "Against "+tally.Opponent.Level.String(), []string{"wins", "losses", "draws", "best run"}
	switch first, second := cmp.Or(tally.People[0], "A guest"), tally.People[1]; {
	case tally.Opponent.CPU:
	case second == "":
		who, labels[0], labels[1] = "Two players", "X wins", "O wins"
	default:
		who, labels[0], labels[1] = first+" and "+second, first, second
	}
	figures := kit.Grid(4)
	for i, figure := range []int{tally.Wins, tally.Losses, tally.Draws, tally.BestStreak} {
		figures.Add(kit.Column(
			kit.NewText(strconv.Itoa(figure), kit.Style{Size: look.Title, Bold: true, Align: fyne.TextAlignCenter, Lines: 1}),
			kit.NewText(labels[i], kit.Style{Size: look.Small, Align: fyne.TextAlignCenter, Colour: kit.Muted})))
	}
	return kit.OnPanel(kit.Column(kit.NewText(who, kit.Style{Size: look.Body, Bold: true}), kit.Caption(words.Rules(shape)), figures))
}
