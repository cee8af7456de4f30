package store

import (
	"fmt"
	"slices"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/internal/oldformat"
	"tictactoe3d/game/puzzle"
	"tictactoe3d/game/score"
)

// converter turns the saved data of formats 1 and 2 into a backup.
type converter struct {
	old     *oldformat.Data
	profile profile
	solo    game.Person // the one player that there used to be
	records []game.Record
}

func convert(old *oldformat.Data) Backup {
	c := &converter{old: old}
	c.addSoloPlayer()
	c.addSettings()
	for _, finished := range slices.Backward(old.Finished) {
		c.addGame(finished)
	}
	c.addBalances()
	for _, kept := range slices.Backward(old.Unfinished) {
		c.addGame(kept)
	}
	for _, shared := range old.Shared {
		c.addSeries(shared)
	}
	c.addCurrentGame()

	// The same game may be in several lists, after a crash. Importing merges those.
	backup := Backup{profile: c.profile}
	for _, record := range c.records {
		backup.games = append(backup.games, newEntry(record))
	}
	return backup
}

func (c *converter) addSoloPlayer() {
	old := c.old
	solo := Player{
		ID:       game.NewID(),
		Name:     game.CleanName(old.Settings.SoloName),
		Puzzles:  convertPuzzles(old.Puzzles),
		Attempts: old.Attempts,
	}
	for _, chosen := range old.Levels {
		solo.setLevel(chosen.Board, chosen.Level)
	}
	solo.setLevel(old.Settings.NewGame.Board, old.Settings.NewGame.Level)
	c.profile.Players = []Player{solo}
	c.profile.Player = solo.ID
	c.solo = solo.Person()
}

func convertPuzzles(old oldformat.Puzzles) puzzle.Progress {
	const longestStreak = 10_000 // days; a greater number is damage
	progress := puzzle.Progress{Skill: old.Skill, Solved: old.Solved, Tried: old.Tried, Mended: old.Mended}
	last, err := time.Parse(time.DateOnly, old.Daily)
	if err != nil {
		return progress
	}
	progress.Dailies = map[string]int{old.Daily: old.Slips}
	for days := 1; days < min(old.Streak, longestStreak); days++ {
		progress.Dailies[last.AddDate(0, 0, -days).Format(time.DateOnly)] = 0
	}
	return progress
}

func (c *converter) addSettings() {
	old := c.old.Settings
	c.profile.Settings = Settings{
		NewGame: Choices{
			Board:      old.NewGame.Board,
			TwoPlayers: old.NewGame.TwoPlayers,
			OStarts:    old.NewGame.OStarts,
			PlayAsO:    old.NewGame.PlayAsO,
		},
		Pair:         withoutPlayersNames(c.pair(old.NameX, old.NameO)),
		Width:        old.Width,
		Height:       old.Height,
		Theme:        old.Theme,
		HideCube:     old.HideCube,
		Mute:         old.Mute,
		ReduceMotion: old.ReduceMotion,
		HelpUnasked:  old.HelpUnasked,
		Language:     old.Language,
		Puzzle:       old.Puzzle,
	}
}

// person returns the player who has a name, adding one if need be, or for no name a guest.
func (c *converter) person(name string) game.Person {
	name = game.CleanName(name)
	if name == "" {
		return game.Person{}
	}
	if c.profile.playerNamed(name) == nil {
		added := Player{ID: game.NewID(), Name: name, Colour: c.profile.freeColour()}
		c.profile.Players = append(c.profile.Players, added)
	}
	return c.profile.playerNamed(name).Person()
}

// pair makes the second of two people with one name a guest.
func (c *converter) pair(x, o string) game.People {
	people := game.People{X: c.person(x), O: c.person(o)}
	if people.O.PlayerID == people.X.PlayerID {
		people.O.PlayerID = ""
	}
	return people
}

// addGame returns the game's ID. A practice game had none, and gets one from its contents,
// so that it is the same game on two devices that were migrated from the same files.
func (c *converter) addGame(old oldformat.Game) string {
	record := old.Game
	record.When = old.When
	if record.ID == "" {
		record.ID = derivedID(old.ID, old.When.Format(time.RFC3339Nano), record.String())
	}
	if record.When.IsZero() {
		record.When = time.Now()
	}
	if record.Setup.TwoPeople() {
		record.People = c.pair(old.Names.X, old.Names.O)
	} else if record.Setup.AgainstCPU() {
		record.People = record.Setup.Solo(c.solo)
	}
	c.records = append(c.records, record)
	return record.ID
}

// addBalances takes the finished games out of the old tallies, so that none counts twice.
// A scored game that no tally has room for was played before the scores were reset.
func (c *converter) addBalances() {
	fingerprint := fmt.Sprint(c.old.Tallies, len(c.records))
	for _, record := range c.records {
		fingerprint += record.ID
	}
	inATally := map[string]bool{}
	for i, old := range c.old.Tallies {
		opening := c.tally(old)
		for _, record := range slices.Backward(c.records) {
			if !inATally[record.ID] && opening.TakeOut(record.Summary()) {
				inATally[record.ID] = true
			}
		}
		if opening.Games() > 0 {
			c.profile.Balances = append(
				c.profile.Balances,
				balance{ID: derivedID(fingerprint, fmt.Sprint(i)), Tally: opening},
			)
		}
	}
	for i, record := range c.records {
		if record.Scored() && !inATally[record.ID] {
			c.records[i].Scoring = game.Cleared
		}
	}
}

func (c *converter) tally(old oldformat.Tally) score.Tally {
	people := game.People{X: c.solo}
	if !old.Opponent.CPU {
		people = c.pair(old.People[0], old.People[1])
	}
	shape, _ := board3d.NewShape(old.Board) // it was checked as it was read
	tally := score.Tally{
		Board:      shape.Spec(),
		People:     withoutPlayersNames(people),
		Opponent:   old.Opponent,
		Wins:       old.Wins,
		Losses:     old.Losses,
		Draws:      old.Draws,
		Streak:     old.Streak,
		BestStreak: old.BestStreak,
	}
	return tally.InOrder()
}

func (c *converter) addSeries(old oldformat.Shared) {
	series := Series{ID: old.ID, Game: old.Game.ID, Hosting: Hosting(old.Hosting), Link: old.Link, PlayAsO: old.PlayAsO}
	if old.Previous != nil {
		previous := *old.Previous
		previous.Scoring = game.Cleared // if it is not among the finished games, it is in a balance
		series.Previous = c.addGame(oldformat.Game{When: old.When, Game: previous, Names: old.Names})
	}
	latest := old.Game
	// A host that stopped between its two writes had not counted its finished game. That is
	// told from a game that had dropped off the list of finished ones by the list's length.
	mayBeUncounted := old.Link == "" && len(c.old.Finished) < oldformat.MostFinished
	if latest.Over() && !mayBeUncounted {
		latest.Scoring = game.Cleared
	}
	c.addGame(oldformat.Game{When: c.newestTime(old.When), Game: latest, Names: old.Names})
	if !series.sound() { // its games are kept, and can be played on at this device
		return
	}
	c.profile.Series = append(c.profile.Series, series)
	if old.ID == c.old.CurrentShared {
		c.profile.CurrentSeries = series.ID
	}

	// The old lists do not say which games were a series', so those that could be are taken.
	people, hostCommand := c.pair(old.Names.X, old.Names.O), old.Hosting.SecretX != ""
	for i, record := range c.records {
		sameSides := record.Setup.TwoPeople() && record.Setup.Shape == latest.Setup.Shape && record.People == people
		couldBe := sameSides && record.Over() && (hostCommand || !record.When.Before(old.When))
		if record.ID == series.Game || record.ID == series.Previous || (couldBe && record.Series == "") {
			c.records[i].Series = series.ID
		}
	}
}

// newestTime returns the time of the last finished game, or since if that is later.
func (c *converter) newestTime(since time.Time) time.Time {
	if len(c.old.Finished) > 0 && c.old.Finished[0].When.After(since) {
		return c.old.Finished[0].When
	}
	return since
}

func (c *converter) addCurrentGame() {
	if c.old.Current == nil {
		return
	}
	current := *c.old.Current
	if current.ID == "" { // a practice game was also in a list once it ended, or after a crash
		for _, record := range c.records {
			listed := record.Scoring == game.Practice || record.ID == current.CopyOf
			if listed && record.Setup == current.Setup && record.SamePlay(current) &&
				(current.Over() || !record.Scored()) {
				c.profile.Game = record.ID
				return
			}
		}
	}
	names := oldformat.PairOfNames{X: c.old.Settings.NameX, O: c.old.Settings.NameO}
	c.profile.Game = c.addGame(oldformat.Game{Game: current, Names: names})
}
