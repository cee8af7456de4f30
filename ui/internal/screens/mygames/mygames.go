// Package mygames lists the unfinished games, the finished ones and the scores.
package mygames

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/game"
	"tictactoe3d/game/match"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/boardview"
	"tictactoe3d/ui/internal/icon"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/look"
	"tictactoe3d/ui/internal/nav"
	"tictactoe3d/ui/internal/words"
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
	tabs       *kit.Choice
	list, foot *fyne.Container
}

// New returns the screen, open at tab.
func New(n *nav.Navigator, store Store, match Match, review func(game.Record), tab Tab) *Screen {
	s := &Screen{nav: n, store: store, match: match, review: review, tab: tab, list: kit.Beside(), foot: kit.Column()}
	s.tabs = kit.NewChoice(func(i int) {
		s.tab = Tab(i)
		s.Enter()
	}, "Unfinished", "Finished", "Statistics")
	s.Page = n.NewPage("My games", kit.Column(s.tabs.Container, s.list, s.foot))
	s.Card.Width, s.Card.Height = 760, 900
	return s
}

// Enter lists what is stored now.
func (s *Screen) Enter() {
	rows, foot := [...]func() ([]fyne.CanvasObject, fyne.CanvasObject){s.unfinished, s.finished, s.statistics}[s.tab]()
	s.list.Objects, s.foot.Objects = rows, []fyne.CanvasObject{kit.Alert(words.Trouble(s.store.Trouble())), foot}
	s.tabs.Select(int(s.tab))
	s.Card.Refresh()
}

func (s *Screen) unfinished() (rows []fyne.CanvasObject, foot fyne.CanvasObject) {
	if now := s.match.Snapshot(); now.Record.UnderWay() {
		rows = append(rows, gameRow(now.Record, now.Names, "on the board now", kit.NewPrimary("Continue", s.nav.To(nav.Game)), nil))
	}
	for _, kept := range s.store.Kept() {
		resume := kit.NewButton("Continue", func() {
			s.match.Continue(kept.ID)
			s.nav.Go(nav.Game)
		})
		remove := kit.New(&kit.Button{Icon: icon.Bin, Label: "Delete", Kind: kit.Flat, OnTapped: func() {
			s.nav.Confirm("Delete this game?", describe(kept)+" It cannot be brought back.", "Delete", func() {
				s.match.Delete(kept.ID)
				s.Enter()
			})
		}})
		rows = append(rows, gameRow(kept.Game, kept.Names, when(kept.When)+" · "+words.Count(len(kept.Game.Moves), "move"), resume, remove))
	}
	return rows, kit.Caption(fmt.Sprintf("When another game takes its place, an unfinished one waits here. The last %d are kept.", match.MostKept))
}

func (s *Screen) finished() (rows []fyne.CanvasObject, foot fyne.CanvasObject) {
	for _, f := range s.store.Scores().Recent {
		rows = append(rows, gameRow(f.Game, f.Names, when(f.When)+" · "+words.Ending(f.Game), kit.NewButton("Review", func() { s.askReview(f.Game) }), nil))
	}
	return rows, kit.Caption("The last 100 games that you finish are kept here.")
}

func (s *Screen) askReview(record game.Record) {
	if !s.match.StakesIn(record) {
		s.review(record)
		return
	}
	text := "This is a copy of a game that is not finished. With help that becomes a practice game, which the score leaves out."
	s.nav.Ask("Play on without scoring?", kit.Column(kit.Paragraph(text)), "Review", func() {
		s.match.UseHelpOn(record)
		s.review(record)
	})
}

func when(t time.Time) string { return t.Local().Format("2 Jan 15:04") }

func describe(kept store.Kept) string {
	return fmt.Sprintf("%s on %v, %s, from %s.", words.Players(kept.Game.Setup, kept.Names), kept.Game.Setup.Shape,
		words.Count(len(kept.Game.Moves), "move"), when(kept.When))
}

// gameRow takes a main button, and a small one that may be nil.
func gameRow(record game.Record, names game.Names, detail string, main, small *kit.Button) fyne.CanvasObject {
	const side, padding = 100, 10
	heading := fmt.Sprintf("%v · %s", record.Setup.Shape, words.Players(record.Setup, names))
	panel, picture := kit.NewPanel(look.Radius), boardview.Picture(record.Board())
	title := kit.NewText(words.Players(record.Setup, names), kit.Style{Size: look.Body, Bold: true, Lines: 1})
	text := kit.NewText(record.Setup.Shape.String()+words.If(record.Scored(), " · ", " · practice · ")+detail, kit.Style{Size: look.Small, Lines: kit.Fitting, Colour: kit.Muted})
	parts := []fyne.CanvasObject{panel, picture, title, text, main}
	if main.Label = main.Text + ": " + heading; small != nil {
		small.Label, parts = small.Label+": "+heading, append(parts, small)
	}
	return kit.Arrange(fyne.NewSize(0, side+2*padding), func(size fyne.Size) {
		left, bottom := float32(0.85*side+2*padding), size.Height-padding-look.Finger
		width := size.Width - left - padding
		panel.Resize(size)
		kit.Put(picture, padding, padding, 0.85*side, side)
		kit.Put(title, left, padding-2, width, 20)
		kit.Put(text, left, padding+18, width, bottom-padding-20)
		kit.Put(main, left, bottom, min(width-look.Finger-4, 140), look.Finger)
		if small != nil {
			kit.Put(small, size.Width-padding-look.Finger, bottom, look.Finger, look.Finger)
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
	n.Confirm("My games is full", "To keep the game on the board, the oldest must go: "+describe(*oldest), "Let it go", replace,
		kit.NewButton("Open My games", n.To(nav.MyGames)))
}
