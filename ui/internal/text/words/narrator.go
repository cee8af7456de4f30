package words

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/match"
	"tictactoe3d/ui/internal/text/lang"
)

// Narrator says how a game stands, on every screen and on the guest's page.
type Narrator struct {
	In
	*match.Snapshot
	// You is the side of the one person who reads. It is Blank if two share the device.
	You board3d.Square
}

// Narrate returns the narrator of a game that is played on this device alone.
func Narrate(now *match.Snapshot) Narrator {
	n := Narrator{In: inWindowLanguage(), Snapshot: now}
	switch setup := now.Record.Setup; {
	case setup.AgainstCPU() && setup.X.CPU:
		n.You = board3d.O
	case setup.AgainstCPU():
		n.You = board3d.X
	}
	return n
}

// Player names whoever plays mark.
func (n Narrator) Player(mark board3d.Square) string {
	return n.In.Player(n.Record.Setup, n.Record.People, mark)
}

// About returns a message that has the name of whoever plays mark in it.
func (n Narrator) About(mark board3d.Square, id lang.ID) string {
	return n.Text(id, lang.With{"Name": ShortName(n.Player(mark))})
}

// AboutOpponent returns a message that has the name of the reader's opponent in it.
func (n Narrator) AboutOpponent(id lang.ID) string { return n.About(n.You.Other(), id) }

// Headline gives the result, or whose turn it is.
func (n Narrator) Headline() string {
	switch {
	case n.Over:
		return n.result()
	case n.Thinking():
		return n.About(n.Board.Turn(), "play.thinking")
	case n.Board.Turn() == n.You:
		return n.Text("game.your-move")
	}
	return n.About(n.Board.Turn(), "game.to-move")
}

func (n Narrator) result() string {
	setup := n.Record.Setup
	twoDevices := n.You != board3d.Blank && setup.TwoPeople()
	switch {
	case n.Winner == board3d.Blank && setup.Shape.Levels() == 1 && !twoDevices:
		return n.Text("play.cats-game")
	case n.Winner == board3d.Blank:
		return n.Text("game.drawn")
	case n.Winner == n.You:
		return n.Text("play.you-win")
	case n.You != board3d.Blank: // the reader has lost, so there is no cheer
		return n.About(n.Winner, "friend.wins")
	}
	return n.About(n.Winner, "play.wins")
}

// Message says what happened last.
func (n Narrator) Message() string {
	loser := n.Record.Resigned
	switch {
	case loser != board3d.Blank && loser == n.You:
		return n.Text("play.you-resigned")
	case loser != board3d.Blank:
		return n.About(loser, "play.resigned")
	case n.Board.Played() == 0 && n.Previous != nil:
		return n.rematchBegun(*n.Previous)
	}
	return n.LastMove(&n.Board)
}

// rematchBegun explains an empty board to somebody whose friend chose Play again.
func (n Narrator) rematchBegun(previous game.Record) string {
	winner, _ := previous.Result()
	switch winner {
	case board3d.Blank:
		return n.Text("friend.drew-last")
	case n.You:
		return n.Text("friend.you-won-last")
	}
	return n.About(winner, "friend.won-last")
}

// Draws counts the drawn games, and is empty if there are none.
func (n Narrator) Draws() string {
	if n.Score.Draws <= 0 {
		return ""
	}
	return n.Count("play.draws", n.Score.Draws)
}
