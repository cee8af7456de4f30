package progress

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/score"
	"tictactoe3d/player"
)

// played returns games against a level, one for each letter: W, D or L, in lower case where the CPU started.
func played(shape *board3d.Shape, level player.Level, results string) History {
	h := History{Shape: shape}
	for i, letter := range results {
		setup := game.Setup{Shape: shape, O: game.CPU(level), First: board3d.X}
		if letter >= 'a' {
			setup.First = board3d.O
		}
		winner := map[rune]board3d.Square{'W': board3d.X, 'w': board3d.X, 'L': board3d.O, 'l': board3d.O}[letter]
		h.Games = append(h.Games, game.Summary{ID: strconv.Itoa(i), Setup: setup, Over: true, Winner: winner})
	}
	return h
}

func custom() *board3d.Shape {
	shape, _ := board3d.NewShape(board3d.Spec{Width: 5, Win: 4})
	return shape
}

func drawn(rung Rung) (stars string) {
	for _, star := range rung.Shown() {
		stars += map[bool]string{true: "★", false: "☆"}[star.Earned()]
	}
	return stars
}

func TestStarsAreForTheBestResultThatThereCanBe(t *testing.T) {
	for _, c := range []struct {
		shape         *board3d.Shape
		level         player.Level
		results, want string
	}{
		{board3d.Qubic(), player.Hard, "LlDd", "☆☆"},
		{board3d.Qubic(), player.Hard, "WWL", "★☆"},
		{board3d.Qubic(), player.Hard, "w", "☆★"},
		{board3d.Qubic(), player.Impossible, "l", "☆"},
		{board3d.Qubic(), player.Impossible, "w", "☆★"},
		{board3d.Cube(), player.Impossible, "Wl", "★"},
		{board3d.Flat(), player.Impossible, "Ld", "☆★"},
		{custom(), player.Hard, "LD", ""},
		{custom(), player.Hard, "w", "★"},
	} {
		if got := drawn(played(c.shape, c.level, c.results).Progress().Ladder[c.level]); got != c.want {
			t.Errorf("%s against %v on %v: got %q, want %q", c.results, c.level, c.shape, got, c.want)
		}
	}
}

func TestABalanceGivesAStarButNoRating(t *testing.T) {
	h := History{Shape: board3d.Qubic(), Balances: []score.Tally{
		{Opponent: game.CPU(player.Hard), Wins: 5},
		{Opponent: game.CPU(player.Master), Losses: 2, Draws: 1},
	}}
	p := h.Progress()
	if stars := drawn(p.Ladder[player.Hard]) + drawn(p.Ladder[player.Master]); stars != "★☆☆☆" {
		t.Errorf("got %s", stars)
	}
	if p.Rating() != 0 || p.Next != player.Sharp {
		t.Errorf("got %+v", p)
	}
	h.Games = played(h.Shape, player.Hard, "W").Games
	if change := h.ChangeBy(h.Games[0]); change.FirstWin || change.NewStar {
		t.Errorf("got %+v", change)
	}
}

func TestTheRatingPicksTheNextOpponent(t *testing.T) {
	for _, c := range []struct {
		shape   *board3d.Shape
		level   player.Level
		results string
		want    player.Level
	}{
		{board3d.Cube(), player.Hard, "W", player.Sharp},
		{board3d.Cube(), player.Crafty, "W", player.Expert},
		{board3d.Cube(), player.Hard, "L", player.Hard},
		{board3d.Cube(), player.Hard, "Ll", player.Moderate},
		{board3d.Qubic(), player.Hard, "WlWlWlWlWlW", player.Hard},
		{board3d.Qubic(), player.Impossible, "L", player.Hard},
		{board3d.Qubic(), player.Impossible, "W", player.Impossible},
		{board3d.Qubic(), player.Easy, "LlLl", player.Easy},
		{custom(), player.Hard, "W", player.Sharp},
	} {
		h := played(c.shape, c.level, c.results)
		if got := h.ChangeBy(h.Games[len(h.Games)-1]); got.Next != c.want {
			t.Errorf("%s against %v on %v: got %+v, want %v", c.results, c.level, c.shape, got, c.want)
		}
	}
}

func TestABoardThatIsNotMeasuredHasNoRating(t *testing.T) {
	if p := played(custom(), player.Hard, "WW").Progress(); p.Rated || p.Rating() != 0 {
		t.Errorf("got %+v", p)
	}
}

func TestTheClockPlaysNoPartInARating(t *testing.T) {
	h := played(board3d.Qubic(), player.Hard, "WlDwL")
	want := h.Progress().Ratings
	for i, year := range []int{9999, 1, 2020, -50, 1970} {
		h.Games[i].When = time.Date(year, 1, 1, 0, 0, 0, 0, time.UTC)
	}
	if got := h.Progress().Ratings; len(got) != len(h.Games) || !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
