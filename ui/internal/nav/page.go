package nav

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/icon"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/lang"
)

// Page is a Screen that is one card. A screen embeds it, and overrides what it needs to.
type Page struct {
	Card *kit.Card
	nav  *Navigator
}

// NewPage returns a page with a button that leads home.
func (n *Navigator) NewPage(title string, body fyne.CanvasObject) *Page {
	return n.PageOf(kit.NewCard(title, body, kit.New(&kit.Button{Icon: icon.Home, Text: lang.Text("home.home"), OnTapped: n.To(Home)})))
}

// PageOf returns a page that shows card.
func (n *Navigator) PageOf(card *kit.Card) *Page {
	card.Corner = n.MenuButtonRoom()
	return &Page{card, n}
}

// Content returns the card.
func (p *Page) Content() fyne.CanvasObject { return p.Card }

// Enter has nothing to start.
func (p *Page) Enter() {}

// Leave has nothing to stop.
func (p *Page) Leave() {}

// TypedKey moves among the card's buttons.
func (p *Page) TypedKey(event *fyne.KeyEvent) { p.nav.moveFocus(p.Card, event) }

// TypedRune ignores the character.
func (p *Page) TypedRune(rune) {}
