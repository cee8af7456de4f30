package ui

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/look"
)

func (a *app) showStatistics() {
	body, tallies := kit.Column(), a.store.Scores().Tallies
	a.warnIfUnsaved(body)
	for _, tally := range tallies {
		body.Add(tallyRows(tally))
	}
	reset := kit.NewButton("Reset…", func() {
		a.confirm("Reset all scores?", "Every win, loss, draw and streak goes back to zero. The finished games stay.", "Reset", func() {
			a.store.ResetScores()
			a.showStatistics()
		})
	})
	if len(tallies) == 0 {
		body.Add(kit.Paragraph("No scores yet. Finish a game without take-backs or help, and it is counted here."))
		reset.Disable()
	}
	p := newPage(a, "Statistics", body, a.homeButton(), kit.NewButton("Games", a.showFinished), reset)
	a.show(&p)
}

func tallyRows(tally game.Tally) fyne.CanvasObject {
	shape, err := board3d.NewShape(tally.Board)
	if err != nil {
		panic("ui: the store let through an impossible board: " + err.Error())
	}
	labels := []string{"wins", "losses", "draws", "best streak"}
	if !tally.Opponent.CPU {
		labels[0], labels[1] = "X wins", "O wins"
	}
	figures := kit.Row()
	for i, figure := range []int{tally.Wins, tally.Losses, tally.Draws, tally.BestStreak} {
		figures.Add(kit.Column(
			kit.NewText(strconv.Itoa(figure), kit.Style{Size: 22, Bold: true, Align: fyne.TextAlignCenter, Lines: 1}),
			kit.NewText(labels[i], kit.Style{Size: 12, Align: fyne.TextAlignCenter, Lines: 1, Colour: kit.Muted})))
	}
	return kit.Column(widget.NewSeparator(), kit.NewText(describeShape(shape)+" · "+opponent(tally.Opponent), kit.Style{Size: 14, Bold: true}), figures)
}

func opponent(seat game.Seat) string {
	if seat.CPU {
		return seat.Level.String()
	}
	return "two players"
}

// showFinished lists the latest finished games, each of which opens in the review.
func (a *app) showFinished() {
	body := kit.Column()
	for _, finished := range a.store.Scores().Recent {
		record, board := finished.Game, finished.Game.Board()
		heading := fmt.Sprintf("%v · %s", record.Setup.Shape, opponent(record.Setup.O))
		if record.Ticket == "" {
			heading += " · practice"
		}
		title := kit.NewText(heading, kit.Style{Size: 14, Bold: true, Lines: 1})
		detail := kit.NewText(finished.When.Local().Format("2 Jan 15:04")+" · "+coach.Result(&board), kit.Style{Size: 12, Colour: kit.Muted})
		open := kit.NewButton("Open", func() { a.showReview(record, a.showFinished) })
		open.Label = "Open " + heading
		body.Add(kit.Arrange(fyne.NewSize(0, 54), func(size fyne.Size) {
			kit.Put(title, 0, 0, size.Width-88, 20)
			kit.Put(detail, 0, 21, size.Width-88, kit.HeightAt(detail, size.Width-88))
			kit.Put(open, size.Width-72, 0, 72, look.Finger)
		}, title, detail, open))
	}
	if len(body.Objects) == 0 {
		body.Add(kit.Paragraph("The last 100 games that you finish are kept here."))
	}
	p := newPage(a, "Finished games", body, a.homeButton(), kit.NewButton("Statistics", a.showStatistics))
	a.show(&p)
}
