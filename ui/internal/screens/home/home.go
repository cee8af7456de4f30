// Package home is the home screen, which leads to everything else.
package home

import (
	"slices"

	"fyne.io/fyne/v2"

	"tictactoe3d/game"
	"tictactoe3d/game/match"
	"tictactoe3d/game/puzzle"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
)

// Store supplies the current player, and the counts that the tiles show.
type Store interface {
	Unfinished(store.Filter) []game.Summary
	Player() store.Player
}

const (
	pageWidth, pageHeight = 1000, 920 // the largest that the page grows

	startHeight = 48 // of New Game and the buttons beside it
	sectionGap  = 2 * theme.Gap

	twoColumnsFrom     = 540 // the least width at which the tiles go beside the current game
	twoColumnMinHeight = 260 // below this the page scrolls
	oneColumnMinHeight = 470 // likewise
	currentGameShare   = 0.3 // of the height, in one column
)

// Screen is the home screen.
type Screen struct{ *nav.Page }

// New returns the home screen. Its largest button plays: it leads back to the current game, or on to its rematch.
func New(n *nav.Navigator, current match.Snapshot, saved Store) *Screen {
	play := nav.Game
	if current.Over {
		play = nav.Rematch
	}
	b := body{
		current: continueButton(&current, n.To(play)),
		start:   newStartButtons(n, saved.Player(), current.Over),
		tiles:   newTiles(n, saved),
	}
	objects := slices.Concat([]fyne.CanvasObject{b.current, b.start}, b.tiles)
	settings := widgets.New(&widgets.Button{
		Icon: icon.Sliders, Text: lang.Text("action.settings"), Kind: widgets.Flat, OnTapped: n.To(nav.Settings),
	})
	card := widgets.NewCard(lang.Text("home.title"), widgets.Flow(b.layOut, objects...), settings)
	card.Width = pageWidth
	card.Height = pageHeight
	return &Screen{n.PageOf(card)}
}

func newStartButtons(n *nav.Navigator, current store.Player, gameIsOver bool) fyne.CanvasObject {
	button := func(symbol icon.Icon, text lang.ID, place nav.Place) fyne.CanvasObject {
		return widgets.New(&widgets.Button{
			Icon: symbol, Text: lang.Text(text), Height: startHeight, OnTapped: n.To(place),
		})
	}
	games := widgets.Row(button(icon.Plus, "action.new-game", nav.NewGame))
	if gameIsOver { // a phone has no room for two icons
		games = widgets.Grid(2, button(nil, "action.new-game", nav.NewGame), button(nil, "home.last-game", nav.Game))
	}
	player := widgets.New(&widgets.Button{
		Face:     widgets.Avatar(current.Name, current.Colour),
		Label:    lang.Text("players.current", lang.With{"Name": words.Person(current.Person())}),
		Kind:     widgets.Flat,
		OnTapped: n.To(nav.Players),
	})
	return widgets.Arrange(fyne.Size{}, func(size fyne.Size) {
		widgets.Put(games, 0, 0, size.Width-size.Height-theme.Gap, size.Height)
		widgets.Put(player, size.Width-size.Height, 0, size.Height, size.Height)
	}, games, player)
}

func newTiles(n *nav.Navigator, saved Store) []fyne.CanvasObject {
	var tiles []fyne.CanvasObject
	add := func(symbol icon.Icon, text lang.ID, detail string, tapped func()) {
		tint := len(tiles) % len(theme.Current().Levels) // each tile takes the next
		tiles = append(tiles, widgets.New(&widgets.Button{
			Picture:  widgets.Badge(symbol, tint),
			Text:     lang.Text(text),
			Detail:   detail,
			Kind:     widgets.Raised,
			Form:     widgets.Tile,
			OnTapped: tapped,
		}))
	}
	progress := saved.Player().Puzzles
	add(icon.Star, "puzzle.daily", words.Daily(progress, "home.new-today"), n.To(nav.DailyPuzzle))
	add(icon.Bulb, "puzzle.list", puzzlesDetail(progress), n.To(nav.Puzzles))
	add(icon.Cube, "lesson.title", words.Lessons(saved.Player().Lessons), n.To(nav.Lesson))
	add(icon.List, "home.my-games", myGamesDetail(saved), n.To(nav.MyGames))
	add(icon.Bars, "progress.title", "", n.To(nav.Progress))
	add(icon.Search, "analysis.title", "", n.To(nav.Analysis))
	add(icon.Die, "home.extras", "", func() { openExtras(n) })
	return tiles
}

func puzzlesDetail(progress puzzle.Progress) string {
	if progress.Solved == 0 {
		return lang.Text("home.find-the-win")
	}
	return lang.Count("home.puzzles-solved", progress.Solved)
}

func myGamesDetail(saved Store) string {
	unfinished := len(saved.Unfinished(store.Filter{}))
	if unfinished == 0 {
		return lang.Text("games.all-kept")
	}
	return lang.Count("home.unfinished", unfinished)
}

// body lays the page out in two sections. The first is the current game above
// the start buttons, and the second is the tiles.
type body struct {
	current, start fyne.CanvasObject
	tiles          []fyne.CanvasObject
}

// layOut puts the second section beside the first in a wide window, and
// otherwise below it. It returns the least height that the page needs.
func (b body) layOut(size fyne.Size) float32 {
	if size.Width >= twoColumnsFrom && size.Width > size.Height {
		column := fyne.NewSize((size.Width-sectionGap)/2, max(size.Height, twoColumnMinHeight))
		b.placeGame(column)
		b.placeTiles(fyne.NewPos(column.Width+sectionGap, 0), column)
		return twoColumnMinHeight
	}
	height := max(size.Height, oneColumnMinHeight)
	gameHeight := height*currentGameShare + startHeight
	tilesTop := gameHeight + sectionGap
	b.placeGame(fyne.NewSize(size.Width, gameHeight))
	b.placeTiles(fyne.NewPos(0, tilesTop), fyne.NewSize(size.Width, height-tilesTop))
	return oneColumnMinHeight
}

func (b body) placeGame(size fyne.Size) {
	startTop := size.Height - startHeight
	widgets.Put(b.current, 0, 0, size.Width, startTop-theme.Gap)
	widgets.Put(b.start, 0, startTop, size.Width, startHeight)
}

// placeTiles sets the tiles in three rows. The last has three, which are too narrow for a second line of text.
func (b body) placeTiles(at fyne.Position, size fyne.Size) {
	rows := [][]fyne.CanvasObject{b.tiles[:2], b.tiles[2:4], b.tiles[4:]}
	stepY := (size.Height + theme.Gap) / float32(len(rows))
	for y, row := range rows {
		stepX := (size.Width + theme.Gap) / float32(len(row))
		for x, tile := range row {
			widgets.Put(tile, at.X+float32(x)*stepX, at.Y+float32(y)*stepY, stepX-theme.Gap, stepY-theme.Gap)
		}
	}
}
