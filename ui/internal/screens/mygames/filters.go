package mygames

import (
	"slices"

	"fyne.io/fyne/v2"

	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
)

// option is one way to narrow the list: the filter that choosing it gives.
type option struct {
	name   string
	filter store.Filter
}

// dropStaleFilters stops narrowing by a player who has been deleted, or a board that has no games left.
func (s *Screen) dropStaleFilters() {
	isChosen := func(o option) bool { return o.filter == s.filter }
	if !slices.ContainsFunc(s.playerOptions(), isChosen) {
		s.filter.PlayerID = ""
	}
	if !slices.ContainsFunc(s.boardOptions(), isChosen) {
		s.filter.Shape = nil
	}
}

// filterButtons returns a button for each way in which there is something to narrow.
func (s *Screen) filterButtons() []fyne.CanvasObject {
	var buttons []fyne.CanvasObject
	add := func(title lang.ID, options []option) {
		const anyAndOne = 2
		if len(options) > anyAndOne || options[0].filter != s.filter {
			buttons = append(buttons, s.filterButton(lang.Text(title), options))
		}
	}
	add("games.by-player", s.playerOptions())
	add("games.by-board", s.boardOptions())
	if s.tab == Finished && (len(s.rows.Objects) > 0 || s.filter != store.Filter{}) {
		add("games.by-result", s.outcomeOptions())
	}
	return buttons
}

func (s *Screen) playerOptions() []option {
	filter := s.filter
	filter.PlayerID = ""
	options := []option{{lang.Text("games.everyone"), filter}}
	for _, p := range s.needs.Store.Players() {
		filter.PlayerID = p.ID
		options = append(options, option{words.ShortName(words.Person(p.Person())), filter})
	}
	return options
}

func (s *Screen) boardOptions() []option {
	filter := s.filter
	filter.Shape = nil
	options := []option{{lang.Text("games.any-board"), filter}}
	for _, shape := range s.needs.Store.Boards() {
		filter.Shape = shape
		options = append(options, option{words.Rules(shape), filter})
	}
	return options
}

func (s *Screen) outcomeOptions() []option {
	names := []lang.ID{
		store.AnyOutcome: "games.any-result",
		store.Won:        "games.won",
		store.Lost:       "games.lost",
		store.Drawn:      "games.drawn",
	}
	var options []option
	filter := s.filter
	for outcome, name := range names {
		filter.Outcome = store.Outcome(outcome)
		options = append(options, option{lang.Text(name), filter})
	}
	return options
}

// filterButton shows which option is chosen, and opens the list of them.
func (s *Screen) filterButton(title string, options []option) fyne.CanvasObject {
	chosen := options[0]
	for _, o := range options {
		if o.filter == s.filter {
			chosen = o
		}
	}
	button := &widgets.Button{
		Icon:     icon.Down,
		Text:     chosen.name,
		Label:    title + ": " + chosen.name,
		Kind:     widgets.Raised,
		OnTapped: func() { s.askFilter(title, options) },
	}
	if chosen != options[0] {
		button.Kind = widgets.Soft
	}
	return widgets.New(button)
}

func (s *Screen) askFilter(title string, options []option) {
	list := widgets.Beside()
	for _, o := range options {
		button := widgets.NewLink(nil, o.name, s.nav.CloseThen(func() {
			s.filter = o.filter
			s.showPage(0)
		}))
		button.Chosen = o.filter == s.filter
		list.Add(button)
	}
	s.nav.Notice(title, list)
}
