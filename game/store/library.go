package store

import (
	"slices"
	"time"

	"tictactoe3d/game/score"
)

// library is every game, in memory. The zero value is empty.
type library struct {
	entries    []*entry // in the order of their arrival; nil where one has been deleted
	index      map[string]int
	unfinished map[string]*entry

	// scores is worked out from the entries when it is first needed, and then kept up.
	scores      *score.Table
	lastCounted time.Time
}

// get returns nil if there is no such game.
func (l *library) get(id string) *entry {
	if i, known := l.index[id]; known {
		return l.entries[i]
	}
	return nil
}

// set adds or replaces a game, or with nil deletes it.
func (l *library) set(id string, game *entry) {
	if l.index == nil {
		l.index = map[string]int{}
		l.unfinished = map[string]*entry{}
	}
	i, known := l.index[id]
	if !known {
		i = len(l.entries)
		l.index[id] = i
		l.entries = append(l.entries, nil)
	}
	l.keepScoresUp(l.entries[i], game)
	l.entries[i] = game
	if game != nil && !game.Over {
		l.unfinished[id] = game
	} else {
		delete(l.unfinished, id)
	}
}

// all returns every game, in the order of their arrival.
func (l *library) all() []*entry {
	return l.matching(func(*entry) bool { return true })
}

func (l *library) matching(wanted func(*entry) bool) []*entry {
	var games []*entry
	for _, game := range l.entries {
		if game != nil && wanted(game) {
			games = append(games, game)
		}
	}
	return games
}

func sortOldestFirst(games []*entry) {
	slices.SortStableFunc(games, func(a, b *entry) int { return a.When.Compare(b.When) })
}

// keepScoresUp counts a game that has just ended. After any other change to a counted game
// the scores are worked out afresh, as a streak depends on the order of the games.
func (l *library) keepScoresUp(before, after *entry) {
	switch {
	case l.scores == nil:
	case before != nil && before.Counts():
		l.forgetScores()
	case after == nil || !after.Counts():
	case after.When.Before(l.lastCounted):
		l.forgetScores()
	default:
		l.count(after)
	}
}

func (l *library) forgetScores() { l.scores = nil }

func (l *library) count(game *entry) {
	l.scores.AddGame(game.Summary)
	l.lastCounted = game.When
}

// table returns the scores: the opening balances, and then every game that counts.
func (l *library) table(balances []balance) *score.Table {
	if l.scores != nil {
		return l.scores
	}
	l.scores = &score.Table{}
	l.lastCounted = time.Time{}
	for _, opening := range balances {
		if !opening.Cleared {
			l.scores.Add(opening.Tally)
		}
	}
	counted := l.matching(func(game *entry) bool { return game.Counts() })
	sortOldestFirst(counted)
	for _, game := range counted {
		l.count(game)
	}
	return l.scores
}
