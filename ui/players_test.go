package ui

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/game"
	"tictactoe3d/game/puzzle"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/uitest"
)

// xAboutToWin are moves on 3×3 after which X wins on square 3.
const xAboutToWin = "1 4 2 5"

// renamePlayer changes a name by way of the list of players, which it opens from Home.
func (h *harness) renamePlayer(from, to string) {
	h.T.Helper()
	h.choose("Home")
	h.Press("Player: ", "Edit: "+from)
	h.enterName(to)
	h.Press("Close")
}

func (h *harness) expectPlayer(name string) {
	h.T.Helper()
	if current := h.store.Player().Name; current != name {
		h.T.Fatalf("the current player is %q, want %q", current, name)
	}
}

// startBetween begins a game of 3×3 between two players, by way of New Game.
func (h *harness) startBetween(x, o string) {
	h.T.Helper()
	h.choose("New Game")
	h.Press("2 players", "2D", "X: ", x, "O: ", o, "Play")
}

func TestSomebodyWhoPlaysAloneIsNeverAskedWhoTheyAre(t *testing.T) {
	playing(t, "", uitest.Phone, func(h *harness) {
		h.Expect("New Game", "no Who is playing?", "no Name")
		h.Press("Play")
		h.mark(14)
		h.choose("Resign…")
		h.Press("Resign")
		h.Expect("You resigned.", "no Who is playing?")
		h.restart(nil)
		h.Expect("X: You, 0 wins", "O: Hard, 1 win")
		h.choose("Progress")
		h.Expect("Against Hard", "no Everyone")
	})
}

func TestAddingOrChangingAPlayerTakesTwoTaps(t *testing.T) {
	for _, place := range []string{"Home", "New Game"} {
		playing(t, againstCPU, uitest.Phone, func(h *harness) {
			h.choose(place)
			h.Press("Player: You", "Add a player")
			h.enterName("Leo")
			h.Expect("Player: Leo")

			h.Press("Player: Leo", "You")
			h.Expect("Player: You")
			h.expectPlayer("")

			h.Press("Player: You", "Leo", "Play")
			h.expectPlayer("Leo")
			h.restart(nil)
			h.Expect("X: Leo,")
		})
	}
}

func TestCancellingNewGameKeepsThePlayerAndTheGame(t *testing.T) {
	playing(t, againstCPU+"1 5", uitest.Phone, func(h *harness) {
		h.store.AddPlayer("Leo", 1)
		h.Press("New", "Player: You", "Leo", "Cancel")
		h.expectPlayer("")
		h.expectMoves("1 5")
		h.Press("New")
		h.Expect("Player: You")
	})
}

func TestANameMustBeGivenAndBeFree(t *testing.T) {
	playing(t, againstCPU, uitest.Phone, func(h *harness) {
		h.renamePlayer("You", "Mia")
		h.Press("Player: Mia", "Add a player")
		h.enterName(" ")
		h.Expect("Type a name.")
		h.enterName("MIA")
		h.Expect("There is already a player called Mia.")
		if players := h.store.Players(); len(players) != 1 {
			t.Errorf("the players are %+v", players)
		}
	})
}

func TestEachPlayerHasTheirOwnScoreLevelAndPuzzles(t *testing.T) {
	playing(t, againstCPU+xAboutToWin, uitest.Desktop, func(h *harness) {
		h.mark(3)
		h.renamePlayer("You", "Mia")
		h.store.AddPuzzleResult(puzzle.PuzzleResult{Track: puzzle.Tracks()[0], Clean: true})
		h.choose("New Game")
		h.Press("2D")
		h.Canvas().Focus(h.Find("Level: ").CanvasObject.(fyne.Focusable))
		h.Key(fyne.KeyRight)
		h.Press("Play")
		h.Expect("O: Sharp")

		h.Press("Home", "Player: Mia", "Add a player")
		h.enterName("Leo")
		h.Expect("Leo against Hard", "Find the win", "no puzzle solved")
		h.Press("New Game")
		h.Expect("Level: Hard")
		h.Press("Cancel")
		h.choose("Progress")
		h.Expect("No scores yet", "no Mia against")
		h.Press("Player: Leo", "Mia")
		h.Expect("Mia against Impossible", "Puzzles solved: 1")
		h.Press("Player: Mia", "Leo")

		h.Press("Home", "Player: Leo", "Mia")
		h.Expect("1 puzzle solved")
		h.Press("New Game")
		h.Expect("Level: Sharp")
	})
}

func TestEachPlayerComesBackToTheirOwnGame(t *testing.T) {
	playing(t, againstCPU+"5 1", uitest.Desktop, func(h *harness) {
		h.Press("X: ", "Add a player")
		h.enterName("Leo")
		h.expectMoves("-")
		h.Press("X: Leo", "You")
		h.expectMoves("5 1")
		h.Expect("X: You,", "no Practice")
	})
}

func TestRenamingKeepsAPlayersHistory(t *testing.T) {
	playing(t, againstCPU+xAboutToWin, uitest.Desktop, func(h *harness) {
		h.mark(3)
		h.store.AddPuzzleResult(puzzle.PuzzleResult{Track: puzzle.Tracks()[0], Clean: true})
		h.renamePlayer("You", "Mia")
		h.renamePlayer("Mia", "Maria")
		h.Expect("Maria against Impossible", "1 puzzle solved")
		h.restart(nil)
		h.Expect("X: Maria, 1 win")
		h.choose("My games")
		h.Press("Finished")
		h.Expect("Maria won", "no Mia")
	})
}

func TestDeletingAPlayerAsksFirstAndLeavesTheOtherSidesGames(t *testing.T) {
	playing(t, againstCPU+"5 1", uitest.Desktop, func(h *harness) {
		h.renamePlayer("You", "Anna")
		h.store.AddPlayer("Ben", 1)
		h.startBetween("Ben", "Anna")
		h.mark(1, 4, 2, 5, 3)

		h.Press("Home", "Player: Anna", "Edit: Anna", "Delete this player…")
		h.Expect("Delete this player?")
		h.Press("Cancel")
		h.expectPlayer("Anna")
		h.Press("Delete this player…", "Delete")
		h.Expect("Who is playing?", "Ben", "no Anna")
		h.expectPlayer("Ben")

		h.restart(nil)
		h.Expect("Ben wins!", "X: Ben, 1 win", "O: Anna")
		h.Press("Play again")
		h.Expect("X: Ben", "no Anna")
		h.choose("My games")
		h.Expect("no against Impossible")
		h.Press("Finished")
		h.Expect("Ben and Anna", "Ben won")
	})
}

func TestDeletingTheOnlyPlayerLeavesAFreshStart(t *testing.T) {
	playing(t, againstCPU+"5 1", uitest.Desktop, func(h *harness) {
		h.renamePlayer("You", "Anna")
		h.Press("Continue", "X: Anna", "Edit: Anna", "Delete this player…", "Delete", "Close")
		h.Expect("X: You, 0 wins")
		h.expectMoves("-")
		h.mark(5)
		h.Pass(time.Second)
		h.choose("My games")
		h.Expect("Against Hard", "no Anna")
	})
}

func TestAGameIsScoredToThePairWhoBeganIt(t *testing.T) {
	playing(t, twoPlayers+xAboutToWin, uitest.Desktop, func(h *harness) {
		addPair(h.store, "Anna", "Ben")
		h.startBetween("Anna", "Ben")
		h.mark(5)
		h.choose("My games")
		h.Press("Continue: 3×3 · Two players")
		h.mark(3)
		h.Expect("Player X wins!", "X: Player X, 1 win")
		tallies := h.store.Tallies(store.Filter{})
		if len(tallies) != 1 || tallies[0].People != (game.People{}) {
			t.Errorf("the scores are %+v", tallies)
		}
	})
}

func TestTheWinnerStaysTheWinnerWhenTheNextPairIsChosen(t *testing.T) {
	playing(t, twoPlayers+xAboutToWin, uitest.Desktop, func(h *harness) {
		h.setPair(addPair(h.store, "Anna", "Ben"))
		h.mark(3)
		h.Press("X: Anna", "Swap sides", "Save")
		h.Expect("Anna wins!")
		h.Press("X: Anna", "X: Ben", "Add a player")
		h.enterName("Cleo")
		h.Press("Save")
		h.Expect("Anna wins!", "X: Anna, 1 win", "no Cleo")
		h.Press("Play again")
		h.Expect("X: Cleo, 0 wins", "O: Anna, 0 wins")
	})
}

func TestHomeAndMyGamesUseThePlayersNames(t *testing.T) {
	playing(t, twoPlayers+"1 4 2 5 9", uitest.Phone, func(h *harness) {
		h.setPair(addPair(h.store, "Anna", "Ben"))
		h.Press("Home")
		h.Expect("Ben to move")
		h.Press("Continue")
		h.mark(6)
		h.Press("Home")
		h.Expect("Ben won")
		h.Press("My games", "Finished")
		h.Expect("Anna and Ben", "Ben won")
	})
}

func TestContinuingAnOlderGameLeavesNewGamesPairAlone(t *testing.T) {
	playing(t, twoPlayers+"5", uitest.Desktop, func(h *harness) {
		h.setPair(addPair(h.store, "Anna", "Ben"))
		addPair(h.store, "Cleo", "Dan")
		h.startBetween("Cleo", "Dan")
		h.choose("My games")
		h.Press("Continue: 3×3 · Anna and Ben")
		h.Expect("Ben to move")
		h.Press("New")
		h.Expect("X: Cleo", "O: Dan")
	})
}
