package newgame

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
)

const (
	boardTileHeight = 104
	moreTint        = 3
)

// boardTiles offers the first presets, and then a tile that leads to every other board and shows the one chosen there.
type boardTiles struct {
	root        *fyne.Container
	tiles       *widgets.Choice
	more        *widgets.Button
	morePicture *fyne.Container
	note        *widgets.Text
	shown       board3d.Spec
}

func newBoardTiles(chosen func(board3d.Spec), openMore func()) *boardTiles {
	b := &boardTiles{
		morePicture: container.NewStack(),
		note: widgets.NewText("", widgets.Style{
			Size: theme.Small, Lines: 1, Align: fyne.TextAlignCenter, Colour: widgets.Muted,
		}),
	}
	var tiles []*widgets.Button
	for _, p := range presets[:firstPresets] {
		tiles = append(tiles, &widgets.Button{Picture: p.picture(), Text: lang.Text(p.name), Height: boardTileHeight})
	}
	b.more = &widgets.Button{Picture: b.morePicture, Height: boardTileHeight}
	b.tiles = widgets.NewTiles(firstPresets+1, func(i int) {
		if i < firstPresets {
			chosen(presets[i].spec)
		} else {
			openMore()
		}
	}, append(tiles, b.more)...)
	row := widgets.Arrange(fyne.NewSize(0, boardTileHeight), b.placeTiles, b.tiles.Objects...)
	b.root = widgets.Column(row, b.note)
	return b
}

// placeTiles widens the last tile on a phone, as its words are the longest.
func (b *boardTiles) placeTiles(size fyne.Size) {
	const leastMoreWidth = 112
	pitch := min((size.Width+theme.Gap)/(firstPresets+1), (size.Width-leastMoreWidth)/firstPresets)
	for i, tile := range b.tiles.Buttons[:firstPresets] {
		widgets.Put(tile, float32(i)*pitch, 0, pitch-theme.Gap, size.Height)
	}
	widgets.Put(b.more, firstPresets*pitch, 0, size.Width-firstPresets*pitch, size.Height)
}

// presetIndex returns -1 for a custom board.
func presetIndex(spec board3d.Spec) int {
	return slices.IndexFunc(presets, func(p preset) bool { return p.spec == spec })
}

func (b *boardTiles) show(spec board3d.Spec) {
	if spec == b.shown {
		return
	}
	b.shown = spec
	i := presetIndex(spec)
	switch {
	case i < 0:
		b.showMore(lang.Text("new.custom"), boardview.ShapePicture(mustShape(spec)))
		b.note.SetText(words.Rules(mustShape(spec)))
	case i < firstPresets:
		b.showMore("", widgets.Badge(icon.More, moreTint))
		b.note.SetText(lang.Text(presets[i].about))
	default:
		b.showMore(lang.Text(presets[i].name), presets[i].picture())
		b.note.SetText(lang.Text(presets[i].about))
	}
	if i < 0 || i >= firstPresets {
		i = firstPresets
	}
	b.tiles.Select(i)
}

// showMore puts a board's name on the last tile, above the tile's own words, or with no name those words alone.
func (b *boardTiles) showMore(name string, picture fyne.CanvasObject) {
	more := lang.Text("new.more-boards")
	b.more.Text, b.more.Detail, b.more.Label = more, "", more
	if name != "" {
		b.more.Text, b.more.Detail, b.more.Label = name, more, words.List(more, name)
	}
	b.morePicture.Objects = []fyne.CanvasObject{picture}
	b.more.Refresh()
}

// askBoard lists the boards that have no tile, and then Custom, which begins from the current board.
func askBoard(n *nav.Navigator, current board3d.Spec, chosen func(board3d.Spec)) {
	const rowHeight = 72
	choose := func(spec board3d.Spec) {
		n.Close()
		chosen(spec)
	}
	list := widgets.Beside()
	add := func(picture fyne.CanvasObject, name, about lang.ID, isCurrent bool, tapped func()) {
		list.Add(widgets.New(&widgets.Button{
			Picture: picture, Text: lang.Text(name), Detail: lang.Text(about),
			Kind: widgets.Raised, Form: widgets.Strip, Height: rowHeight, Chosen: isCurrent, OnTapped: tapped,
		}))
	}
	for _, p := range presets[firstPresets:] {
		add(p.picture(), p.name, p.about, p.spec == current, func() { choose(p.spec) })
	}
	add(widgets.Badge(icon.Sliders, moreTint), "new.custom", "new.about-custom", presetIndex(current) < 0,
		func() { askCustom(n, current, choose) })
	n.Notice(lang.Text("new.more-boards"), list)
}
