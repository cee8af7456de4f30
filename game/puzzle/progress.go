package puzzle

import (
	"maps"
	"slices"
	"time"
)

// solvesPerStep is how many clean solutions lengthen the puzzles by a move. One
// failure shortens them again.
const solvesPerStep = 2

// mostMended is more than the mistakes that a player's latest games are likely to hold.
const mostMended = 500

// Progress is how a player has done at puzzles. It is a value: its methods return new ones.
type Progress struct {
	// Skill rises with each clean solution and falls with each failure, for each track's key.
	Skill map[string]int `json:"skill,omitempty"`
	// Solved counts puzzles of every kind, however many slips they took.
	Solved int `json:"solved,omitempty"`
	// Others counts those of them that took a slip, or were on no track.
	Others int `json:"others,omitempty"`
	// Tried counts the puzzles on tracks.
	Tried int `json:"tried,omitempty"`
	// Dailies maps the date of each daily puzzle solved to the wrong moves and hints that it took.
	Dailies map[string]int `json:"dailies,omitempty"`
	// Mended holds the IDs of the player's own mistakes that have been solved as puzzles.
	Mended []string `json:"mended,omitempty"`
}

// PuzzleResult is how one puzzle went.
type PuzzleResult struct {
	Track Track
	Clean bool   // it was solved with no wrong move and no help
	Late  bool   // it was solved on a track, after a slip that has been reported already
	Daily string // the puzzle's date as 2006-01-02, if it was a daily one
	Slips int
	// Defend says that it was a defence, which leaves the length of the wins alone.
	Defend bool
	Own    string // as in a SavedAttempt
}

// FirstTry returns how many puzzles on tracks were solved with no wrong move and no help.
func (p Progress) FirstTry() int { return p.Solved - p.Others }

// Moves returns the length of win that the player's skill has reached on a track.
func (p Progress) Moves(track Track) int {
	return min(track.Longest, track.Shortest+max(0, p.Skill[track.Key()])/solvesPerStep)
}

// Next returns the next puzzle's length on a track, and whether it is a defence,
// as every third is. A player with no skill there yet begins with wins in 1.
func (p Progress) Next(track Track) (moves int, defend bool) {
	const defendEvery, longestDefence = 3, 2
	moves = 1
	if p.Skill[track.Key()] > 0 {
		moves = p.Moves(track)
	}
	if p.Tried%defendEvery == defendEvery-1 {
		return max(1, min(moves-1, longestDefence)), true
	}
	return moves, false
}

// SolvedDaily reports whether the daily puzzle of a date has been solved.
func (p Progress) SolvedDaily(date string) bool {
	_, solved := p.Dailies[date]
	return solved
}

// DaysRunning returns the streak of daily puzzles up to a date, whose own may be still to come.
func (p Progress) DaysRunning(date string) int {
	day, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return 0
	}
	if !p.SolvedDaily(date) {
		day = day.AddDate(0, 0, -1)
	}
	days := 0
	for p.SolvedDaily(day.AddDate(0, 0, -days).Format(time.DateOnly)) {
		days++
	}
	return days
}

// With returns the progress after a result. A daily puzzle and one of the player's
// own are not set by skill, so they do not change it.
func (p Progress) With(result PuzzleResult) Progress {
	switch {
	case result.Own != "":
		newest := p.Mended[max(0, len(p.Mended)+1-mostMended):]
		p.Mended = append(slices.Clone(newest), result.Own)
	case result.Late:
	case result.Daily == "":
		return p.withTrackResult(result)
	case p.SolvedDaily(result.Daily):
		return p
	default:
		p.Dailies = withEntry(p.Dailies, result.Daily, result.Slips)
	}
	p.Solved++
	p.Others++
	return p
}

func (p Progress) withTrackResult(result PuzzleResult) Progress {
	track := result.Track
	skill := p.Skill[track.Key()] - solvesPerStep
	p.Tried++
	if result.Clean {
		p.Solved++
		skill = p.Skill[track.Key()] + 1
	}
	if !result.Defend {
		greatest := (track.Longest-track.Shortest)*solvesPerStep + 1
		p.Skill = withEntry(p.Skill, track.Key(), max(0, min(skill, greatest)))
	}
	return p
}

// Merged returns the progress of one player on two devices. Counts are the greater of the
// two and not their sum, so that merging the same progress again changes nothing.
func (p Progress) Merged(other Progress) Progress {
	p.Solved = max(p.Solved, other.Solved)
	p.Others = max(p.Others, other.Others)
	p.Tried = max(p.Tried, other.Tried)
	p.Skill = withMissing(p.Skill, other.Skill)
	p.Dailies = withMissing(p.Dailies, other.Dailies)
	for _, id := range other.Mended {
		if !slices.Contains(p.Mended, id) {
			p.Mended = append(slices.Clip(p.Mended), id)
		}
	}
	return p
}

func withEntry(old map[string]int, key string, value int) map[string]int {
	return withMissing(map[string]int{key: value}, old)
}

// withMissing returns a copy of kept, with those entries of more whose keys it lacks.
func withMissing(kept, more map[string]int) map[string]int {
	if len(more) == 0 {
		return kept
	}
	all := maps.Clone(more)
	maps.Copy(all, kept)
	return all
}
