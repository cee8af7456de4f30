// Package home lists what there is to do.
package home

import (
	"image/color"

	"fyne.io/fyne/v2"

	"tictactoe3d/game/coach"
	"tictactoe3d/game/match"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
)

// Store is what the tiles report on.
type Store interface {
	Kept() []store.Kept
	Puzzles() coach.Progress
}

// New returns the home screen, which leads back to the game in now.
func New(n *nav.Navigator, now match.Snapshot, saved Store) nav.Screen {
	tile := func(symbol icon.Icon, colour int, text, detail string, place nav.Place) fyne.CanvasObject {
		return widgets.New(&widgets.Button{Picture: widgets.Badge(symbol, colour), Text: text, Detail: detail, Kind: widgets.Raised, Form: widgets.Tile, OnTapped: n.To(place)})
	}
	progress, unfinished := saved.Puzzles(), len(saved.Kept())
	if now.Record.UnderWay() {
		unfinished++
	}
	solved := words.If(progress.Solved > 0, lang.Count("home.puzzles-solved", progress.Solved), lang.Text("home.find-the-win"))
	tiles := []fyne.CanvasObject{
		tile(icon.Star, 0, lang.Text("puzzle.daily"), words.Daily(progress, "home.new-today"), nav.DailyPuzzle),
		tile(icon.Bulb, 1, lang.Text("puzzle.list"), solved, nav.Puzzles),
		tile(icon.Search, 2, lang.Text("analysis.title"), lang.Text("home.any-position"), nav.Analysis),
		tile(icon.Bars, 3, lang.Text("home.my-games"), words.If(unfinished > 0, lang.Count("home.unfinished", unfinished), lang.Text("home.statistics")), nav.MyGames),
	}
	resume := continueCard(&now, n.To(nav.Game))
	begin := widgets.Grid(2, widgets.New(&widgets.Button{Icon: icon.Plus, Text: lang.Text("action.new-game"), OnTapped: n.To(nav.NewGame), Height: 48}),
		widgets.New(&widgets.Button{Icon: icon.Cube, Text: lang.Text("lesson.title"), OnTapped: n.To(nav.Lesson), Height: 48}))
	extras := widgets.Labelled(lang.Text("home.extras"),
		widgets.Grid(2, widgets.NewLink(icon.Die, lang.Text("home.die"), n.To(nav.Die)), widgets.NewLink(icon.Lock, lang.Text("home.guess"), n.To(nav.Guess))))

	const gap, buttonHeight, extrasHeight, leastWide, leastTall = theme.Gap, 48, 68, 260, 430
	card := widgets.NewCard(lang.Text("home.title"), widgets.Flow(func(size fyne.Size) float32 {
		// The game comes first, and the rest beside it or below it.
		wide, width, x, y, least := size.Width >= 540 && size.Width > size.Height, size.Width, float32(0), float32(0), float32(leastTall)
		height := max(size.Height, least)
		game := (height-extrasHeight)*0.34 + buttonHeight
		if y = game + 2*gap; wide {
			width, least, height = size.Width/2-gap, leastWide, max(size.Height, leastWide)
			x, y, game = width+2*gap, 0, height
		}
		widgets.Put(resume, 0, 0, width, game-buttonHeight-gap)
		widgets.Put(begin, 0, game-buttonHeight, width, buttonHeight)
		across, down := (width+gap)/2, (height-y-extrasHeight)/2
		for i, tile := range tiles {
			widgets.Put(tile, x+float32(i%2)*across, y+float32(i/2)*down, across-gap, down-gap)
		}
		widgets.Put(extras, x, height-extrasHeight, width, extrasHeight)
		return least
	}, append([]fyne.CanvasObject{resume, begin}, append(tiles, extras)...)...), widgets.New(&widgets.Button{Icon: icon.Sliders, Text: lang.Text("action.settings"), Kind: widgets.Flat, OnTapped: n.To(nav.Settings)}))
	card.Width, card.Height = 1000, 920
	return n.PageOf(card)
}

func continueCard(now *match.Snapshot, resume func()) fyne.CanvasObject {
	heading, state := lang.Text("home.continue"), lang.Text(words.If(now.Thinking, "home.cpu-to-move", "game.your-move"))
	switch setup := now.Record.Setup; {
	case now.Over:
		heading, state = lang.Text("home.last-game"), words.Ending(now.Record)
	case now.Board.Played() == 0:
		heading, state = lang.Text("home.play"), words.Capitalised(words.Goal(setup.Shape))
	case setup.TwoPeople():
		state = lang.Text("game.to-move", lang.With{"Name": now.Board.Turn().String()})
	}
	onAccent := func(p *theme.Palette) color.NRGBA { return p.OnAccent }
	title := widgets.NewText(heading, widgets.Style{Size: theme.Display, Bold: true, Lines: 1, Colour: onAccent})
	detail := widgets.NewText(words.List(words.Board(now.Board.Shape()), words.Players(now.Record.Setup, now.Names))+"\n"+state,
		widgets.Style{Size: theme.Body, Lines: widgets.Fitting, Colour: onAccent})
	panel, picture := widgets.NewPanel(theme.Radius-4), boardview.Picture(now.Board)
	return widgets.New(&widgets.Button{Label: heading, Kind: widgets.Primary, Form: widgets.Tile, OnTapped: resume, Face: widgets.Arrange(fyne.Size{}, func(size fyne.Size) {
		const margin, words = 12, 104
		side := min(size.Height-2*margin, size.Width*0.4)
		x, y, width, height, room := size.Width-margin-side, float32(margin), side, size.Height-2*margin, size.Width-side-2*margin-theme.Margin
		top := (size.Height - min(words, height)) / 2
		if size.Height > 280 && size.Width < 1.5*size.Height { // the picture goes under the words
			x, y, width, height, room, top = margin, words+margin, size.Width-2*margin, size.Height-words-2*margin, size.Width-2*theme.Margin, margin
		}
		widgets.Put(title, theme.Margin+2, top, room, 38)
		widgets.Put(detail, theme.Margin+2, top+38, room, min(words, size.Height-2*margin)-38-theme.Gap)
		widgets.Put(panel, x, y, width, height)
		widgets.Put(picture, x+theme.Gap, y+theme.Gap, width-2*theme.Gap, height-2*theme.Gap)
	}, title, detail, panel, picture)})
}
