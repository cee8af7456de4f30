package boardscreen

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/theme/garden"
	"tictactoe3d/ui/internal/widgets"
)

// These are the heights of the parts round the board. None depends on what a part says, so the board stays still
// from play to result.
const (
	headerHeight     = theme.Finger
	toolbarHeight    = 50
	shortCardHeight  = 112 // under the board, on a phone
	stripCardHeight  = 156 // the same, on a screen that has a Strip
	tallCardHeight   = 224
	tallStripHeight  = 400 // in a sidebar, where a Strip can then be twice as high
	leastMovesHeight = 110
)

const narrowestSidebar = 284

// regions says where the parts of a frame go. A part that has no place has a zero box.
type regions struct {
	board, header, card, moves, toolbar box
}

// isLarge reports whether a window can afford wide gaps, and a panel behind the board.
func isLarge(window fyne.Size) bool { return min(window.Width, window.Height) >= 560 }

// isWide reports whether a window has room for a sidebar.
func isWide(window fyne.Size) bool { return window.Width > window.Height && window.Width >= 520 }

// gapIn returns the gap between the parts, and round them.
func gapIn(window fyne.Size) float32 {
	if isLarge(window) {
		return 12
	}
	return 4
}

func (f *frame) layOut(window fyne.Size) {
	gap := gapIn(window)
	r := f.divide(window)

	widgets.SetVisible(f.boardPanel, isLarge(window) && !theme.Current().Garden)
	r.board.place(f.boardPanel)
	if f.boardPanel.Visible() {
		r.board = r.board.inset(gap)
	}
	r.board.place(f.view)

	if corner := f.nav.MenuButtonRoom(); r.header.x < corner && r.header.y < corner {
		r.header.cutLeft(corner-r.header.x, 0)
	}
	f.layOutPlayers(r.header, gap)
	f.layOutTitle(r.header)

	widgets.SetVisible(f.moves.root, r.moves.width > 0)
	r.moves.place(f.moves.root)
	r.toolbar.place(f.toolbar.root)
	r.card.place(f.card.root)
	f.layOutSwap(r.board)
}

// layOutSwap fills the card, and offers the board's other view. The card leaves that out when it has more to offer,
// so the toy, which has a corner to spare, gets a button that is always there.
func (f *frame) layOutSwap(board box) {
	const width = 60
	swaps := f.swapActions()
	widgets.SetVisible(f.toGrids, f.view.ShowsToy())
	if f.view.ShowsToy() {
		swaps[0].applyTo(f.toGrids)
		corner := board.cutBottom(toolbarHeight, 0)
		corner.cutLeft(width, 0).place(f.toGrids)
		swaps = nil
	}
	f.card.show(f.shown, swaps)
}

// divide gives the board the whole window, and then cuts the other parts from it.
func (f *frame) divide(window fyne.Size) regions {
	gap := gapIn(window)
	r := regions{board: boxOf(window).inset(gap)}
	if f.showsSky(window) {
		// The header stands on the horizon, with a quarter of its height on the lawn.
		r.board.cutTop(garden.Horizon(window.Height)-0.75*headerHeight-gap, 0)
		r.header = r.board.cutTop(headerHeight, gap)
	}
	switch {
	case !isWide(window):
		f.cutColumn(&r, window)
	case f.needsWholeWidth(window):
		f.cutFooter(&r, window)
	default:
		f.cutSidebar(&r, window)
	}
	return r
}

// needsWholeWidth reports whether a wide window is too low for three grids of finger-sized squares in a stack.
// The view then sets them side by side.
func (f *frame) needsWholeWidth(window fyne.Size) bool {
	const leastHeightForStack = 9*theme.Finger + 24
	return f.nav.Touch && window.Height < leastHeightForStack && f.view.Shape().Levels() == 3 && !f.view.HasToy()
}

// lowCardHeight returns the height of the card when it shares a height with the board, on a phone. It gives up a
// little if that lets three stacked grids be played with one tap.
func (f *frame) lowCardHeight(shared float32) float32 {
	const leastCardHeight = 98
	spare := shared - (9*theme.Finger + theme.Gap)
	switch {
	case f.shown.Strip != nil:
		return stripCardHeight
	case f.view.Shape().Levels() == 3 && !theme.Current().Garden && spare >= leastCardHeight:
		return min(spare, shortCardHeight)
	}
	return shortCardHeight
}

// cutFooter puts the card under the board, and the header and the toolbar beside the card.
func (f *frame) cutFooter(r *regions, window fyne.Size) {
	gap := gapIn(window)
	r.card = r.board.cutBottom(f.lowCardHeight(r.board.height-gap), gap)
	side := r.card.cutRight(narrowestSidebar, gap)
	r.toolbar = side.cutBottom(toolbarHeight, gap)
	r.header = side.middle(headerHeight)
	f.clearMenuButton(r, gap)
}

// clearMenuButton keeps the board out of the window's top left corner, which on a touch screen has the menu button.
func (f *frame) clearMenuButton(r *regions, gap float32) {
	if corner := f.nav.MenuButtonRoom() - gap; corner > 0 && r.board.y < corner {
		r.board.cutLeft(corner, 0)
	}
}

// showsSky reports whether the garden's sky is left clear. In a small window the board needs that room, and a
// stack of levels needs it sooner than a flat board does. A stack of more than three always needs it.
func (f *frame) showsSky(window fyne.Size) bool {
	const leastHeight, leastHeightForLevels = 600, 720
	if !theme.Current().Garden || window.Height < leastHeight || f.view.Shape().Levels() > 3 {
		return false
	}
	return isLarge(window) || window.Height >= leastHeightForLevels || f.view.Shape().Levels() == 1
}

// cutSidebar puts the other parts to the right of the board.
func (f *frame) cutSidebar(r *regions, window fyne.Size) {
	const widest, share = 380, 0.28
	gap := gapIn(window)
	sidebar := r.board.cutRight(max(narrowestSidebar, min(window.Width*share, widest)), gap)
	if r.header.width == 0 {
		r.header = sidebar.cutTop(headerHeight, gap)
	}
	r.toolbar = sidebar.cutBottom(toolbarHeight, gap)
	cardHeight := float32(tallCardHeight)
	if f.shown.Strip != nil && sidebar.height >= tallStripHeight+gap+leastMovesHeight {
		cardHeight = tallStripHeight
	}
	if f.shown.Moves.exist() && sidebar.height >= cardHeight+gap+leastMovesHeight {
		r.card = sidebar.cutTop(cardHeight, gap)
		r.moves = sidebar
	} else {
		r.card = sidebar
	}
	f.clearMenuButton(r, gap)
}

// cutColumn puts the header above the board, and the other parts below it.
func (f *frame) cutColumn(r *regions, window fyne.Size) {
	const leastHeightForTallCard = 900
	gap := gapIn(window)
	if r.header.width == 0 {
		r.header = r.board.cutTop(headerHeight, gap)
	}
	r.toolbar = r.board.cutBottom(toolbarHeight, gap)
	if !isLarge(window) || window.Height < leastHeightForTallCard {
		r.card = r.board.cutBottom(f.lowCardHeight(r.board.height-gap), gap)
		return
	}
	r.card = r.board.cutBottom(tallCardHeight, gap)
	if f.shown.Moves.exist() {
		r.moves = r.card.cutRight((r.card.width-gap)/2, gap)
	}
}

// layOutPlayers puts a player at each end of the header.
func (f *frame) layOutPlayers(header box, gap float32) {
	const widest, narrowestBesideHouse = 220, 136
	width := min((header.width-min(gap, theme.Gap))/2, widest)
	onHorizon := theme.Current().Garden && header.y > theme.Finger/2
	if onHorizon {
		// The garden's house stands between the two players.
		width = min(width, max(narrowestBesideHouse, header.width/4))
	}
	for _, player := range f.players {
		widgets.SetVisible(player.Button, f.shown.Players != nil)
	}
	widgets.Put(f.players[0].Button, header.x, header.y, width, header.height)
	widgets.Put(f.players[1].Button, header.x+header.width-width, header.y, width, header.height)
}

// layOutTitle shows the title in the header, if there are no players.
func (f *frame) layOutTitle(header box) {
	widgets.SetVisible(f.title, f.shown.Players == nil)
	widgets.SetVisible(f.titlePanel, f.shown.Players == nil && theme.Current().Garden)
	indent := float32(4)
	if f.titlePanel.Visible() {
		indent = theme.Margin
		text := fyne.MeasureText(f.shown.Title, theme.Title, fyne.TextStyle{Bold: true})
		widgets.Put(f.titlePanel, header.x, header.y, min(text.Width+2*indent, header.width), header.height)
	}
	header.cutLeft(indent, 0)
	header.place(f.title)
}
