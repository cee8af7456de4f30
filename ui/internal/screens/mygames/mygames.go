// Package mygames lists the unfinished games, the finished ones and the scores.
package mygames

import (
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/game/match"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/boardview"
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

	tab  Tab
	tabs *kit.Choice
	list *fyne.Container
}

// New returns the screen, open at tab.
func New(n *nav.Navigator, store Store, match Match, review func(game.Record), tab Tab) *Screen {
	s := &Screen{nav: n, store: store, match: match, review: review, tab: tab, list: kit.Column()}
	s.tabs = kit.NewChoice([]string{"Unfinished", "Finished", "Statistics"}, func(i int) {
		s.tab = Tab(i)
		s.Enter()
	})
	s.Page = n.NewPage("My games", kit.Column(s.tabs.Container, s.list))
	s.Card.Tall = true
	return s
}

// Enter lists what is stored now.
func (s *Screen) Enter() {
	rows := [...]func() []fyne.CanvasObject{s.unfinished, s.finished, s.statistics}[s.tab]()
	s.list.Objects = slices.Insert(rows, 0, fyne.CanvasObject(kit.Alert(words.Trouble(s.store.Trouble()))))
	s.tabs.Select(int(s.tab))
	s.Card.Refresh()
}

func (s *Screen) unfinished() (rows []fyne.CanvasObject) {
	if now := s.match.Snapshot(); now.Record.UnderWay() {
		rows = append(rows, gameRow(now.Record, now.Names, "On the board now", kit.NewPrimary("Continue", s.nav.To(nav.Game))))
	}
	for _, kept := range s.store.Kept() {
		resume := kit.NewButton("Continue", func() {
			s.match.Continue(kept.ID)
			s.nav.Go(nav.Game)
		})
		remove := kit.NewButton("Delete", func() {
			s.nav.Confirm("Delete this game?", describe(kept)+" It cannot be brought back.", "Delete", func() {
				s.match.Delete(kept.ID)
				s.Enter()
			})
		})
		rows = append(rows, gameRow(kept.Game, kept.Names, when(kept.When)+" · "+words.Count(len(kept.Game.Moves), "move"), resume, remove))
	}
	return append(rows, kit.Caption(fmt.Sprintf("When another game takes its place, an unfinished one waits here. The last %d are kept.", match.MostKept)))
}

func (s *Screen) finished() (rows []fyne.CanvasObject) {
	for _, f := range s.store.Scores().Recent {
		rows = append(rows, gameRow(f.Game, f.Names, when(f.When)+" · "+coach.Ending(f.Game), kit.NewButton("Review", func() { s.review(f.Game) })))
	}
	return append(rows, kit.Caption("The last 100 games that you finish are kept here."))
}

func when(t time.Time) string { return t.Local().Format("2 Jan 15:04") }

func describe(kept store.Kept) string {
	return fmt.Sprintf("%s on %v, %s, from %s.", words.Players(kept.Game.Setup, kept.Names), kept.Game.Setup.Shape,
		words.Count(len(kept.Game.Moves), "move"), when(kept.When))
}

func gameRow(record game.Record, names game.Names, detail string, buttons ...*kit.Button) fyne.CanvasObject {
	const side = 92
	heading := fmt.Sprintf("%v · %s%s", record.Setup.Shape, words.Players(record.Setup, names), words.If(record.Scored(), "", " · practice"))
	actions := kit.Row()
	for _, button := range buttons {
		button.Label = button.Text + ": " + heading
		actions.Add(button)
	}
	picture := boardview.Picture(record.Board())
	text := kit.Column(kit.NewText(heading, kit.Style{Size: look.Body, Bold: true, Lines: 1}), kit.NewText(detail, kit.Style{Size: look.Small, Lines: 1, Colour: kit.Muted}), actions)
	return kit.Arrange(fyne.NewSize(0, side+look.Gap), func(size fyne.Size) {
		kit.Put(picture, 0, 0, side, side)
		kit.Put(text, side+look.Gap, 0, size.Width-side-look.Gap, side)
	}, picture, text)
}

// MakeRoom runs replace, but asks first if that would push the oldest kept game out.
func MakeRoom(n *nav.Navigator, match Match, replace func()) {
	oldest := match.Snapshot().Drops
	if oldest == nil {
		replace()
		return
	}
	n.Confirm("My games is full", "To keep the game on the board, the oldest must go: "+describe(*oldest), "Let it go", replace,
		kit.NewButton("Open My games", n.To(nav.MyGames)))
}
