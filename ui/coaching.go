package ui

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/ui/internal/screens/lesson"
	"tictactoe3d/ui/internal/screens/review"
)

func (w *window) course() lesson.Course {
	start := func(setup game.Setup) { w.startGame(setup, setup.Solo(w.store.Player().Person())) }
	return lesson.Course{Host: w.host(), Store: w.store, StartGame: start}
}

func (w *window) showLesson() { w.course().Show() }

func (w *window) showReview(record game.Record) {
	needs := review.Needs{
		Knowledge: w.knowledge,
		PlayOn:    w.open,
		Start:     w.startGame,
		ShowLine:  w.showLine,
		Teach:     w.course().Push,
		Analyse: func(record game.Record, shown int, try board3d.Cell) {
			w.nav.Push(w.newAnalysis(record, shown, try))
		},
	}
	w.nav.Push(review.New(w.host(), needs, record))
}

func (w *window) showLine(from board3d.Board, first board3d.Cell) {
	w.nav.Push(review.NewDemo(w.host(), w.knowledge, from, first))
}
