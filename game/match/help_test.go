package match

import (
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
)

func TestHelpOnACopyMakesTheOriginalPractice(t *testing.T) {
	for _, helped := range []bool{false, true} {
		playing(t, twoPlayers+"1 4", func(f *fixture) {
			f.Open(f.Snapshot().Record)
			f.play(2)
			f.restart()
			f.expect("1 4 2", false)
			if !f.Snapshot().AtStake {
				t.Error("no warning would be given")
			}
			if helped {
				f.UseHelp()
			}
			f.continueFirstGame()
			f.expect("1 4", !helped)
		})
	}
}

func TestAGameThatOnlyBeginsLikeAnotherDoesNotPayForItsHelp(t *testing.T) {
	for _, c := range []struct{ played, opened string }{{"5", "5"}, {"5", "5 1 9"}, {"5 1", "5 1 9 3"}} {
		playing(t, twoPlayers+c.played, func(f *fixture) {
			f.Open(firstGame(t, twoPlayers+c.opened))
			f.Undo()
			f.UseHelp()
			f.continueFirstGame()
			f.expect(c.played, true)
		})
	}
}

func TestAScoredWinStaysScoredThroughUndoAndRedo(t *testing.T) {
	playing(t, twoPlayers+"1 4 2 5", func(f *fixture) {
		f.play(3)
		f.UseHelp() // reviewing a finished game is free
		f.Undo()
		f.expect("1 4 2 5", false)
		f.restart()
		f.Redo()
		f.expect("1 4 2 5 3", true)
		if s := f.Snapshot(); len(f.finished()) != 1 || len(f.unfinished()) != 0 || s.Wins(board3d.X) != 1 {
			t.Errorf("finished %+v, unfinished %+v, score %+v", f.finished(), f.unfinished(), s.Score)
		}
	})
}

func TestHelpInOneCopyOfTheProgramCountsInAnother(t *testing.T) {
	for helped, want := range map[bool]int{false: 1, true: 0} {
		playing(t, twoPlayers+"1 4 2 5", func(f *fixture) {
			other := start(&f.storage)
			if helped {
				other.UseHelp()
			}
			other.Start(twoPeople, game.People{})
			other.Close()
			f.play(3)
			f.restart()
			if score := f.Snapshot().Score; score.Games() != want || len(f.finished()) != 1 {
				t.Errorf("helped %v: %+v from %d games", helped, score, len(f.finished()))
			}
		})
	}
}
