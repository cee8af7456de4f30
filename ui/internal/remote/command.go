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

// Verb is a kind of command, and the last part of the path that it is posted to.
type Verb string

// The verbs.
const (
	Move   Verb = "move"
	Rename Verb = "name"
	Resign Verb = "resign"
	Again  Verb = "again"
)

// Command is something that a player does.
type Command struct {
	Verb   Verb
	Ticket string       // of the game that the player was looking at; may be empty
	Square board3d.Cell // for Move; it may be off the board
	Ply    int          // for Move: how many have been played
	Name   string       // for Rename
}

// Form returns the fields that the command is posted with.
func (c Command) Form() url.Values {
	form := url.Values{"game": {c.Ticket}}
	switch c.Verb {
	case Move:
		form.Set("square", strconv.Itoa(c.Square.Number()))
		form.Set("ply", strconv.Itoa(c.Ply))
	case Rename:
		form.Set("name", c.Name)
	}
	return form
}

// ParseCommand reads what Form writes. Whether it is allowed is for the match to say.
func ParseCommand(verb Verb, form url.Values, shape *board3d.Shape) (Command, error) {
	c := Command{Verb: verb, Ticket: form.Get("game")}
	var err error
	switch verb {
	case Move:
		if c.Ply, err = strconv.Atoi(strings.TrimSpace(form.Get("ply"))); err != nil {
			return c, errors.New(`the field "ply" must be the number of moves played so far`)
		}
		square := strings.TrimSpace(form.Get("square"))
		if number, err := strconv.ParseInt(square, 10, 32); err == nil {
			c.Square = board3d.Cell(number - 1)
		} else if c.Square, err = shape.ParseCell(square); err != nil {
			return c, fmt.Errorf(`the field "square": %w`, err)
		}
	case Rename:
		c.Name = strings.TrimSpace(form.Get("name"))
		if !form.Has("name") || !utf8.ValidString(c.Name) || utf8.RuneCountInString(c.Name) > LongestName {
			return c, fmt.Errorf(`the field "name" must be UTF-8 text of at most %d characters`, LongestName)
		}
	}
	return c, nil
}
