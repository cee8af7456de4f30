package analysis

import (
	"cmp"

	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/game/variation"
	"tictactoe3d/ui/internal/widgets/nav"
)

// Of returns the analysis of a game at its last position, with any variations that were made of it before.
func Of(saved *store.Store, record game.Record) store.Analysis {
	for _, kept := range saved.Analyses() {
		if kept.ID == record.ID && kept.Tree.Fits(record) {
			kept.Tree = kept.Tree.WithGame(record)
			return kept
		}
	}
	return store.Analysis{ID: cmp.Or(record.ID, game.NewID()), Tree: variation.New(record)}
}

// OfLink returns the analysis that a link carries. Opening a link twice keeps it once.
func OfLink(saved *store.Store, tree variation.Tree) store.Analysis {
	for _, kept := range saved.Analyses() {
		if kept.Tree.Follow(variation.GameLine).String() == tree.Follow(variation.GameLine).String() {
			kept.Tree = tree
			return kept
		}
	}
	return store.Analysis{ID: game.NewID(), Tree: tree}
}

// IsShown reports whether top is the analysis board or its editor.
func IsShown(top nav.Screen) bool {
	switch top.(type) {
	case *Screen, *editor:
		return true
	}
	return false
}
