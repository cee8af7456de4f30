package store

import (
	"fmt"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/puzzle"
	"tictactoe3d/game/storage"
	"tictactoe3d/player"
)

// family returns a store in which Mia has beaten the CPU, Leo has lost to it on 3×3×3, and
// each has beaten the other. Mia has also drawn with a guest, and left a game unfinished.
func family(place storage.Storage) (s *Store, mia, leo Player) {
	s = open(place)
	s.RenamePlayer(s.Player().ID, "Mia", 2)
	mia = s.Player()
	leo = s.AddPlayer("Leo", 5)
	pair := game.People{X: mia.Person(), O: leo.Person()}
	cube := game.DefaultSetup()
	for _, record := range []game.Record{
		solo(s, 1, xWins),
		numbered(2, cube, cube.Solo(leo.Person()), oWins),
		numbered(3, twoPeople, pair, xWins),
		numbered(4, twoPeople, pair.Swapped(), xWins),
		numbered(5, twoPeople, game.People{X: mia.Person(), O: game.Person{Name: "Gran"}}, aDraw),
		solo(s, 6, xWins[:2]),
	} {
		s.Begin(record, "")
	}
	s.Choose(Choices{Board: board3d.Flat().Spec(), Level: player.Easy})
	s.AddPuzzleResult(puzzle.PuzzleResult{Daily: "2027-01-01"})
	s.Flush()
	return s, mia, leo
}

func TestGamesAreNarrowedByPlayerBoardAndResult(t *testing.T) {
	s, mia, leo := family(&storage.Memory{})
	for _, c := range []struct {
		filter Filter
		want   string // the games' numbers
	}{
		{Filter{}, "54321"},
		{Filter{PlayerID: leo.ID}, "432"},
		{Filter{Shape: board3d.Cube()}, "2"},
		{Filter{PlayerID: mia.ID, Outcome: Won}, "31"},
		{Filter{PlayerID: mia.ID, Outcome: Lost}, "4"},
		{Filter{PlayerID: leo.ID, Shape: board3d.Flat(), Outcome: Lost}, "3"},
		{Filter{Outcome: Drawn}, "5"},
		{Filter{Outcome: Won}, "431"},
	} {
		got := ""
		for _, summary := range s.Finished(c.filter) {
			got += fmt.Sprint(summary.When.Minute())
		}
		if got != c.want {
			t.Errorf("%+v: games %s, want %s", c.filter, got, c.want)
		}
	}
}

func TestEachPlayerHasTheirOwnScoreLevelAndPuzzles(t *testing.T) {
	var place storage.Memory
	s, mia, leo := family(&place)
	s.SetPlayer(leo.ID)
	s.Flush()
	s = open(&place)
	if wins(s) != 0 || s.Level(board3d.Flat()) != player.Hard || s.Puzzles().SolvedDaily("2027-01-01") {
		t.Errorf("Leo has what is Mia's:\n%s", describe(s))
	}
	s.SetPlayer(mia.ID)
	if wins(s) != 1 || s.Level(board3d.Flat()) != player.Easy || !s.Puzzles().SolvedDaily("2027-01-01") {
		t.Errorf("Mia lacks what is hers:\n%s", describe(s))
	}
}

func TestRenamingKeepsAPlayersHistory(t *testing.T) {
	s, mia, _ := family(&storage.Memory{})
	s.RenamePlayer(mia.ID, "  Amelia\n", 3)
	expectText(t, describeScores(s), `
score 3x3/3, [Amelia](), cpu hard: 1-0-0, streak 1, best 1
score 3x3/3, [Amelia](Gran), human: 0-0-1, streak 0, best 0
score 3x3/3, [Amelia][Leo], human: 1-1-0, streak -1, best 1
score 3x3x3/3, [Leo](), cpu hard: 0-1-0, streak -1, best 0`)
}

func TestDeletingAPlayerLeavesTheOtherSidesGamesWhole(t *testing.T) {
	var place storage.Memory
	s, mia, leo := family(&place)
	s.DeletePlayer(mia.ID)
	s.Flush()
	s = open(&place)
	if s.Player().ID != leo.ID {
		t.Errorf("the current player is %+v", s.Player())
	}
	expectText(t, describeLibrary(s), `
player "Leo", colour 5, puzzles {}
score 3x3/3, (Gran)[Mia], human: 0-0-1, streak 0, best 0
score 3x3/3, [Leo][Mia], human: 1-1-0, streak 1, best 1
score 3x3x3/3, [Leo](), cpu hard: 0-1-0, streak -1, best 0
game 3x3/3, [Mia](Gran), human v human, X first, "scored": 1 2 3 5 4 6 8 7 9
game 3x3/3, [Leo][Mia], human v human, X first, "scored": 1 4 2 5 3
game 3x3/3, [Mia][Leo], human v human, X first, "scored": 1 4 2 5 3
game 3x3x3/3, [Leo](), human v cpu hard, X first, "scored": 1 4 2 5 9 6`)

	s.DeletePlayer(leo.ID)
	if players := s.Players(); len(players) != 1 || players[0].Name != "" || players[0].ID != s.Player().ID {
		t.Errorf("after the last was deleted: %+v", players)
	}
}

func TestScoresFollowTheGames(t *testing.T) {
	s := open(&storage.Memory{})
	for n, moves := range [][]board3d.Cell{xWins, oWins, xWins} {
		s.Begin(solo(s, n, moves), "")
	}
	expectText(t, describeScores(s), "score 3x3/3, [](), cpu hard: 2-1-0, streak 1, best 1")
	s.Delete(solo(s, 1, nil).ID)
	expectText(t, describeScores(s), "score 3x3/3, [](), cpu hard: 2-0-0, streak 2, best 2")
	s.Begin(solo(s, -1, oWins), "") // an earlier game, as an import may bring
	expectText(t, describeScores(s), "score 3x3/3, [](), cpu hard: 2-1-0, streak 2, best 2")
}

func TestResettingScoresKeepsTheGamesAndOtherPlayersScores(t *testing.T) {
	s, _, leo := family(&storage.Memory{})
	s.ResetScores(Filter{PlayerID: leo.ID})
	expectText(t, describeScores(s), `
score 3x3/3, (Gran)[Mia], human: 0-0-1, streak 0, best 0
score 3x3/3, [Mia](), cpu hard: 1-0-0, streak 1, best 1`)
	if finished := s.Finished(Filter{}); len(finished) != 5 {
		t.Errorf("%d games are left", len(finished))
	}
}
