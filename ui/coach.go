package ui

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/ui/internal/screens/analysis"
	"tictactoe3d/ui/internal/screens/lesson"
	"tictactoe3d/ui/internal/screens/play"
	"tictactoe3d/ui/internal/screens/puzzles"
	"tictactoe3d/ui/internal/screens/review"
	"tictactoe3d/ui/internal/widgets/nav"
)

// addCoached adds the screens on which the coach speaks. They share what it knows.
func (w *window) addCoached() {
	n, host := w.nav, w.host()
	_, resumed := w.store.Game()
	w.play = play.New(host, play.Needs{
		Match: w.match, Settings: w.store, Knowledge: w.knowledge, HintLimits: w.hintLimits, ValueLimits: w.valueLimits, FirstStart: !resumed,
		OnChange: w.menu.Refresh, ShowReview: w.showReview, ShowLine: w.showLine, EditPlayer: w.editPlayer,
	})
	w.puzzles = puzzles.Puzzles{Host: host, Store: w.store, Random: w.random(1), Share: w.files().Share}
	n.Routes[nav.Puzzles], n.Routes[nav.DailyPuzzle] = w.puzzles.ShowList, w.puzzles.ShowDaily
	n.Routes[nav.Lesson] = func() {
		n.Show(lesson.New(host, func(setup game.Setup) { w.startGame(setup, w.store.Settings().Names()) }))
	}

	// Home returns to the analysis as it was left.
	var free *analysis.Screen
	n.Routes[nav.Analysis] = func() {
		if free == nil {
			free = w.analysis(game.Record{Setup: game.Setup{Shape: w.shapeInSight(), First: board3d.X}}, 0, board3d.NoCell)
		}
		n.Show(free)
	}
}

func (w *window) showReview(record game.Record) {
	analyse := func(record game.Record, shown int, try board3d.Cell) { w.nav.Push(w.analysis(record, shown, try)) }
	w.nav.Push(review.New(w.host(), review.Needs{Knowledge: w.knowledge, PlayOn: w.open, ShowLine: w.showLine, Analyse: analyse}, record))
}

func (w *window) showLine(from board3d.Board, first board3d.Cell) {
	w.nav.Push(review.NewDemo(w.host(), w.knowledge, from, first))
}

func (w *window) analysis(record game.Record, shown int, try board3d.Cell) *analysis.Screen {
	return analysis.New(w.host(), analysis.Needs{
		Knowledge: w.knowledge, EstimateLimits: w.hintLimits, ValueLimits: w.valueLimits, Level: w.store.Level,
		PlayOn: w.open, ShowLine: w.showLine, Copy: func(s *analysis.Screen) { w.files().Copy(s) },
	}, record, shown, try)
}
