package mygames

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
)

const (
	pictureWidth, pictureHeight = 85, 100
	rowPadding                  = 10
	widestButton                = 140
)

// gameRow shows one game, with a button to continue or review it and one to delete it.
func (s *Screen) gameRow(summary game.Summary) fyne.CanvasObject {
	who, where := words.Players(summary.Setup, summary.People), words.Board(summary.Setup.Shape)
	board := board3d.NewBoard(summary.Setup.Shape, summary.Setup.First)
	details := []string{where}
	if summary.Scoring == game.Practice {
		details = append(details, lang.Text("games.practice"))
	}
	record, err := s.needs.Store.Game(summary.ID)
	if err != nil {
		details = append(details, words.Error(err))
	} else {
		board = record.Board()
		details = append(details, s.state(record))
	}

	open := s.openButton(record, summary.Over)
	open.SetEnabled(err == nil)
	open.Label = open.Text + ": " + words.List(where, who)
	remove := widgets.New(&widgets.Button{
		Icon:     icon.Bin,
		Label:    lang.Text("games.delete") + ": " + words.List(where, who),
		Kind:     widgets.Flat,
		OnTapped: func() { s.askDelete(summary, board.Played()) },
	})
	return arrangeRow(boardview.Picture(board), who, words.List(details...), open, remove)
}

// state says when a game was last played, and how it stands.
func (s *Screen) state(record game.Record) string {
	when := lang.Current().Moment(record.When)
	switch {
	case record.Over():
		return words.List(when, words.Ending(record))
	case record.ID == s.needs.CurrentID():
		return lang.Text("games.current")
	}
	return words.List(when, lang.Count("games.moves", len(record.Moves)))
}

func (s *Screen) openButton(record game.Record, over bool) *widgets.Button {
	switch {
	case over:
		return widgets.NewButton(lang.Text("action.review"), func() { s.askReview(record) })
	case record.ID == s.needs.CurrentID():
		return widgets.NewPrimary(lang.Text("home.continue"), func() { s.needs.Continue(record) })
	}
	return widgets.NewButton(lang.Text("home.continue"), func() { s.needs.Continue(record) })
}

// arrangeRow puts the text beside the picture and above the buttons. The row grows if the text is long.
func arrangeRow(picture fyne.CanvasObject, heading, details string, open, remove *widgets.Button) fyne.CanvasObject {
	panel := widgets.NewPanel(theme.Radius)
	title := widgets.NewText(heading, widgets.Style{Size: theme.Body, Bold: true})
	text := widgets.Caption(details)
	return widgets.Flow(func(size fyne.Size) float32 {
		const left, gap = pictureWidth + 2*rowPadding, 4
		width := size.Width - left - rowPadding
		titleHeight, textHeight := widgets.HeightAt(title, width), widgets.HeightAt(text, width)
		buttonsTop := size.Height - rowPadding - theme.Finger
		panel.Resize(size)
		widgets.Put(picture, rowPadding, (size.Height-pictureHeight)/2, pictureWidth, pictureHeight)
		widgets.Put(title, left, rowPadding, width, titleHeight)
		widgets.Put(text, left, rowPadding+titleHeight, width, textHeight)
		widgets.Put(open, left, buttonsTop, min(width-theme.Finger-gap, widestButton), theme.Finger)
		widgets.Put(remove, size.Width-rowPadding-theme.Finger, buttonsTop, theme.Finger, theme.Finger)
		return max(pictureHeight, titleHeight+textHeight+gap+theme.Finger) + 2*rowPadding
	}, panel, picture, title, text, open, remove)
}

// askReview warns first if the game is a copy of one that is still being played for the
// score, as its review is then help.
func (s *Screen) askReview(record game.Record) {
	if !s.needs.Store.AtStake(record.CopyOf) {
		s.needs.Review(record)
		return
	}
	warning := widgets.Column(widgets.Paragraph(lang.Text("games.copy")))
	s.nav.Ask(lang.Text("play.unscored"), warning, lang.Text("action.review"), func() {
		s.needs.Store.MakePractice(record.CopyOf)
		s.needs.Review(record)
	})
}

func (s *Screen) askDelete(summary game.Summary, moves int) {
	warning := lang.Count("games.describe", moves, lang.With{
		"Players": words.Players(summary.Setup, summary.People),
		"Board":   words.Board(summary.Setup.Shape),
		"When":    lang.Current().Moment(summary.When),
	})
	if summary.Counts() {
		warning = words.Sentences(warning, lang.Text("games.leaves-score"))
	}
	warning = words.Sentences(warning, lang.Text("games.for-good"))
	s.nav.Confirm(lang.Text("games.ask-delete"), warning, lang.Text("games.delete"), func() {
		s.needs.Delete(summary.ID)
		s.Enter()
	})
}
