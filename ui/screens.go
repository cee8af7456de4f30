package ui

import (
	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/screens/help"
	"tictactoe3d/ui/internal/screens/home"
	"tictactoe3d/ui/internal/screens/mygames"
	"tictactoe3d/ui/internal/screens/newgame"
	"tictactoe3d/ui/internal/screens/play"
	"tictactoe3d/ui/internal/screens/progress"
	"tictactoe3d/ui/internal/screens/puzzles"
	"tictactoe3d/ui/internal/screens/settings"
	"tictactoe3d/ui/internal/screens/sidegames"
	"tictactoe3d/ui/internal/widgets/nav"
)

// addScreens makes the screens that last, and tells the navigator how to reach every place.
func (w *window) addScreens() {
	_, hasPlayed := w.store.CurrentGame()
	w.play = play.New(w.host(), play.Needs{
		Match:       w.match,
		Settings:    w.store,
		Knowledge:   w.knowledge,
		HintLimits:  w.hintLimits,
		ValueLimits: w.valueLimits,
		ShowReview:  w.showReview,
		ShowLine:    w.showLine,
		EditPlayer:  w.editPlayer,
		OnChange:    w.menu.Refresh,
		FirstStart:  !hasPlayed,
	})
	w.puzzles = puzzles.Puzzles{Host: w.host(), Store: w.store, Random: w.random(puzzleStream), Share: w.files().Share}
	dieGame := sidegames.NewDie(w.nav, w.queue.Worker(), w.random(dieStream), w.prefs.Play)
	guessGame := sidegames.NewGuess(w.nav, w.random(guessStream), w.prefs.Play)

	w.nav.Routes = map[nav.Place]func(){
		nav.Game:        w.showGame,
		nav.Rematch:     w.showRematch,
		nav.NewGame:     func() { newgame.Open(w.nav, w.store, w.players(), w.startGame, w.devices) },
		nav.Home:        w.showHome,
		nav.Puzzles:     w.puzzles.ShowList,
		nav.DailyPuzzle: w.puzzles.ShowDaily,
		nav.Lesson:      w.showLesson,
		nav.Analysis:    w.showAnalysis,
		nav.MyGames:     w.showMyGames,
		nav.Progress:    w.showProgress,
		nav.Die:         func() { w.showSideGame(dieGame) },
		nav.Guess:       func() { w.showSideGame(guessGame) },
		nav.Help:        func() { help.Open(w.nav, w.shownShape()) },
		nav.Players:     w.choosePlayers,
		nav.Settings:    func() { settings.Open(w.nav, w.prefs) },
		nav.Language:    func() { settings.OpenLanguages(w.nav, w.prefs) },
		nav.Menu:        w.openEscapeMenu,
		nav.Exit:        w.leaveApp,
	}
}

func (w *window) host() boardscreen.Host {
	return boardscreen.Host{Nav: w.nav, Queue: w.queue, Prefs: w.prefs, More: w.moreItems}
}

// shownShape returns the board that is on the screen, or else the match's.
func (w *window) shownShape() *board3d.Shape {
	if screen, ok := w.nav.Top().(interface{ Shape() *board3d.Shape }); ok {
		return screen.Shape()
	}
	return w.match.Snapshot().Record.Setup.Shape
}

func (w *window) showHome() {
	w.nav.Show(home.New(w.nav, w.currentGame(), w.store))
	w.protectSavedData()
}

func (w *window) showMyGames() {
	needs := mygames.Needs{
		Store:     w.store,
		CurrentID: func() string { return w.currentGame().Record.ID },
		Continue:  w.continueGame,
		Delete:    w.match.Delete,
		Review:    w.showReview,
		Export:    w.exportBackup,
		Import:    w.importBackup,
	}
	w.nav.Show(mygames.New(w.nav, needs, mygames.Unfinished))
}

func (w *window) showProgress() {
	w.nav.Show(progress.New(w.nav, w.store, w.currentGame().Record.Setup.Shape, w.startGame))
}

// sideGame keeps its state while it is hidden, and so may have missed a change of language.
type sideGame interface {
	nav.Screen
	Reword()
}

func (w *window) showSideGame(screen sideGame) {
	screen.Reword()
	w.nav.Show(screen)
}
