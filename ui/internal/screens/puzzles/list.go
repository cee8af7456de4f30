package puzzles

import (
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game/coach"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
)

// list offers the daily puzzle, the player's own slips and the tracks.
type list struct {
	*nav.Page
	clock *jobs.Worker
	date  string
	again func()
	page  func() *nav.Page
}

func (l *list) Enter()  { onNewDay(l.clock, l.date, l.again) }
func (l *list) Reword() { l.Page = l.page() }
func (l *list) Leave()  { l.clock.Stop() }

// ShowList shows the puzzles on offer.
func (p Puzzles) ShowList() {
	p.Host.Nav.Show(&list{p.listPage(), p.Host.Queue.Worker(), words.Today(), p.ShowList, p.listPage})
}

func (p Puzzles) listPage() *nav.Page {
	progress, date := p.Store.Puzzles(), words.Today()
	rows := widgets.Beside()
	add := func(picture fyne.CanvasObject, text, detail string, open func()) {
		rows.Add(widgets.New(&widgets.Button{Picture: picture, Text: text, Detail: detail, Kind: widgets.Raised, Form: widgets.Strip, Height: 64, OnTapped: open}))
	}
	add(widgets.Badge(icon.Star, 0), lang.Text("puzzle.todays"), words.Daily(progress, "puzzle.for-everyone"), p.ShowDaily)
	if own := p.own(); len(own) > 0 {
		add(boardview.Picture(own[0].Game.Board()), lang.Text("puzzle.own"), lang.Count("puzzle.offer-own", len(own)), p.showOwn)
	}
	for _, track := range coach.Tracks() {
		board := board3d.NewBoard(track.Shape, board3d.X)
		moves, defend := progress.Next(track)
		if solving, found := p.inHand(track.Key()); found {
			board, moves, defend = solving.Game.Board(), solving.Moves, solving.Defend
		}
		detail := lang.Text(words.If(defend, "puzzle.defend", "puzzle.offer-win"), lang.With{"Moves": lang.Number(moves)})
		add(boardview.Picture(board), words.Board(track.Shape), detail, func() { p.showTrack(track) })
	}
	for _, solving := range p.Store.Attempts() {
		if solving.Daily != "" && solving.Daily != date && solving.Begun() {
			add(boardview.Picture(solving.Game.Board()), lang.Text("puzzle.dated", dated(solving.Daily)), lang.Text("puzzle.continue"), func() { p.resume(solving.Daily) })
		}
	}
	about := lang.Text("puzzle.about")
	if progress.Tried > 0 {
		about = words.Sentences(about, lang.Text("puzzle.record", lang.With{"Solved": lang.Number(progress.Solved), "Tried": lang.Number(progress.Tried)}))
	}
	share := widgets.NewLink(icon.Copy, lang.Text("puzzle.share-today"), p.share)
	widgets.SetVisible(share, progress.Daily == date)
	page := p.Host.Nav.NewPage(lang.Text("puzzle.list"), widgets.Column(widgets.Alert(words.Trouble(p.Store.Trouble())), share, rows, widgets.Caption(about)))
	page.Card.Width = 760
	return page
}

// dated fills the place Date with a daily puzzle's.
func dated(date string) lang.With {
	day, _ := time.Parse(time.DateOnly, date) // one that was mistyped in the saved data shows as long ago
	return lang.With{"Date": lang.Current().Date(day)}
}

// share gives a line about the last daily puzzle solved, which does not give its answer away.
func (p Puzzles) share() {
	progress := p.Store.Puzzles()
	text := lang.Text("puzzle.share-clean", dated(progress.Daily))
	if progress.Slips > 0 {
		text = lang.Count("puzzle.share-slips", progress.Slips, dated(progress.Daily))
	}
	if days := progress.DaysRunning(progress.Daily); days > 1 {
		text = words.Sentences(text, lang.Count("puzzle.share-streak", days))
	}
	p.Share(text)
}
