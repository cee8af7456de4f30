package puzzles

import (
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game/puzzle"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
)

// list is the screen that offers the daily puzzle, the player's own mistakes and the tracks.
type list struct {
	*nav.Page
	puzzles Puzzles
	clock   *jobs.Worker // watches for midnight
	date    string
}

// ShowList shows the puzzles on offer.
func (p Puzzles) ShowList() { p.Host.Nav.Show(p.newList()) }

func (p Puzzles) newList() *list {
	return &list{Page: p.listPage(), puzzles: p, clock: p.Host.Queue.Worker(), date: words.Today()}
}

func (l *list) Enter()  { onNewDay(l.clock, l.date, l.puzzles.ShowList) }
func (l *list) Leave()  { l.clock.Stop() }
func (l *list) Reword() { l.Page = l.puzzles.listPage() }

func (p Puzzles) listPage() *nav.Page {
	progress := p.Store.Puzzles()
	about := lang.Text("puzzle.about")
	if progress.Tried > 0 {
		counts := lang.With{"Solved": lang.Number(progress.FirstTry()), "Tried": lang.Number(progress.Tried)}
		about = words.Sentences(about, lang.Text("puzzle.record", counts))
	}
	share := widgets.NewLink(icon.Copy, lang.Text("puzzle.share-today"), func() { p.share(words.Today()) })
	widgets.SetVisible(share, progress.SolvedDaily(words.Today()))

	page := p.Host.Nav.NewPage(lang.Text("puzzle.list"), widgets.Column(
		widgets.Alert(words.Trouble(p.Store.Trouble())),
		share,
		widgets.Beside(p.offers()...),
		widgets.Caption(about),
	))
	page.Card.Width = 760
	return page
}

// offers returns a button for each puzzle that can be begun or continued.
func (p Puzzles) offers() []fyne.CanvasObject {
	daily := words.Daily(p.Store.Puzzles(), "puzzle.for-everyone")
	offers := []fyne.CanvasObject{offer(widgets.Badge(icon.Star, 0), lang.Text("puzzle.todays"), daily, p.ShowDaily)}
	if own := p.Store.OwnPuzzles(); len(own) > 0 {
		picture := boardview.Picture(own[0].Game.Board())
		detail := lang.Count("puzzle.offer-own", len(own))
		offers = append(offers, offer(picture, lang.Text("puzzle.own"), detail, p.showOwn))
	}
	for _, track := range puzzle.Tracks() {
		offers = append(offers, p.trackOffer(track))
	}
	for _, saved := range p.Store.Attempts() {
		if saved.Daily != "" && saved.Daily != words.Today() && saved.Begun() {
			picture := boardview.Picture(saved.Game.Board())
			title := lang.Text("puzzle.dated", withDate(saved.Daily))
			resume := func() { p.resume(saved.Daily) }
			offers = append(offers, offer(picture, title, lang.Text("puzzle.continue"), resume))
		}
	}
	return offers
}

func (p Puzzles) trackOffer(track puzzle.Track) fyne.CanvasObject {
	board := board3d.NewBoard(track.Shape, board3d.X)
	moves, defend := p.Store.Puzzles().Next(track)
	if saved, found := p.unsolved(track.Key()); found {
		board = saved.Game.Board()
		moves, defend = saved.Moves, saved.Defend
	}
	detail := lang.Text("puzzle.offer-win", lang.With{"Moves": lang.Number(moves)})
	if defend {
		detail = lang.Text("puzzle.defend")
	}
	return offer(boardview.Picture(board), words.Board(track.Shape), detail, func() { p.showTrack(track) })
}

func offer(picture fyne.CanvasObject, text, detail string, open func()) fyne.CanvasObject {
	return widgets.New(&widgets.Button{
		Picture:  picture,
		Text:     text,
		Detail:   detail,
		Kind:     widgets.Raised,
		Form:     widgets.Strip,
		Height:   64,
		OnTapped: open,
	})
}

// withDate fills the place Date in a message with a daily puzzle's date.
func withDate(date string) lang.With {
	day, _ := time.Parse(time.DateOnly, date) // one that was mistyped in the saved data shows as long ago
	return lang.With{"Date": lang.Current().Date(day)}
}

// share copies a line about a daily puzzle that is solved, which does not give its answer away.
func (p Puzzles) share(date string) {
	progress := p.Store.Puzzles()
	text := lang.Text("puzzle.share-clean", withDate(date))
	if slips := progress.Dailies[date]; slips > 0 {
		text = lang.Count("puzzle.share-slips", slips, withDate(date))
	}
	if days := progress.DaysRunning(date); days > 1 {
		text = words.Sentences(text, lang.Count("puzzle.share-streak", days))
	}
	p.Share(text)
}
