package store

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"tictactoe3d/game/variation"
)

// Analysis is a tree of moves that is kept.
type Analysis struct {
	// ID is that of the game which is analysed, or one of its own if the library has no such game.
	ID   string
	Tree variation.Tree

	lastSeen string // its lines as they were last read or saved, which shows up another copy's changes
}

// storedAnalysis is an analysis as it is written. Its tree stays text until it is wanted.
type storedAnalysis struct {
	ID   string `json:"id"`
	Tree string `json:"tree"`
	// Glance says that the tree holds no work of the player's, so that the next analysis takes its place.
	Glance bool `json:"glance,omitempty"`
}

// lines returns the tree's text without the position shown.
func (a storedAnalysis) lines() string {
	lines, _, _ := strings.Cut(a.Tree, "\nanalysis:")
	return lines
}

// setApart gives another version of an analysis an ID of its own, which is the same every time.
func (a storedAnalysis) setApart() storedAnalysis {
	a.ID += fmt.Sprintf("%08X", crc32.ChecksumIEEE([]byte(a.lines())))
	return a
}

// Analyses returns those that are kept, the latest first. It leaves out any that is damaged.
func (s *Store) Analyses() []Analysis {
	var all []Analysis
	for _, stored := range s.currentProfile().Analyses {
		if tree, err := variation.Parse(stored.Tree); err == nil {
			all = append(all, Analysis{ID: stored.ID, Tree: tree, lastSeen: stored.lines()})
		}
	}
	return all
}

// KeepAnalysis saves an analysis as the latest, and returns the value to go on from. Every earlier
// one that holds work stays, and so does a version of this one that another copy of the program has made.
func (s *Store) KeepAnalysis(analysis Analysis) Analysis {
	latest := storedAnalysis{ID: analysis.ID, Tree: analysis.Tree.String(), Glance: !analysis.Tree.HasWork()}
	if kept := s.currentProfile().Analyses; len(kept) == 0 || kept[0] != latest {
		s.edit(func(p *profile) { p.putFirst(latest, analysis.lastSeen) })
	}
	return Analysis{ID: analysis.ID, Tree: analysis.Tree, lastSeen: latest.lines()}
}

func (p *profile) putFirst(latest storedAnalysis, lastSeen string) {
	earlier := p.Analyses
	p.Analyses = []storedAnalysis{latest}
	for _, other := range earlier {
		if other.ID != latest.ID || other.lines() != lastSeen {
			p.addAnalysis(other)
		}
	}
}

// addAnalysis puts an analysis last, unless it holds no work or is there already.
func (p *profile) addAnalysis(added storedAnalysis) {
	if added.Glance {
		return
	}
	at := slices.IndexFunc(p.Analyses, func(other storedAnalysis) bool { return other.ID == added.ID })
	switch {
	case at < 0:
		p.Analyses = append(p.Analyses, added)
	case p.Analyses[at].lines() != added.lines():
		p.addAnalysis(added.setApart())
	}
}

// DeleteAnalysis forgets an analysis. Its game stays in the library.
func (s *Store) DeleteAnalysis(id string) {
	s.edit(func(p *profile) {
		p.Analyses = slices.DeleteFunc(p.Analyses, func(other storedAnalysis) bool { return other.ID == id })
	})
}

// Analysing reports whether the latest analysis was on the screen when the program last ran.
func (s *Store) Analysing() bool { return s.currentProfile().Analysing }

// SetAnalysing records whether the latest analysis is on the screen.
func (s *Store) SetAnalysing(shown bool) {
	if shown != s.Analysing() {
		s.edit(func(p *profile) { p.Analysing = shown })
	}
}
