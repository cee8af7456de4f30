package match

import (
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/player"
)

func TestWhateverReplacesAGameKeepsItWithItsPeople(t *testing.T) {
	other := game.Record{Setup: twoPeople, Moves: []board3d.Cell{8}}
	for _, replace := range []func(*Match){
		func(m *Match) { m.Start(twoPeople, game.People{}) },
		(*Match).PlayAgain,
		func(m *Match) { m.Open(other) },
	} {
		for _, people := range []game.People{guests("Zoë", "Al"), {}} {
			playing(t, twoPlayers+"1 4 2 5", func(f *fixture) {
				f.SetPeople(people)
				replace(f.Match)
				f.SetPeople(guests("Anna", "Ben"))
				f.restart()
				f.continueFirstGame()
				f.play(3)
				tallies := f.options.Store.Tallies(store.Filter{})
				if s := f.Snapshot(); s.Wins(board3d.X) != 1 || s.Record.People != people || len(tallies) != 1 {
					t.Errorf("%+v have %+v, of %+v", s.Record.People, s.Score, tallies)
				}
			})
		}
	}
}

func TestAFinishedGameKeepsThePeopleWhoPlayedIt(t *testing.T) {
	for _, next := range []game.People{guests("Ben", "Anna"), guests("Cleo", "Dan")} {
		playing(t, twoPlayers+"1 4 2 5", func(f *fixture) {
			f.SetPeople(guests("Anna", "Ben"))
			f.play(3)
			f.SetPeople(next)
			if s := f.Snapshot(); s.Record.People.Of(s.Winner).Name != "Anna" || s.Wins(board3d.X) != 1 {
				t.Errorf("%+v have %+v", s.Record.People, s.Score)
			}
			f.PlayAgain()
			if got := f.Snapshot().Record.People; got != next {
				t.Errorf("the rematch is between %+v", got)
			}
		})
	}
}

func TestNoGameIsDropped(t *testing.T) {
	const games = 120
	playing(t, twoPlayers, func(f *fixture) {
		for range games {
			f.play(1, 4, 2, 5, 3)
			f.Start(twoPeople, game.People{})
			f.play(5)
			f.Start(twoPeople, game.People{})
		}
		f.restart()
		if len(f.finished()) != games || len(f.unfinished()) != games || f.Snapshot().Score.Wins != games {
			t.Errorf("%d finished, %d unfinished, %+v", len(f.finished()), len(f.unfinished()), f.Snapshot().Score)
		}
	})
}

func TestAGameInWhichOnlyTheCPUHasMovedIsNeitherCountedNorKept(t *testing.T) {
	playing(t, "board: 3x3\nx: cpu hard\nmoves:", func(f *fixture) {
		pass(pause)
		if moves := f.Snapshot().Record.Moves; len(moves) != 1 || len(f.unfinished()) != 0 {
			t.Errorf("after %v, %d games are unfinished", moves, len(f.unfinished()))
		}
		f.Start(twoPeople, game.People{})
		if f.Continue(firstID) == nil {
			t.Error("it was kept")
		}
	})
}

func TestEachPlayerComesBackToTheirOwnGameAndLevel(t *testing.T) {
	playing(t, againstCPU+"1 5", func(f *fixture) {
		saved := f.options.Store
		mia, leo := saved.Player(), saved.AddPlayer("Leo", 1)
		f.SwitchPlayer(leo.ID)
		if got := f.Snapshot().Record; got.People.X != leo.Person() || got.Setup.O.Level != player.Hard || got.Begun() {
			t.Errorf("Leo has %v", got)
		}
		f.SwitchPlayer(mia.ID)
		f.expect("1 5", true)
	})
}

func TestTwoCopiesThatEndAGameDifferentlyKeepBothEndsAndCountOne(t *testing.T) {
	playing(t, twoPlayers+"1 4 2 5", func(f *fixture) {
		other := &fixture{Match: start(&f.storage), t: t}
		f.play(3)
		f.options.Store.Flush()
		other.play(9, 6)
		other.Close()
		other.Sync()
		other.expect("1 4 2 5 9 6", false)
		f.restart()
		score := f.Snapshot().Score
		if len(f.finished()) != 2 || len(f.unfinished()) != 0 || score.Wins != 1 || score.Losses != 0 {
			t.Errorf("finished %+v, unfinished %+v, score %+v", f.finished(), f.unfinished(), score)
		}
	})
}
