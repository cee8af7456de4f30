package store

import (
	"encoding/json"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/player"
)

// mostCellsForHard is the size of 3×3×3. On more, Hard is seen to scatter its marks.
const mostCellsForHard = 27

type boardLevel struct {
	Board board3d.Spec `json:"board"`
	Level player.Level `json:"level"`
}

// boardLevels holds the levels of the boards that New Game has left. The level
// of its present board is in the settings, where the first release keeps it too.
type boardLevels struct {
	Boards []boardLevel `json:"boards"`
}

var levelsDocument = jsonDocument("levels.json", "list of levels", boardLevels{}, func(all boardLevels, p part) (boardLevels, bool) {
	var more boardLevels
	ok := json.Unmarshal(p, &more) == nil
	for _, entry := range more.Boards {
		_, err := board3d.NewShape(entry.Board)
		ok = ok && err == nil
	}
	return boardLevels{append(all.Boards, more.Boards...)}, ok
}, func(all boardLevels) bool {
	return slices.ContainsFunc(all.Boards, func(entry boardLevel) bool { return levelNeedsFormat2(entry.Level) || !entry.Board.Plain() })
})

func levelNeedsFormat2(level player.Level) bool {
	return game.Record{Setup: game.Setup{O: game.CPU(level)}}.Format() > 1
}

// Level returns the level last chosen for a board, or else one that plays it sensibly.
func (s *Store) Level(shape *board3d.Shape) player.Level {
	last := s.Settings().NewGame
	for _, entry := range append([]boardLevel{{last.Board, last.Level}}, s.levels.get().Boards...) {
		if entry.Board == shape.Spec() {
			return entry.Level
		}
	}
	if shape.Cells() > mostCellsForHard {
		return player.Crafty
	}
	return player.Hard
}

// Choose makes choices those that New Game opens on. The board that they replace keeps its level.
func (s *Store) Choose(choices Choices) {
	if last := s.Settings().NewGame; last.Board != choices.Board {
		s.levels.edit(func(all boardLevels) boardLevels {
			rest := slices.DeleteFunc(slices.Clone(all.Boards), func(entry boardLevel) bool { return entry.Board == last.Board })
			return boardLevels{append(rest, boardLevel{last.Board, last.Level})}
		})
	}
	s.ChangeSettings(func(settings *Settings) { settings.NewGame = choices })
}
