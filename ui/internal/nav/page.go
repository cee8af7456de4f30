package nav

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/kit"
)

// Page is a Screen that is one card. A screen embeds it, and overrides what it needs to.
type Page struct {
	Card *kit.Card
	nav  *Navigator
}

// NewPage returns a page whose first button leads home.
func (n *Navigator) NewPage(title string, body fyne.CanvasObject, buttons ...fyne.CanvasObject) *Page {
	return n.PageOf(kit.NewCard(title, body, append([]fyne.CanvasObject{kit.NewButton("Home", n.To(Home))}, buttons...)...))
}

// PageOf returns a page that shows card.
func (n *Navigator) PageOf(card *kit.Card) *Page {
	card.Top = n.MenuButtonRoom()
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
