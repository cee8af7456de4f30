package progress

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game/score"
	"tictactoe3d/player"
)

// Ladder has a rung for each level.
type Ladder [player.Impossible + 1]Rung

// Rung is the two stars of one level.
type Rung struct {
	Starting, Second Star
}

// Star is the prize for the best result that there can be against one level, from one side.
type Star struct {
	// Goal is the result that earns it. It is a Loss where the CPU always wins, and then there is no star.
	Goal player.Result
	// Unsure says that nobody has worked out whether Goal can be reached.
	Unsure bool
	// Best is the player's best result so far.
	Best player.Result
}

func newLadder(shape *board3d.Shape) Ladder {
	var ladder Ladder
	for _, level := range player.Levels() {
		for _, starts := range []bool{true, false} {
			goal, known := player.BestResult(level, shape, starts)
			*ladder[level].star(starts) = Star{Goal: goal, Unsure: !known}
		}
	}
	return ladder
}

// Shown returns the stars that every rung shows.
func (l Ladder) Shown() []Star {
	var stars []Star
	for _, rung := range l {
		stars = append(stars, rung.Shown()...)
	}
	return stars
}

// aboveStars returns the level after the strongest that has given a star.
func (l Ladder) aboveStars() player.Level {
	next := player.Easy
	for _, level := range player.Levels() {
		if l[level].hasStar() {
			next = min(level+1, player.Impossible)
		}
	}
	return next
}

// Shown returns the stars that are earned, or that surely can be.
func (r Rung) Shown() []Star {
	var stars []Star
	for _, star := range []Star{r.Starting, r.Second} {
		if star.Earned() || star.Open() {
			stars = append(stars, star)
		}
	}
	return stars
}

func (r Rung) hasStar() bool { return r.Starting.Earned() || r.Second.Earned() }

func (r Rung) beaten() bool { return max(r.Starting.Best, r.Second.Best) == player.Win }

func (r *Rung) star(starts bool) *Star {
	if starts {
		return &r.Starting
	}
	return &r.Second
}

// addBalance counts a score that does not say who started. It goes to the easier star, which is for starting.
func (r *Rung) addBalance(balance score.Tally) {
	if balance.Wins > 0 {
		r.Starting.add(player.Win)
	}
	if balance.Draws > 0 {
		r.Starting.add(player.Draw)
	}
}

// Earned reports whether the player has the star. Any win earns it, even one that was thought impossible.
func (s Star) Earned() bool { return s.Best >= max(s.Goal, player.Draw) }

// Open reports whether the star is still to be earned, and surely can be.
func (s Star) Open() bool { return s.Best < s.Goal && !s.Unsure }

func (s *Star) add(result player.Result) { s.Best = max(s.Best, result) }
