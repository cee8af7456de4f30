package progress

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/score"
	"tictactoe3d/game/store"
	"tictactoe3d/player"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

// scores lists the player's scores on the board: against each level in turn, and then against people.
func (s *Screen) scores(current store.Player) fyne.CanvasObject {
	filter := store.Filter{PlayerID: current.ID, Shape: s.shape, Unclaimed: true}
	tallies := s.store.Tallies(filter)
	if len(tallies) == 0 {
		return widgets.Caption(lang.Text("scores.none"))
	}
	slices.SortStableFunc(tallies, func(a, b score.Tally) int { return cmp.Compare(rank(a), rank(b)) })
	rows := widgets.Beside()
	for _, tally := range tallies {
		rows.Objects = append(rows.Objects, tallyRow(tally))
	}
	return widgets.Column(rows, widgets.NewButton(lang.Text("scores.reset-them"), func() { s.askReset(filter) }))
}

func rank(tally score.Tally) player.Level {
	if tally.Opponent.CPU {
		return tally.Opponent.Level
	}
	return player.Impossible + 1
}

func (s *Screen) askReset(filter store.Filter) {
	warning := words.Sentences(lang.Text("progress.about-reset"), lang.Text("scores.about-reset"))
	s.nav.Confirm(lang.Text("scores.ask-reset"), warning, lang.Text("scores.reset"), func() {
		s.store.ResetScores(filter)
		s.nav.Unfocus() // the button that had the focus is about to go
		s.Enter()
	})
}

func tallyRow(tally score.Tally) fyne.CanvasObject {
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
	return widgets.OnPanel(widgets.Column(title, figures))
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
