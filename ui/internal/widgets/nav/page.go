package nav

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
)

// Page is a Screen that is one card. A screen embeds it, and overrides what it needs to.
type Page struct {
	Card *widgets.Card
	nav  *Navigator
}

// NewPage returns a page with a button that leads home.
func (n *Navigator) NewPage(title string, body fyne.CanvasObject) *Page {
	return n.PageOf(widgets.NewCard(title, body, widgets.New(&widgets.Button{Icon: icon.Home, Text: lang.Text("home.home"), OnTapped: n.To(Home)})))
}

// PageOf returns a page that shows card.
func (n *Navigator) PageOf(card *widgets.Card) *Page {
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
func (p *Page) TypedKey(event *fyne.KeyEvent) { p.nav.keyInCard(p.Card, event) }

// TypedRune ignores the character.
func (p *Page) TypedRune(rune) {}
