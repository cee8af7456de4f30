package ui

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/ui/internal/screens/analysis"
)

// showAnalysis returns to the analysis as it was left, or begins one on an empty board.
func (w *window) showAnalysis() {
	if w.analysis == nil {
		empty := game.Record{Setup: game.Setup{Shape: w.shownShape(), First: board3d.X}}
		w.analysis = w.newAnalysis(empty, 0, board3d.NoCell)
	}
	w.nav.Show(w.analysis)
}

func (w *window) newAnalysis(record game.Record, shown int, try board3d.Cell) *analysis.Screen {
	needs := analysis.Needs{
		Knowledge:      w.knowledge,
		EstimateLimits: w.hintLimits,
		ValueLimits:    w.valueLimits,
		Level:          w.store.Level,
		PlayOn:         w.open,
		ShowLine:       w.showLine,
		Copy:           func(s *analysis.Screen) { w.files().Copy(s) },
	}
	return analysis.New(w.host(), needs, record, shown, try)
}
