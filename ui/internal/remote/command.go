package remote

import (
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"unicode/utf8"

	"tictactoe3d/board3d"
)

// Verb is a kind of command. It is also the last element of the path that the command is posted to.
type Verb string

// The commands that a player can send.
const (
	Move   Verb = "move"
	Rename Verb = "name"
	Resign Verb = "resign"
	Again  Verb = "again"
)

// Command is something that a player asks the host to do.
type Command struct {
	Verb   Verb
	GameID string       // identifies the game that the player was looking at; may be empty
	Square board3d.Cell // for Move: the square to play, which may be off the board
	Ply    int          // for Move: how many moves have been played so far
	Name   string       // for Rename: the new name
	// PlayerID, for Rename, is the player of this device who takes the seat. It is never posted.
	PlayerID string
}

// Form returns the fields that the command is posted with.
func (c Command) Form() url.Values {
	form := url.Values{"game": {c.GameID}}
	switch c.Verb {
	case Move:
		form.Set("square", strconv.Itoa(c.Square.Number()))
		form.Set("ply", strconv.Itoa(c.Ply))
	case Rename:
		form.Set("name", c.Name)
	}
	return form
}

// ParseCommand reads the fields that [Command.Form] writes. It checks only that they are well formed: the match
// decides whether the command is allowed.
func ParseCommand(verb Verb, form url.Values, shape *board3d.Shape) (Command, error) {
	command := Command{Verb: verb, GameID: form.Get("game")}
	var err error
	switch verb {
	case Move:
		command.Ply, err = parsePly(form)
		if err != nil {
			return Command{}, err
		}
		command.Square, err = parseSquare(form, shape)
	case Rename:
		command.Name, err = parseName(form)
	}
	return command, err
}

func parsePly(form url.Values) (int, error) {
	ply, err := strconv.Atoi(strings.TrimSpace(form.Get("ply")))
	if err != nil {
		return 0, errors.New(`the field "ply" must be the number of moves played so far`)
	}
	return ply, nil
}

// parseSquare accepts a square's number or its notation. A number that is off the board is well formed, and is left
// for the rules to refuse.
func parseSquare(form url.Values, shape *board3d.Shape) (board3d.Cell, error) {
	text := strings.TrimSpace(form.Get("square"))
	if number, err := strconv.ParseInt(text, 10, 32); err == nil {
		return board3d.Cell(number - 1), nil
	}
	cell, err := shape.ParseCell(text)
	if err != nil {
		return board3d.NoCell, fmt.Errorf(`the field "square": %w`, err)
	}
	return cell, nil
}

func parseName(form url.Values) (string, error) {
	name := strings.TrimSpace(form.Get("name"))
	if !form.Has("name") || !utf8.ValidString(name) || utf8.RuneCountInString(name) > MaxNameLength {
		return "", fmt.Errorf(`the field "name" must be UTF-8 text of at most %d characters`, MaxNameLength)
	}
	return name, nil
}
