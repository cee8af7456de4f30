// Package progress works out a player's stars, rating and next opponent from their games on one board.
package progress

import (
	"math"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/rating"
	"tictactoe3d/game/score"
	"tictactoe3d/player"
)

// History is what one player has done against the CPU on one board.
type History struct {
	Shape *board3d.Shape
	// Balances are scores from earlier releases. They keep no order of games, and so are not rated.
	Balances []score.Tally
	Games    []game.Summary // those that count, the oldest first
}

// Progress is where a History has led.
type Progress struct {
	Ladder Ladder
	// Ratings has the rating after each game. It is empty unless Rated.
	Ratings []int
	// Rated says that the levels' strength has been measured on the board.
	Rated bool
	// Next is the opponent to suggest.
	Next player.Level
}

const (
	// levelDeviation allows for the error in a level's measured rating.
	levelDeviation = 30
	// reach is how far above the player the next opponent may be rated: it leaves them about one game in four.
	reach = 200
	// alike is the gap in rating within which two levels are much the same to play.
	alike = 60
)

// evenSteps stand in for ratings that have not been measured. They serve to suggest an opponent, and are never shown.
var evenSteps = player.Ratings{400, 700, 1000, 1300, 1600, 1900, 2200, 2500, 2800}

// Progress goes through the games in order. Each is a rating period of its own, so their dates play no part.
func (h History) Progress() Progress {
	levels, rated := player.RatingsOn(h.Shape)
	if !rated {
		levels = evenSteps
	}
	p := Progress{Ladder: newLadder(h.Shape), Rated: rated}
	for _, balance := range h.Balances {
		p.Ladder[balance.Opponent.Level].addBalance(balance)
	}
	if len(h.Games) == 0 {
		p.Next = p.Ladder.aboveStars()
		return p
	}

	// The first opponent is the best guess at a player's strength, but anybody may try the strongest for fun.
	strength := rating.New(levels[min(h.Games[0].Setup.CPULevel(), player.Hard)])
	for _, g := range h.Games {
		level := g.Setup.CPULevel()
		result, started := resultOf(g)
		p.Ladder[level].star(started).add(result)
		strength = strength.After(rating.Game{
			Opponent: rating.Rating{Value: levels[level], Deviation: levelDeviation},
			Points:   float64(result) / float64(player.Win),
		})
		if rated {
			p.Ratings = append(p.Ratings, int(math.Round(strength.Value)))
		}
	}
	p.Next = suggest(strength.Value, levels, p.Ladder)
	return p
}

// Rating returns the latest rating, or 0 if there is none.
func (p Progress) Rating() int {
	if len(p.Ratings) == 0 {
		return 0
	}
	return p.Ratings[len(p.Ratings)-1]
}

// resultOf returns how a game against the CPU ended for the person, and whether they moved first.
func resultOf(g game.Summary) (result player.Result, started bool) {
	started = !g.Setup.Seat(g.Setup.First).CPU
	switch {
	case g.Winner == board3d.Blank:
		return player.Draw, started
	case g.Setup.Seat(g.Winner).CPU:
		return player.Loss, started
	}
	return player.Win, started
}

// suggest returns the strongest level within reach, but climbs one star at a time through those that are alike.
func suggest(strength float64, levels player.Ratings, ladder Ladder) player.Level {
	strongest := player.Easy
	for _, level := range player.Levels() {
		if levels[level] <= strength+reach {
			strongest = level
		}
	}
	for level := ladder.aboveStars(); level < strongest; level++ {
		if levels[strongest]-levels[level] <= alike {
			return level
		}
	}
	return strongest
}
