// Package mygames lists the unfinished games, the finished ones and the scores.
package mygames

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/game"
	"tictactoe3d/game/match"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
)

// Store is what is listed.
type Store interface {
	Kept() []store.Kept
	Scores() game.Scores
	ResetScores()
	Trouble() error
}

// Match is what takes a game up again.
type Match interface {
	Snapshot() match.Snapshot
	Continue(id string) bool
	Delete(id string)
	StakesIn(finished game.Record) bool
	UseHelpOn(finished game.Record)
}

// Tab is one of the three lists.
type Tab int

// The tabs.
const (
	Unfinished Tab = iota
	Finished
	Statistics
)

// Screen is My games.
type Screen struct {
	*nav.Page
	nav    *nav.Navigator
	store  Store
	match  Match
	review func(game.Record)

	tab        Tab
	tabs       *widgets.Choice
	list, foot *fyne.Container
}

// New returns the screen, open at tab.
func New(n *nav.Navigator, store Store, match Match, review func(game.Record), tab Tab) *Screen {
	s := &Screen{nav: n, store: store, match: match, review: review, tab: tab}
	s.Reword()
	return s
}

// Reword makes the page.
func (s *Screen) Reword() {
	s.list, s.foot = widgets.Beside(), widgets.Column()
	s.tabs = widgets.NewChoice(func(i int) {
		s.tab = Tab(i)
		s.Enter()
	}, lang.Text("games.unfinished"), lang.Text("games.finished"), lang.Text("games.statistics"))
	s.Page = s.nav.NewPage(lang.Text("home.my-games"), widgets.Column(s.tabs.Container, s.list, s.foot))
	s.Card.Width, s.Card.Height = 760, 900
}

// Enter lists what is stored now.
func (s *Screen) Enter() {
	rows, foot := [...]func() ([]fyne.CanvasObject, fyne.CanvasObject){s.unfinished, s.finished, s.statistics}[s.tab]()
	s.list.Objects, s.foot.Objects = rows, []fyne.CanvasObject{widgets.Alert(words.Trouble(s.store.Trouble())), foot}
	s.tabs.Select(int(s.tab))
	s.Card.Refresh()
}

func (s *Screen) unfinished() (rows []fyne.CanvasObject, foot fyne.CanvasObject) {
	if now := s.match.Snapshot(); now.Record.UnderWay() {
		rows = append(rows, gameRow(now.Record, now.Names, lang.Text("games.current"), widgets.NewPrimary(lang.Text("home.continue"), s.nav.To(nav.Game)), nil))
	}
	for _, kept := range s.store.Kept() {
		resume := widgets.NewButton(lang.Text("home.continue"), func() {
			s.match.Continue(kept.ID)
			s.nav.Go(nav.Game)
		})
		remove := widgets.New(&widgets.Button{Icon: icon.Bin, Label: lang.Text("games.delete"), Kind: widgets.Flat, OnTapped: func() {
			s.nav.Confirm(lang.Text("games.ask-delete"), words.Sentences(describe(kept), lang.Text("games.for-good")), lang.Text("games.delete"), func() {
				s.match.Delete(kept.ID)
				s.Enter()
			})
		}})
		rows = append(rows, gameRow(kept.Game, kept.Names, words.List(lang.Current().Moment(kept.When), lang.Count("games.moves", len(kept.Game.Moves))), resume, remove))
	}
	return rows, widgets.Caption(lang.Text("games.about-unfinished", lang.With{"Most": lang.Number(match.MostKept)}))
}

func (s *Screen) finished() (rows []fyne.CanvasObject, foot fyne.CanvasObject) {
	for _, f := range s.store.Scores().Recent {
		rows = append(rows, gameRow(f.Game, f.Names, words.List(lang.Current().Moment(f.When), words.Ending(f.Game)), widgets.NewButton(lang.Text("action.review"), func() { s.askReview(f.Game) }), nil))
	}
	return rows, widgets.Caption(lang.Text("games.about-finished"))
}

func (s *Screen) askReview(record game.Record) {
	if !s.match.StakesIn(record) {
		s.review(record)
		return
	}
	text := lang.Text("games.copy")
	s.nav.Ask(lang.Text("play.unscored"), widgets.Column(widgets.Paragraph(text)), lang.Text("action.review"), func() {
		s.match.UseHelpOn(record)
		s.review(record)
	})
}

func describe(kept store.Kept) string {
	return lang.Count("games.describe", len(kept.Game.Moves), lang.With{
		"Players": words.Players(kept.Game.Setup, kept.Names), "Board": words.Board(kept.Game.Setup.Shape), "When": lang.Current().Moment(kept.When),
	})
}

// gameRow takes a main button, and a small one that may be nil.
func gameRow(record game.Record, names game.Names, detail string, main, small *widgets.Button) fyne.CanvasObject {
	const side, padding = 100, 10
	heading := words.List(words.Board(record.Setup.Shape), words.Players(record.Setup, names))
	panel, picture := widgets.NewPanel(theme.Radius), boardview.Picture(record.Board())
	title := widgets.NewText(words.Players(record.Setup, names), widgets.Style{Size: theme.Body, Bold: true, Lines: 1})
	text := widgets.NewText(words.List(words.Board(record.Setup.Shape), words.If(record.Scored(), "", lang.Text("games.practice")), detail), widgets.Style{Size: theme.Small, Lines: widgets.Fitting, Colour: widgets.Muted})
	parts := []fyne.CanvasObject{panel, picture, title, text, main}
	if main.Label = main.Text + ": " + heading; small != nil {
		small.Label, parts = small.Label+": "+heading, append(parts, small)
	}
	return widgets.Arrange(fyne.NewSize(0, side+2*padding), func(size fyne.Size) {
		left, bottom := float32(0.85*side+2*padding), size.Height-padding-theme.Finger
		width := size.Width - left - padding
		panel.Resize(size)
		widgets.Put(picture, padding, padding, 0.85*side, side)
		widgets.Put(title, left, padding-2, width, 20)
		widgets.Put(text, left, padding+18, width, bottom-padding-20)
		widgets.Put(main, left, bottom, min(width-theme.Finger-4, 140), theme.Finger)
		if small != nil {
			widgets.Put(small, size.Width-padding-theme.Finger, bottom, theme.Finger, theme.Finger)
		}
	}, parts...)
}

// MakeRoom runs replace, but asks first if that would push the oldest kept game out.
func MakeRoom(n *nav.Navigator, match Match, replace func()) {
	oldest := match.Snapshot().WouldDrop
	if oldest == nil {
		replace()
		return
	}
	n.Confirm(lang.Text("games.full"), lang.Text("games.oldest", lang.With{"Game": describe(*oldest)}), lang.Text("games.let-go"), replace,
		widgets.NewButton(lang.Text("games.open"), n.To(nav.MyGames)))
}
