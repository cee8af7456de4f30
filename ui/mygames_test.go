package ui

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/uitest"
)

func TestTheHundredAndFirstGameDropsNoOther(t *testing.T) {
	playing(t, twoPlayers+xAboutToWin, uitest.Desktop, func(h *harness) {
		plant(h.store, recordOf(h.store, againstCPU+xAboutToWin+" 3"))
		for range 99 {
			plant(h.store, recordOf(h.store, twoPlayers+xAboutToWin+" 3"))
		}
		h.mark(3)
		h.restart(nil)
		h.Expect("X: Player X, 100 wins")
		h.choose("My games")
		h.Press("Finished", "Older", "Older", "Older", "Older", "Older")
		h.Expect("Games 101 to 101 of 101")
		if oldest := h.store.Finished(store.Filter{PlayerID: h.store.Player().ID}); len(oldest) != 1 {
			t.Errorf("the player's games are %+v", oldest)
		}
	})
}

func TestAGameInWhichOnlyTheCPUHasMovedIsNeitherCountedNorKept(t *testing.T) {
	playing(t, scored+"board: 3x3\nx: cpu hard\nmoves:", uitest.Desktop, func(h *harness) {
		h.Pass(time.Second)
		h.expectMoveCount(1)
		h.Press("Home")
		h.Expect("no unfinished")
		h.Press("New Game", "Play")
		h.choose("My games")
		h.Expect("no Continue")
	})
}

func TestHelpInAnotherGameWithTheSameOpeningCostsNoScore(t *testing.T) {
	for _, moves := range []string{"14", "14 1 2"} {
		playing(t, scored+"board: 3x3x3\nmoves: 14", uitest.Desktop, func(h *harness) {
			first := h.match.Snapshot().Record.ID
			fyne.CurrentApp().Clipboard().SetContent("board: 3x3x3\nmoves: " + moves)
			h.choose("Paste game", "Undo")
			h.expectMoveCount(strings.Count(moves, " "))
			if !h.storedGame(first).Scored() {
				t.Errorf("Undo after %s made the first game practice", moves)
			}
		})
	}
}

func TestTwoWindowsThatPlayOneGameToDifferentEndsTellTheTruth(t *testing.T) {
	playing(t, twoPlayers+xAboutToWin, uitest.Desktop, func(first *harness) {
		second := launch(first.T, first.storage, uitest.Phone, nil)
		second.Settle()
		first.mark(3)
		first.Expect("Player X wins!", "X: Player X, 1 win", "no Practice")
		second.mark(9, 6)
		second.Expect("Player O wins!", "Practice", "O: Player O, 0 wins")

		first.setInFront(false)
		first.setInFront(true)
		for _, h := range []*harness{first, second} {
			h.choose("My games")
			h.Expect("no Continue")
			h.Press("Finished")
			h.Expect("X won", "O won", "practice")
		}
	})
}

func TestAWindowTakesUpTheMovesOfAnotherWhenItComesToTheFront(t *testing.T) {
	playing(t, twoPlayers+"1", uitest.Desktop, func(first *harness) {
		first.setInFront(false)
		second := launch(first.T, first.storage, uitest.Phone, nil)
		second.mark(5, 9)
		first.setInFront(true)
		first.Settle()
		first.Expect("row 3, column 3: X", "no Practice")
	})
}

func TestAListThatWasLeftInSightDropsAGameThatAnotherWindowHasFinished(t *testing.T) {
	for place, stale := range map[string]string{"My games": "Continue: ", "Home": "1 game unfinished"} {
		playing(t, twoPlayers+xAboutToWin, uitest.Desktop, func(first *harness) {
			first.choose(place)
			first.Expect(stale)
			first.setInFront(false)
			second := launch(first.T, first.storage, uitest.Phone, nil)
			second.mark(3)
			first.setInFront(true)
			first.Settle()
			first.Expect("no " + stale)
		})
	}
}

func TestMyGamesIsNarrowedByPlayerBoardAndResult(t *testing.T) {
	playing(t, againstCPU+xAboutToWin+" 3", uitest.Desktop, func(h *harness) {
		pair := addPair(h.store, "Anna", "Ben")
		for _, text := range []string{twoPlayers + xAboutToWin + " 3", scored + "board: 3x3x3\nmoves: 1 4 2 5 9 6"} {
			record := recordOf(h.store, text)
			record.People = pair
			plant(h.store, record)
		}
		h.choose("My games")
		h.Press("Finished")
		h.Expect("You won", "Anna won", "Ben won")
		h.Press("Player: ", "Anna")
		h.Expect("no You won", "Anna won", "Ben won")
		h.Press("Result: ", "Lost")
		h.Expect("no Anna won", "Ben won")
		h.Press("Board: ", "3×3 ")
		h.Expect("No game matches these choices.")
	})
}

func TestDeletingAGameAsksFirstAndTakesItOutOfTheScore(t *testing.T) {
	playing(t, againstCPU+xAboutToWin+" 3", uitest.Desktop, func(h *harness) {
		h.choose("My games")
		h.Press("Finished", "Delete: ")
		h.Expect("It will no longer count in the score.")
		h.Press("Cancel", "Delete: ", "Delete")
		h.Expect("no You won")
		h.restart(nil)
		h.Expect("X: You, 0 wins")
	})
}
