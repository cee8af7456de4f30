package ui

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/game/variation"
	"tictactoe3d/ui/internal/screens/analysis"
	"tictactoe3d/ui/internal/screens/review"
	"tictactoe3d/ui/internal/text/lang"
)

// showAnalysis analyses the game that is on the screen. Where there is none, it returns to the latest analysis.
func (w *window) showAnalysis() {
	top := w.nav.Top()
	reviewed, isReview := top.(*review.Screen)
	switch {
	case analysis.IsShown(top): // it is there already
	case isReview:
		w.analyse(reviewed.Record())
	case top == w.play:
		w.analyseMatch()
	case w.devices != nil && w.devices.OnScreen():
		w.analyseSharedGame()
	default:
		w.resumeAnalysis()
	}
}

// analyseMatch counts as help, as a hint does. An empty board gives nothing away that Home does not.
func (w *window) analyseMatch() {
	analyse := func() { w.analyse(w.match.Snapshot().Record) }
	if len(w.match.Snapshot().Record.Moves) == 0 {
		analyse()
	} else {
		w.play.MakePractice("action.analyse", analyse)
	}
}

// analyseSharedGame refuses until the game between two devices is over, as that is never played with help.
func (w *window) analyseSharedGame() {
	now := w.currentGame()
	if !now.Over {
		w.nav.Tell(lang.Text("analysis.not-yet"), lang.Text("analysis.about-not-yet"))
		return
	}
	w.analyse(now.Record)
}

func (w *window) analyse(record game.Record) {
	w.nav.Push(w.newAnalysis(record, len(record.Moves), board3d.NoCell))
}

// resumeAnalysis shows the latest analysis as it was left, or begins one on an empty board.
func (w *window) resumeAnalysis() {
	if kept := w.store.Analyses(); len(kept) > 0 {
		w.nav.Show(w.analysisScreen(kept[0], board3d.NoCell))
		return
	}
	empty := game.Record{Setup: game.Setup{Shape: w.shownShape(), First: board3d.X}}
	w.nav.Show(w.newAnalysis(empty, 0, board3d.NoCell))
}

// openAnalysis shows an analysis that came in a link.
func (w *window) openAnalysis(tree variation.Tree) {
	w.nav.Show(w.analysisScreen(analysis.OfLink(w.store, tree), board3d.NoCell))
}

// newAnalysis returns the analysis of a game after shown moves. Unless try is NoCell, it is played next.
func (w *window) newAnalysis(record game.Record, shown int, try board3d.Cell) *analysis.Screen {
	kept := analysis.Of(w.store, record)
	kept.Tree = kept.Tree.GoTo(shown)
	return w.analysisScreen(kept, try)
}

func (w *window) analysisScreen(kept store.Analysis, try board3d.Cell) *analysis.Screen {
	needs := analysis.Needs{
		Store:          w.store,
		Knowledge:      w.knowledge,
		EstimateLimits: w.hintLimits,
		ValueLimits:    w.valueLimits,
		PlayOn:         w.open,
		ShowLine:       w.showLine,
		Copy:           func(s *analysis.Screen) { w.files().Copy(s) },
	}
	return analysis.New(w.host(), needs, kept, try)
}
