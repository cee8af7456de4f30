package store

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player"
)

// mostCellsForHard is the size of 3×3×3. On larger boards Hard is seen to scatter its marks.
const mostCellsForHard = 27

// BoardLevel is the level that a player last chose for a board.
type BoardLevel struct {
	Board board3d.Spec `json:"board"`
	Level player.Level `json:"level"`
}

// Level returns the level that the current player last chose for a board, or else one
// that plays it sensibly.
func (s *Store) Level(shape *board3d.Shape) player.Level { return s.Player().Level(shape.Spec()) }

// Level is [Store.Level] for any player.
func (p Player) Level(board board3d.Spec) player.Level {
	if i := p.levelIndex(board); i >= 0 {
		return p.Levels[i].Level
	}
	if shape, err := board3d.NewShape(board); err == nil && shape.Cells() > mostCellsForHard {
		return player.Crafty
	}
	return player.Hard
}

func (p Player) levelIndex(board board3d.Spec) int {
	return slices.IndexFunc(p.Levels, func(chosen BoardLevel) bool { return chosen.Board == board })
}

func (p *Player) setLevel(board board3d.Spec, level player.Level) {
	p.Levels = slices.Clone(p.Levels)
	if i := p.levelIndex(board); i >= 0 {
		p.Levels[i].Level = level
	} else {
		p.Levels = append(p.Levels, BoardLevel{Board: board, Level: level})
	}
}
