package files

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/ui/internal/text/lang"
)

// WithStoneColours has the names in another program's record say who was Black and who was
// White, as the board draws the stones in its own colours. It leaves any other game as it is.
func WithStoneColours(record game.Record) game.Record {
	black := record.Black
	if black == board3d.Blank {
		return record
	}
	record.People = withColour(record.People, black, lang.Text("stones.black"))
	record.People = withColour(record.People, black.Other(), lang.Text("stones.white"))
	record.Black = board3d.Blank
	return record
}

func withColour(people game.People, mark board3d.Square, colour string) game.People {
	const longest = game.LongestName - 12 // which leaves room for the colour
	name := []rune(people.Of(mark).Name)
	if len(name) == 0 {
		return people.With(mark, game.Person{Name: colour})
	}
	with := lang.With{"Name": string(name[:min(len(name), longest)]), "Colour": colour}
	return people.With(mark, game.Person{Name: lang.Text("stones.named", with)})
}
