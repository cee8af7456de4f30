package coach

import "maps"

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
}

// PuzzleResult is how one puzzle went.
type PuzzleResult struct {
	Track Track
	Clean bool   // solved with no wrong move and no help
	Daily string // the puzzle's date as 2006-01-02, if it was a daily one
}

// Moves returns the length of the next puzzle on a track.
func (p Progress) Moves(t Track) int {
	return min(t.Longest, t.Shortest+max(0, p.Skill[t.Shape.Size()])/solvesPerStep)
}

// With returns the progress after a result. A daily puzzle is not set by skill,
// so it does not change it.
func (p Progress) With(r PuzzleResult) Progress {
	if r.Daily != "" {
		p.Daily = max(p.Daily, r.Daily)
		return p
	}
	p.Tried++
	size := r.Track.Shape.Size()
	skill := p.Skill[size] - solvesPerStep
	if r.Clean {
		p.Solved++
		skill = p.Skill[size] + 1
	}
	skills := map[string]int{}
	maps.Copy(skills, p.Skill)
	skills[size] = max(0, min(skill, (r.Track.Longest-r.Track.Shortest)*solvesPerStep+1))
	p.Skill = skills
	return p
}
