// Package mygames lists the library: the unfinished games and the finished ones.
package mygames

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/nav"
)

// Tab is one of the two lists.
type Tab int

// The tabs.
const (
	Unfinished Tab = iota
	Finished
)

const (
	pageWidth, pageHeight = 760, 900 // the largest that the page grows
	// rowsToAPage is how many games are shown at a time. Fyne's List would show them all,
	// but it builds only the rows in view, so Tab and screen readers could not reach the rest.
	rowsToAPage = 20
)

// Needs is what the screen needs from the rest of the app.
type Needs struct {
	Store *store.Store
	// CurrentID is the ID of the game that is on the board.
	CurrentID func() string
	Continue  func(game.Record)
	Delete    func(id string)
	Review    func(game.Record)
	// Export and Import save and read a backup.
	Export, Import func()
}

// Screen is My games.
type Screen struct {
	*nav.Page
	nav   *nav.Navigator
	needs Needs

	tab    Tab
	filter store.Filter
	page   int // of the games that pass the filter, from 0

	tabs          *widgets.Choice
	filters, rows *fyne.Container
	foot          *fyne.Container
}

// New returns the screen, on one of its tabs.
func New(n *nav.Navigator, needs Needs, tab Tab) *Screen {
	s := &Screen{nav: n, needs: needs, tab: tab}
	s.Reword()
	return s
}

// Reword builds the page in the current language.
func (s *Screen) Reword() {
	s.tabs = widgets.NewChoice(func(i int) {
		s.tab = Tab(i)
		s.filter.Outcome = store.AnyOutcome // only finished games have one
		s.showPage(0)
	}, lang.Text("games.unfinished"), lang.Text("games.finished"))
	s.filters = widgets.Row()
	s.rows = widgets.Beside()
	s.foot = widgets.Column()
	s.Page = s.nav.NewPage(lang.Text("home.my-games"), widgets.Column(s.tabs.Container, s.filters, s.rows, s.foot))
	s.Card.Width = pageWidth
	s.Card.Height = pageHeight
}

// Enter lists what is stored now.
func (s *Screen) Enter() {
	s.tabs.Select(int(s.tab))
	s.dropStaleFilters()
	s.foot.Objects = []fyne.CanvasObject{widgets.Alert(words.Trouble(s.needs.Store.Trouble()))}
	switch s.tab {
	case Unfinished:
		s.listGames(s.needs.Store.Unfinished(s.filter), "games.about-unfinished")
	case Finished:
		s.listGames(s.needs.Store.Finished(s.filter), "games.about-finished")
	}
	s.filters.Objects = s.filterButtons()
	s.foot.Objects = append(s.foot.Objects, widgets.Row(
		widgets.NewButton(lang.Text("backup.export"), s.needs.Export),
		widgets.NewButton(lang.Text("backup.import"), s.needs.Import)))
	s.Card.Refresh()
}

func (s *Screen) showPage(page int) {
	s.page = page
	s.nav.Unfocus() // the button that had the focus may be about to go
	s.Enter()
	s.Card.Reveal(s.tabs.Buttons[0])
}

func (s *Screen) listGames(games []game.Summary, about lang.ID) {
	lastPage := max(0, len(games)-1) / rowsToAPage
	s.page = min(s.page, lastPage) // a game may have been deleted
	first := s.page * rowsToAPage
	end := min(first+rowsToAPage, len(games))
	s.rows.Objects = nil
	for _, summary := range games[first:end] {
		s.rows.Objects = append(s.rows.Objects, s.gameRow(summary))
	}
	if lastPage > 0 {
		newer := widgets.NewButton(lang.Text("games.newer"), func() { s.showPage(s.page - 1) })
		older := widgets.NewButton(lang.Text("games.older"), func() { s.showPage(s.page + 1) })
		newer.SetEnabled(s.page > 0)
		older.SetEnabled(s.page < lastPage)
		place := lang.With{"First": lang.Number(first + 1), "Last": lang.Number(end), "Total": lang.Number(len(games))}
		caption := widgets.Caption(lang.Text("games.page", place))
		s.foot.Objects = append(s.foot.Objects, caption, widgets.Grid(2, newer, older))
	}
	if len(games) == 0 && s.filter != (store.Filter{}) {
		about = "games.none-match"
	}
	s.foot.Objects = append(s.foot.Objects, widgets.Caption(lang.Text(about)))
}
