package coach

import (
	"maps"
	"slices"
	"time"
)

// solvesPerStep is how many clean solutions lengthen the puzzles by a move. One
// failure shortens them again.
const solvesPerStep = 2

// Progress is how a player has done at puzzles.
type Progress struct {
	// Skill rises with each clean solution and falls with each failure, by board size.
	Skill  map[string]int `json:"skill"`
	Solved int            `json:"solved"`
	Tried  int            `json:"tried"`
	Daily  string         `json:"daily"` // the date of the last daily puzzle solved
	// Streak counts the days running, up to Daily, and Slips the wrong moves and hints on that day.
	Streak int `json:"streak,omitempty"`
	Slips  int `json:"slips,omitempty"`
	// Mended holds the IDs of the player's own slips that have been solved as puzzles, the latest last.
	Mended []string `json:"mended,omitempty"`
}

// mostMended is more than the remembered games are likely to hold.
const mostMended = 500

// PuzzleResult is how one puzzle went.
type PuzzleResult struct {
	Track Track
	Clean bool   // solved with no wrong move and no help
	Daily string // the puzzle's date as 2006-01-02, if it was a daily one
	Slips int
	// Defend says that it was a defence, which leaves the length of the wins alone.
	Defend bool
	Own    string // as in a SavedAttempt; given only once it is solved
}

// Moves returns the length of win that the player's skill has reached on a track.
func (p Progress) Moves(t Track) int {
	return min(t.Longest, t.Shortest+max(0, p.Skill[t.Key()])/solvesPerStep)
}

// Next returns the next puzzle's length on a track, and whether it is a defence,
// as every third is. A player with no skill there yet begins with wins in 1.
func (p Progress) Next(t Track) (moves int, defend bool) {
	const defendEvery, longestDefence = 3, 2
	if moves = p.Moves(t); p.Skill[t.Key()] <= 0 {
		moves = 1
	}
	if p.Tried%defendEvery == defendEvery-1 {
		return max(1, min(moves-1, longestDefence)), true
	}
	return moves, false
}

// DaysRunning returns the streak of daily puzzles on a date. Today's may be still to come.
func (p Progress) DaysRunning(today string) int {
	if p.Daily == "" || (p.Daily != today && dayAfter(p.Daily) != today) {
		return 0
	}
	return max(1, p.Streak)
}

func dayAfter(date string) string {
	day, _ := time.Parse(time.DateOnly, date) // a date that cannot be read is long past
	return day.AddDate(0, 0, 1).Format(time.DateOnly)
}

// With returns the progress after a result. A daily puzzle and one of the player's
// own are not set by skill, so they do not change it.
func (p Progress) With(r PuzzleResult) Progress {
	switch {
	case r.Own != "":
		p.Mended = append(slices.Clone(p.Mended[max(0, len(p.Mended)+1-mostMended):]), r.Own)
		return p
	case r.Daily > p.Daily:
		p.Daily, p.Streak, p.Slips = r.Daily, p.DaysRunning(r.Daily)+1, r.Slips
		return p
	case r.Daily != "":
		return p
	}
	p.Tried++
	size := r.Track.Key()
	skill := p.Skill[size] - solvesPerStep
	if r.Clean {
		p.Solved++
		skill = p.Skill[size] + 1
	}
	if r.Defend {
		return p
	}
	skills := map[string]int{}
	maps.Copy(skills, p.Skill)
	skills[size] = max(0, min(skill, (r.Track.Longest-r.Track.Shortest)*solvesPerStep+1))
	p.Skill = skills
	return p
}
