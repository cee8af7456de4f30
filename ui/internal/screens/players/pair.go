package players

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
)

// ChoosePair asks who plays X and who O, and calls chosen unless the people cancel. A game
// that is over keeps its players, so the question is then about the next one.
func (d Dialogs) ChoosePair(pair game.People, over bool, chosen func(game.People)) {
	title := lang.Text("players.who")
	if over {
		title = lang.Text("players.who-next")
	}
	row := d.PairRow(pair, func(changed game.People) { pair = changed })
	body := widgets.Column(row, widgets.Caption(lang.Text("players.about-pair")))
	d.Nav.Ask(title, body, lang.Text("action.save"), func() { chosen(pair) })
}

// pairRow is a button for each of two people, and between them one that swaps their sides.
type pairRow struct {
	dialogs Dialogs
	pair    game.People
	chosen  func(game.People)
	x, o    *sideButton
}

// PairRow returns the buttons that choose two people. It calls chosen at once, as
// pair may hold a player who has been renamed or deleted, and then after each change.
func (d Dialogs) PairRow(pair game.People, chosen func(game.People)) fyne.CanvasObject {
	r := &pairRow{dialogs: d, chosen: chosen}
	r.x = newSideButton(board3d.X, r.choose)
	r.o = newSideButton(board3d.O, r.choose)
	swap := widgets.New(&widgets.Button{
		Icon:     icon.Swap,
		Label:    lang.Text("players.swap"),
		Kind:     widgets.Flat,
		OnTapped: func() { r.set(r.pair.Swapped()) },
	})
	root := widgets.Arrange(fyne.NewSize(0, sideHeight), func(size fyne.Size) {
		width := (size.Width - theme.Finger) / 2
		widgets.Put(r.x.Button, 0, 0, width, size.Height)
		widgets.Put(swap, width, (size.Height-theme.Finger)/2, theme.Finger, theme.Finger)
		widgets.Put(r.o.Button, width+theme.Finger, 0, width, size.Height)
	}, r.x.Button, swap, r.o.Button)
	r.set(d.Store.WithoutDeleted(pair))
	return root
}

func (r *pairRow) choose(mark board3d.Square) {
	r.dialogs.openList(list{
		title:      lang.Text("players.who-plays", words.Mark(mark)),
		current:    func() game.Person { return r.pair.Of(mark) },
		allowGuest: true,
		choose: func(person game.Person) {
			if r.pair.MarkOf(person.PlayerID) == mark.Other() { // nobody plays both sides
				r.set(r.pair.Swapped())
			} else {
				r.set(r.pair.With(mark, person))
			}
		},
		changed: func() { r.set(r.dialogs.Store.WithoutDeleted(r.pair)) },
	})
}

func (r *pairRow) set(pair game.People) {
	r.pair = pair
	r.x.show(pair.X, r.dialogs.colourOf(pair.X))
	r.o.show(pair.O, r.dialogs.colourOf(pair.O))
	r.chosen(pair)
}

func (d Dialogs) colourOf(person game.Person) int {
	for _, p := range d.Store.Players() {
		if p.ID == person.PlayerID {
			return p.Colour
		}
	}
	return widgets.GuestColour
}
