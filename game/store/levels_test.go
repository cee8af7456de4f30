package store

import (
	"slices"
	"strings"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/player"
)

func TestEachBoardKeepsItsLevel(t *testing.T) {
	folder := copyOfReleased(t)
	s := open(folder)
	stored, _ := s.Settings().NewGame.Setup()
	gomoku, _ := board3d.NewShape(board3d.Spec{Side: 15})
	s.Choose(Choices{Board: board3d.Qubic().Spec(), Level: player.Easy})
	s.Choose(Choices{Board: board3d.Flat().Spec(), Level: player.Expert})
	s.Choose(Choices{Board: board3d.Qubic().Spec(), Level: player.Master})
	s.Flush()
	for shape, want := range map[*board3d.Shape]player.Level{
		stored.Shape: player.Moderate, board3d.Qubic(): player.Master, board3d.Flat(): player.Expert,
		board3d.Cube(): player.Hard, gomoku: player.Crafty, // never chosen
	} {
		if got := open(folder).Level(shape); got != want {
			t.Errorf("%v: got %v, want %v", shape, got, want)
		}
	}
}

func TestOnlyALaterLevelNeedsFormat2(t *testing.T) {
	for _, level := range player.Levels() {
		storage, record, want := &Memory{}, win(1), "1"
		if slices.Contains([]player.Level{player.Sharp, player.Crafty, player.Master, player.Champion}, level) {
			want = "2"
		}
		s := open(storage)
		record.Setup.O = game.CPU(level)
		s.AddResult(game.Finished{Game: record})
		s.scores.edit(func(scores game.Scores) game.Scores { return game.Scores{Tallies: scores.Tallies} })
		record.Moves, record.Ticket = record.Moves[:2], ""
		s.Keep(record, game.Names{})
		record.Setup.X, record.Setup.O = record.Setup.O, record.Setup.X
		s.SaveGame(record)
		s.Choose(Choices{Board: board3d.Flat().Spec(), Level: level})
		s.Choose(Choices{Board: board3d.Qubic().Spec(), Level: level})
		s.Flush()
		for _, name := range []string{"current.ttt", "games.json", "scores.json", "settings.json", "levels.json"} {
			data, _ := storage.Read(name)
			if text := string(data); !strings.HasPrefix(text, "format: "+want) && !strings.Contains(text, `"format": `+want) {
				t.Errorf("%v: %s is not of format %s:\n%s", level, name, want, text)
			}
		}
	}
}

func TestEachRuleHasItsOwnScoresAndNeedsFormat2(t *testing.T) {
	storage := &Memory{}
	for _, rules := range []board3d.Rules{{Gravity: true}, {MostLines: true}, {Gravity: true, MostLines: true}} {
		shape, _ := board3d.NewShape(board3d.Spec{Side: 3, Cube: true, Rules: rules})
		record := game.Record{Setup: game.DefaultSetup(), Moves: []board3d.Cell{22}}
		record.Setup.Shape = shape
		s := open(storage)
		s.Keep(record, game.Names{})
		s.SaveGame(game.Record{Setup: record.Setup})
		record.Resigned, record.Ticket = board3d.O, "T"
		s.AddResult(game.Finished{Game: record})
		s.scores.edit(func(scores game.Scores) game.Scores { return game.Scores{Tallies: scores.Tallies} })
		s.Choose(Choices{Board: shape.Spec()})
		s.Choose(Choices{Board: board3d.Flat().Spec()})
		s.Flush()
		for _, name := range []string{"current.ttt", "games.json", "scores.json", "levels.json"} {
			if data, _ := storage.Read(name); !strings.HasPrefix(string(data), "format: 2") && !strings.Contains(string(data), `"format": 2`) {
				t.Errorf("%+v: %s is not of format 2:\n%s", rules, name, data)
			}
		}
		if scores := open(storage).Scores(); scores.Tally(record.Setup.Pairing()).Wins != 1 || scores.Tally(game.DefaultSetup().Pairing()).Wins != 0 {
			t.Errorf("%+v: %+v", rules, scores)
		}
	}
}
