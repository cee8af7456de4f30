package score

import (
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/player"
)

var (
	twoPeople = game.Setup{Shape: board3d.Flat()}
	asX       = game.Setup{Shape: board3d.Flat(), O: game.CPU(player.Hard)}
	asO       = game.Setup{Shape: board3d.Flat(), X: game.CPU(player.Hard)}

	mia = game.Person{PlayerID: "1", Name: "Mia"}
	leo = game.Person{PlayerID: "2", Name: "Leo"}
)

func guest(name string) game.Person { return game.Person{Name: name} }

// finished returns a scored game. Its winner is Blank for a draw.
func finished(setup game.Setup, x, o game.Person, winner board3d.Square) game.Summary {
	people := game.People{X: x, O: o}
	return game.Summary{Setup: setup, People: people, Over: true, Winner: winner, Scoring: game.Scored}
}

// miasGames counts games against the CPU: w for a win, l for a loss and d for a draw.
func miasGames(table *Table, results string) {
	winners := map[rune]board3d.Square{'w': board3d.X, 'l': board3d.O, 'd': board3d.Blank}
	for _, result := range results {
		table.AddGame(finished(asX, mia, game.Person{}, winners[result]))
	}
}

func figures(t Tally) [5]int { return [5]int{t.Wins, t.Losses, t.Draws, t.Streak, t.BestStreak} }

func TestATallyCountsResultsAndStreaks(t *testing.T) {
	for results, want := range map[string][5]int{
		"wwllldw": {3, 3, 1, 1, 2},
		"wlll":    {1, 3, 0, -3, 1},
		"wwd":     {2, 0, 1, 0, 2},
	} {
		var table Table
		miasGames(&table, results)
		if got := figures(table.All()[0]); got != want {
			t.Errorf("%s: got %v, want %v", results, got, want)
		}
	}
}

func TestOnlyFinishedScoredGamesCount(t *testing.T) {
	var table Table
	for _, change := range []func(*game.Summary){
		func(g *game.Summary) { g.Scoring = game.Practice },
		func(g *game.Summary) { g.Scoring = game.Cleared },
		func(g *game.Summary) { g.Over = false },
	} {
		g := finished(asX, mia, game.Person{}, board3d.X)
		change(&g)
		table.AddGame(g)
	}
	if all := table.All(); len(all) > 0 {
		t.Errorf("got %+v", all)
	}
}

func TestAScoreFollowsThePeopleAndNotTheMarks(t *testing.T) {
	var nobody game.Person
	var table Table
	for _, g := range []game.Summary{
		finished(asX, mia, nobody, board3d.X),
		finished(asO, nobody, mia, board3d.X),
		finished(asO, nobody, mia, board3d.X),
		finished(twoPeople, nobody, nobody, board3d.X),
		finished(twoPeople, guest("Zoë"), guest("Al"), board3d.X),
		finished(twoPeople, guest("al"), guest("ZOË"), board3d.X),
		finished(twoPeople, guest("Al"), guest("Zoë"), board3d.X),
		finished(twoPeople, leo, mia, board3d.X),
	} {
		table.AddGame(g)
	}
	otherLevel := game.Setup{Shape: board3d.Flat(), O: game.CPU(player.Easy)}
	otherBoard := game.Setup{Shape: board3d.Cube(), O: game.CPU(player.Hard)}
	for _, c := range []struct {
		setup game.Setup
		x, o  game.Person
		want  [3]int // X's wins, losses and streak
	}{
		{asX, mia, nobody, [3]int{1, 2, -2}},
		{asO, nobody, mia, [3]int{2, 1, 2}},
		{twoPeople, nobody, nobody, [3]int{1, 0, 1}},
		{twoPeople, guest("Al"), guest("Zoë"), [3]int{2, 1, 2}},
		{twoPeople, guest("Zoë"), guest("Al"), [3]int{1, 2, -2}},
		{twoPeople, game.Person{PlayerID: mia.PlayerID, Name: "Renamed"}, leo, [3]int{0, 1, -1}},
		{twoPeople, guest("Mia"), leo, [3]int{}},
		{twoPeople, guest("Al"), guest("Bo"), [3]int{}},
		{asX, leo, nobody, [3]int{}},
		{otherLevel, mia, nobody, [3]int{}},
		{otherBoard, mia, nobody, [3]int{}},
	} {
		got := table.ForX(finished(c.setup, c.x, c.o, board3d.Blank))
		if [3]int{got.Wins, got.Losses, got.Streak} != c.want {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

// A tally of some games, less the latest of them, is an opening balance for those.
func TestGamesThatAreTakenOutAndCountedAgainGiveTheSameTally(t *testing.T) {
	const results = "wwwdllww"
	var whole Table
	miasGames(&whole, results)
	for kept := range len(results) {
		balance := whole.All()[0]
		for i := len(results) - 1; i >= kept; i-- {
			winner := map[byte]board3d.Square{'w': board3d.X, 'l': board3d.O}[results[i]]
			if !balance.TakeOut(finished(asX, mia, game.Person{}, winner)) {
				t.Fatalf("game %d was not taken out", i+1)
			}
		}
		var table Table
		table.Add(balance)
		miasGames(&table, results[kept:])
		if got, want := figures(table.All()[0]), figures(whole.All()[0]); got != want {
			t.Errorf("with a balance of %d games: got %v, want %v", kept, got, want)
		}
	}
}
