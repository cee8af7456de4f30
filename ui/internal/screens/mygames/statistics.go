package mygames

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/score"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

func (s *Screen) listTallies() {
	s.rows.Objects = nil
	for _, tally := range s.needs.Store.Tallies(s.filter) {
		s.rows.Objects = append(s.rows.Objects, tallyRow(tally))
	}
	if s.rows.Objects == nil {
		s.foot.Objects = append(s.foot.Objects, widgets.Caption(lang.Text("scores.none")))
		return
	}
	s.foot.Objects = append(s.foot.Objects, widgets.NewButton(lang.Text("scores.reset-them"), s.askReset))
}

func (s *Screen) askReset() {
	s.nav.Confirm(lang.Text("scores.ask-reset"), lang.Text("scores.about-reset"), lang.Text("scores.reset"), func() {
		s.needs.Store.ResetScores(s.filter)
		s.Enter()
	})
}

func tallyRow(tally score.Tally) fyne.CanvasObject {
	shape, err := board3d.NewShape(tally.Board)
	if err != nil {
		panic("mygames: the store let through an impossible board: " + err.Error())
	}
	// The store orders two players by their IDs, which are random.
	if !tally.Opponent.CPU && words.Person(tally.People.O) < words.Person(tally.People.X) {
		tally.People = tally.People.Swapped()
		tally.Wins, tally.Losses = tally.Losses, tally.Wins
	}
	who, winsLabel, lossesLabel := describe(tally)
	figures := widgets.Grid(4,
		figure(tally.Wins, winsLabel),
		figure(tally.Losses, lossesLabel),
		figure(tally.Draws, lang.Count("scores.draws", tally.Draws)),
		figure(tally.BestStreak, lang.Text("scores.best-run")))
	title := widgets.NewText(who, widgets.Style{Size: theme.Body, Bold: true})
	return widgets.OnPanel(widgets.Column(title, widgets.Caption(words.Rules(shape)), figures))
}

// describe says whose tally it is, and what to write under each side's wins.
func describe(tally score.Tally) (who, winsLabel, lossesLabel string) {
	setup := game.Setup{O: tally.Opponent}
	switch {
	case tally.Opponent.CPU:
		who = words.Players(setup, tally.People)
		return who, lang.Count("scores.wins", tally.Wins), lang.Count("scores.losses", tally.Losses)
	case tally.People == game.People{}:
		who = words.Players(setup, tally.People)
		winsLabel = lang.Text("scores.wins-of", words.Mark(board3d.X))
		lossesLabel = lang.Text("scores.wins-of", words.Mark(board3d.O))
		return who, winsLabel, lossesLabel
	}
	first, second := words.Person(tally.People.X), words.Person(tally.People.O)
	who = lang.Text("players.pair", lang.With{"First": first, "Second": second})
	return who, words.ShortName(first), words.ShortName(second)
}

func figure(number int, label string) fyne.CanvasObject {
	const centred = fyne.TextAlignCenter
	return widgets.Column(
		widgets.NewText(lang.Number(number), widgets.Style{Size: theme.Title, Bold: true, Align: centred, Lines: 1}),
		widgets.NewText(label, widgets.Style{Size: theme.Small, Align: centred, Colour: widgets.Muted}))
}
