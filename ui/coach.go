package ui

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/ui/internal/nav"
	"tictactoe3d/ui/internal/screens/demo"
	"tictactoe3d/ui/internal/screens/lesson"
	"tictactoe3d/ui/internal/screens/play"
	"tictactoe3d/ui/internal/screens/puzzles"
	"tictactoe3d/ui/internal/screens/review"
)

// addCoached adds the screens on which the coach speaks.
func (w *window) addCoached() {
	n, host := w.nav, w.host()
	w.play = play.New(host, play.Needs{
		Match: w.match, Settings: w.store, HintLimits: w.hintLimits, ValueLimits: w.valueLimits, OnChange: w.menu.Refresh, ShowReview: w.showReview,
		EditPlayer: w.editPlayer,
		ShowWin:    func(from board3d.Board, first board3d.Cell) { n.Push(demo.New(host, from, first, w.hintLimits)) },
	})
	w.puzzles = puzzles.Puzzles{Host: host, Store: w.store, Random: w.random(1)}
	n.Routes[nav.Puzzles], n.Routes[nav.DailyPuzzle] = w.puzzles.ShowList, w.puzzles.ShowDaily
	n.Routes[nav.Lesson] = func() { n.Show(lesson.New(host)) }
}

func (w *window) showReview(record game.Record) { w.nav.Push(review.New(w.host(), record, w.open)) }
