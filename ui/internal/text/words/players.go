package words

import (
	"cmp"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/player"
	"tictactoe3d/ui/internal/text/lang"
)

var levels = map[player.Level]struct{ name, summary lang.ID }{
	player.Easy:       {"cpu.easy", "cpu.easy-play"},
	player.Moderate:   {"cpu.moderate", "cpu.moderate-play"},
	player.Hard:       {"cpu.hard", "cpu.hard-play"},
	player.Sharp:      {"cpu.sharp", "cpu.sharp-play"},
	player.Crafty:     {"cpu.crafty", "cpu.crafty-play"},
	player.Expert:     {"cpu.expert", "cpu.expert-play"},
	player.Master:     {"cpu.master", "cpu.master-play"},
	player.Champion:   {"cpu.champion", "cpu.champion-play"},
	player.Impossible: {"cpu.impossible", "cpu.impossible-play"},
}

// Opponent names a CPU's level.
func Opponent(level player.Level) string { return lang.Text(levels[level].name) }

// Summary describes a level's play in a sentence.
func Summary(level player.Level) string { return lang.Text(levels[level].summary) }

// Player is [In.Player] in the window's language.
func Player(setup game.Setup, people game.People, mark board3d.Square) string {
	return inWindowLanguage().Player(setup, people, mark)
}

// Player names whoever plays mark: a level, a person's name, "You" or "Player X".
func (l In) Player(setup game.Setup, people game.People, mark board3d.Square) string {
	seat := setup.Seat(mark)
	switch {
	case seat.CPU:
		return l.Text(levels[seat.Level].name)
	case setup.AgainstCPU():
		return cmp.Or(people.Of(mark).Name, l.Text("players.you"))
	}
	return cmp.Or(people.Of(mark).Name, l.Text("players.unnamed", Mark(mark)))
}

// Person names one of this device's players, or a guest, apart from any game.
func Person(person game.Person) string {
	if person.PlayerID == "" {
		return cmp.Or(person.Name, lang.Text("players.guest"))
	}
	return cmp.Or(person.Name, lang.Text("players.you"))
}

// Players says who is playing: "Against Hard", "Mia against Hard", "Zoë and Al", "Two players".
func Players(setup game.Setup, people game.People) string {
	anyName := cmp.Or(people.X.Name, people.O.Name)
	switch {
	case setup.AgainstCPU() && anyName == "":
		return lang.Text("players.against", lang.With{"Level": Opponent(setup.CPULevel())})
	case setup.AgainstCPU():
		with := lang.With{"Name": ShortName(anyName), "Level": Opponent(setup.CPULevel())}
		return lang.Text("players.named-against", with)
	case setup.TwoPeople() && anyName == "":
		return lang.Text("players.two-people")
	}
	return lang.Text("players.pair", lang.With{
		"First":  Player(setup, people, board3d.X),
		"Second": Player(setup, people, board3d.O),
	})
}
