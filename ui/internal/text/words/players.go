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

// Player names whoever plays mark: a level, "You", or a person's name.
func Player(setup game.Setup, names game.Names, mark board3d.Square) string {
	switch seat := setup.Seat(mark); {
	case seat.CPU:
		return Opponent(seat.Level)
	case setup.Seat(mark.Other()).CPU:
		return cmp.Or(names.Of(mark), lang.Text("players.you"))
	}
	return cmp.Or(names.Of(mark), lang.Text("players.unnamed", Mark(mark)))
}

// Against says that a person is playing a level.
func Against(level player.Level) string {
	return lang.Text("players.against", lang.With{"Level": Opponent(level)})
}

// Players says who is playing: "Against Hard", "Zoë and Al", "Two players".
func Players(setup game.Setup, names game.Names) string {
	switch {
	case setup.AgainstCPU():
		return Against(setup.Pairing().Opponent.Level)
	case !setup.X.CPU && names.Of(board3d.X)+names.Of(board3d.O) == "":
		return lang.Text("players.two-people")
	}
	return lang.Text("players.pair", lang.With{"First": Player(setup, names, board3d.X), "Second": Player(setup, names, board3d.O)})
}
