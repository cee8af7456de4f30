package nav

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
)

// Page is a Screen that shows one card. A screen embeds it, and overrides the methods that it needs.
type Page struct {
	Card *widgets.Card
	nav  *Navigator
}

// NewPage returns a page with a Home button.
func (n *Navigator) NewPage(title string, body fyne.CanvasObject) *Page {
	home := widgets.New(&widgets.Button{Icon: icon.Home, Text: lang.Text("home.home"), OnTapped: n.To(Home)})
	return n.PageOf(widgets.NewCard(title, body, home))
}

// PageOf returns a page that shows card.
func (n *Navigator) PageOf(card *widgets.Card) *Page {
	card.Corner = n.MenuButtonRoom()
	return &Page{Card: card, nav: n}
}

// Content returns the card.
func (p *Page) Content() fyne.CanvasObject { return p.Card }

// Enter has nothing to start.
func (p *Page) Enter() {}

// Leave has nothing to stop.
func (p *Page) Leave() {}

// TypedKey moves the focus among the card's buttons, or scrolls the card.
func (p *Page) TypedKey(event *fyne.KeyEvent) { p.nav.keyInCard(p.Card, event) }

// TypedRune ignores the character.
func (p *Page) TypedRune(rune) {}
