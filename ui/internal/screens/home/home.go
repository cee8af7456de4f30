// Package home is the home screen, which leads to everything else.
package home

import (
	"slices"

	"fyne.io/fyne/v2"

	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/game/match"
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

	startHeight  = 48 // of New Game and the lesson's button
	extrasHeight = 68
	sectionGap   = 2 * theme.Gap

	twoColumnsFrom     = 540  // the least width at which the tiles go beside the current game
	twoColumnMinHeight = 260  // below this the page scrolls
	oneColumnMinHeight = 430  // likewise
	currentGameShare   = 0.34 // of the height above the extras, in one column
)

// Screen is the home screen.
type Screen struct{ *nav.Page }

// New returns the home screen. Its largest button leads back to the current game.
func New(n *nav.Navigator, current match.Snapshot, saved Store) *Screen {
	b := body{
		current: continueButton(&current, n.To(nav.Game)),
		start:   newStartButtons(n, saved.Player()),
		tiles:   newTiles(n, saved),
		extras:  newExtras(n),
	}
	objects := slices.Concat([]fyne.CanvasObject{b.current, b.start}, b.tiles, []fyne.CanvasObject{b.extras})
	settings := widgets.New(&widgets.Button{
		Icon: icon.Sliders, Text: lang.Text("action.settings"), Kind: widgets.Flat, OnTapped: n.To(nav.Settings),
	})
	card := widgets.NewCard(lang.Text("home.title"), widgets.Flow(b.layOut, objects...), settings)
	card.Width = pageWidth
	card.Height = pageHeight
	return &Screen{n.PageOf(card)}
}

func newStartButtons(n *nav.Navigator, current store.Player) fyne.CanvasObject {
	button := func(symbol icon.Icon, text lang.ID, place nav.Place) fyne.CanvasObject {
		return widgets.New(&widgets.Button{
			Icon: symbol, Text: lang.Text(text), Height: startHeight, OnTapped: n.To(place),
		})
	}
	newGame := button(icon.Plus, "action.new-game", nav.NewGame)
	lesson := button(icon.Cube, "lesson.title", nav.Lesson)
	player := widgets.New(&widgets.Button{
		Face:     widgets.Avatar(current.Name, current.Colour),
		Label:    lang.Text("players.current", lang.With{"Name": words.Person(current.Person())}),
		Kind:     widgets.Flat,
		OnTapped: n.To(nav.Players),
	})
	return widgets.Arrange(fyne.Size{}, func(size fyne.Size) {
		width := (size.Width - size.Height - 2*theme.Gap) / 2
		widgets.Put(newGame, 0, 0, width, size.Height)
		widgets.Put(lesson, width+theme.Gap, 0, width, size.Height)
		widgets.Put(player, size.Width-size.Height, 0, size.Height, size.Height)
	}, newGame, lesson, player)
}

func newTiles(n *nav.Navigator, saved Store) []fyne.CanvasObject {
	var tiles []fyne.CanvasObject
	add := func(symbol icon.Icon, text lang.ID, detail string, place nav.Place) {
		tiles = append(tiles, widgets.New(&widgets.Button{
			Picture:  widgets.Badge(symbol, len(tiles)), // each tile takes the next tint
			Text:     lang.Text(text),
			Detail:   detail,
			Kind:     widgets.Raised,
			Form:     widgets.Tile,
			OnTapped: n.To(place),
		}))
	}
	progress := saved.Player().Puzzles
	add(icon.Star, "puzzle.daily", words.Daily(progress, "home.new-today"), nav.DailyPuzzle)
	add(icon.Bulb, "puzzle.list", puzzlesDetail(progress), nav.Puzzles)
	add(icon.Search, "analysis.title", lang.Text("home.any-position"), nav.Analysis)
	add(icon.Bars, "home.my-games", myGamesDetail(saved), nav.MyGames)
	return tiles
}

func puzzlesDetail(progress coach.Progress) string {
	if progress.Solved == 0 {
		return lang.Text("home.find-the-win")
	}
	return lang.Count("home.puzzles-solved", progress.Solved)
}

func myGamesDetail(saved Store) string {
	unfinished := len(saved.Unfinished(store.Filter{}))
	if unfinished == 0 {
		return lang.Text("home.statistics")
	}
	return lang.Count("home.unfinished", unfinished)
}

func newExtras(n *nav.Navigator) fyne.CanvasObject {
	die := widgets.NewLink(icon.Die, lang.Text("home.die"), n.To(nav.Die))
	guess := widgets.NewLink(icon.Lock, lang.Text("home.guess"), n.To(nav.Guess))
	return widgets.Labelled(lang.Text("home.extras"), widgets.Grid(2, die, guess))
}

// body lays the page out in two sections. The first is the current game above
// the start buttons, and the second is the tiles above the extras.
type body struct {
	current, start, extras fyne.CanvasObject
	tiles                  []fyne.CanvasObject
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
	gameHeight := (height-extrasHeight)*currentGameShare + startHeight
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

// placeTiles sets the four tiles two by two.
func (b body) placeTiles(at fyne.Position, size fyne.Size) {
	tilesHeight := size.Height - extrasHeight
	stepX := (size.Width + theme.Gap) / 2
	stepY := tilesHeight / 2
	for i, tile := range b.tiles {
		column, row := float32(i%2), float32(i/2)
		widgets.Put(tile, at.X+column*stepX, at.Y+row*stepY, stepX-theme.Gap, stepY-theme.Gap)
	}
	widgets.Put(b.extras, at.X, at.Y+tilesHeight, size.Width, extrasHeight)
}
