package analysis

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/puzzle"
	"tictactoe3d/game/store"
	"tictactoe3d/game/variation"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
)

// listVariations lets the player go to any line, or delete a variation.
func (s *Screen) listVariations() {
	list := widgets.Column()
	if record := s.kept.Tree.Record(variation.GameLine); len(record.Moves) > 0 {
		name := lang.Text("analysis.game-line")
		if record.Given == len(record.Moves) {
			name = lang.Text("analysis.set-up-line")
		}
		list.Add(s.lineButton(variation.GameLine, name, ""))
	}
	for line := 1; line <= s.kept.Tree.Variations(); line++ {
		button := s.lineButton(line, variationName(line), s.firstOwnMove(line))
		list.Add(s.deletable(button, func() { s.show(s.kept.Tree.Delete(line)) }))
	}
	list.Add(widgets.Paragraph(lang.Text("analysis.about-variations")))
	s.Nav.Notice(lang.Text("analysis.variations"), list)
}

func (s *Screen) lineButton(line int, name, detail string) *widgets.Button {
	button := s.boardButton(s.kept.Tree.Record(line).Board(), name, detail, func() { s.show(s.kept.Tree.Follow(line)) })
	button.Chosen = line == s.kept.Tree.Line()
	return button
}

func variationName(line int) string {
	return lang.Text("analysis.variation", lang.With{"Number": lang.Number(line)})
}

// firstOwnMove names the move with which a variation leaves the earlier lines.
func (s *Screen) firstOwnMove(line int) string {
	_, shared := s.kept.Tree.Branch(line)
	record := s.kept.Tree.Record(line)
	return lang.Text("analysis.branch", lang.With{
		"Move":   lang.Number(shared + 1),
		"Square": words.ShortMove(record.Setup.Shape, record.Moves[shared]),
	})
}

// listEarlier lets the player return to another analysis, or delete it.
func (s *Screen) listEarlier() {
	isShown := func(other store.Analysis) bool { return other.ID == s.kept.ID }
	list := widgets.Column()
	for _, other := range slices.DeleteFunc(s.needs.Store.Analyses(), isShown) {
		board := other.Tree.Position().Board()
		detail := lang.Text("analysis.set-up-line")
		if other.Tree.Variations() > 0 {
			detail = lang.Count("analysis.count", other.Tree.Variations())
		}
		button := s.boardButton(board, words.Board(board.Shape()), detail, func() { s.open(other) })
		list.Add(s.deletable(button, func() { s.needs.Store.DeleteAnalysis(other.ID) }))
	}
	list.Add(widgets.Paragraph(lang.Text("analysis.about-earlier")))
	s.Nav.Notice(lang.Text("analysis.earlier"), list)
}

// listBoards offers the boards that have tiles in New Game. Any other board can be
// analysed from a game that was played on it.
func (s *Screen) listBoards() {
	shapes := []*board3d.Shape{board3d.Flat()}
	for _, track := range puzzle.Tracks() {
		shapes = append(shapes, track.Shape)
	}
	list := widgets.Beside()
	for _, shape := range shapes {
		empty := game.Record{Setup: game.Setup{Shape: shape, First: board3d.X}}
		list.Add(s.boardButton(empty.Board(), words.Board(shape), "", func() { s.open(Of(s.needs.Store, empty)) }))
	}
	s.Nav.Notice(lang.Text("analysis.board"), list)
}

// boardButton returns a button with a picture of a position, which closes its dialog.
func (s *Screen) boardButton(board board3d.Board, name, detail string, choose func()) *widgets.Button {
	const height = 60
	return widgets.New(&widgets.Button{
		Picture:  boardview.Picture(board),
		Text:     name,
		Detail:   detail,
		Form:     widgets.Strip,
		Height:   height,
		OnTapped: s.Nav.CloseThen(choose),
	})
}

// deletable puts a bin beside a button. The bin asks before it deletes.
func (s *Screen) deletable(button *widgets.Button, remove func()) fyne.CanvasObject {
	name := lang.With{"Name": button.Text}
	ask := func() {
		title, text := lang.Text("analysis.delete-named", name), lang.Text("analysis.about-delete")
		s.Nav.Confirm(title, text, lang.Text("analysis.delete"), s.Nav.CloseThen(remove))
	}
	bin := widgets.New(&widgets.Button{Icon: icon.Bin, Label: lang.Text("analysis.delete-named", name), OnTapped: ask})
	return container.NewBorder(nil, nil, nil, bin, button)
}
