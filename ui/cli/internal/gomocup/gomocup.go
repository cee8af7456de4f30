// Package gomocup lets tournament managers run Impossible at five in a row. It speaks the engine's
// side of the Gomocup (Piskvork) protocol, in which an engine is called a brain.
package gomocup

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine"
)

// Brain answers a manager's lines, one after another.
type Brain struct {
	version  string
	random   *rand.Rand
	settings settings
	stones   stones
	listing  *listing // the position that is being listed, between BOARD and DONE
	ended    bool
}

// listing collects the lines of a BOARD command. The position takes effect only if they are all good.
type listing struct {
	stones stones
	err    error
}

// NewBrain returns a brain that has no board yet.
func NewBrain(version string) *Brain {
	return &Brain{version: version, random: rand.New(rand.NewPCG(rand.Uint64(), 0)), settings: defaultSettings}
}

// Ended reports that the manager has said END.
func (b *Brain) Ended() bool { return b.ended }

// Reply returns the answer to a line, or "" if it needs none. A line that fails changes nothing.
func (b *Brain) Reply(ctx context.Context, line string) string {
	line = strings.Join(strings.Fields(line), " ")
	if line == "" {
		return ""
	}
	command, argument, _ := strings.Cut(line, " ")
	reply, err := b.obey(ctx, strings.ToUpper(command), argument)
	switch {
	case errors.Is(err, errUnknown):
		return fmt.Sprintf("UNKNOWN %.40q is not a command", command)
	case err != nil:
		return "ERROR " + err.Error()
	}
	return reply
}

var errUnknown = errors.New("unknown command")

func (b *Brain) obey(ctx context.Context, command, argument string) (reply string, err error) {
	if b.listing != nil && command != "END" {
		return b.list(ctx, command+strings.ReplaceAll(argument, " ", ""))
	}
	switch command {
	case "START":
		return b.start(argument + "," + argument)
	case "RECTSTART":
		return b.start(argument)
	case "RESTART":
		if b.stones.shape == nil {
			return "", errNoBoard
		}
		b.stones = b.stones.cleared()
		return "OK", nil
	case "BEGIN":
		return b.move(ctx, b.stones)
	case "TURN":
		after, err := b.stones.with(argument, theirs)
		if err != nil {
			return "", err
		}
		return b.move(ctx, after)
	case "BOARD":
		b.listing = &listing{stones: b.stones.cleared()}
		return "", nil
	case "TAKEBACK":
		b.stones, err = b.stones.without(argument)
		return "OK", err
	case "INFO":
		return "", b.settings.set(argument)
	case "ABOUT":
		return fmt.Sprintf(`name="3D Tic-Tac-Toe", version=%q`, b.version), nil
	case "END":
		b.ended = true
		return "", nil
	}
	return "", errUnknown
}

// start makes an empty board of a size such as "15,15".
func (b *Brain) start(size string) (reply string, err error) {
	const win = 5
	width, height, err := parsePair(size)
	if err != nil || min(width, height) < win || max(width, height) > board3d.MaxFlatSide {
		return "", fmt.Errorf("each side of the board must be from %d to %d", win, board3d.MaxFlatSide)
	}
	shape, err := board3d.NewShape(board3d.Spec{Width: width, Height: height, Win: win})
	if err != nil {
		return "", err
	}
	b.stones = stones{shape: shape}
	return "OK", nil
}

// list takes a line such as "7,7,1", or the DONE that ends the list.
func (b *Brain) list(ctx context.Context, line string) (reply string, err error) {
	l := b.listing
	if line == "DONE" {
		b.listing = nil
		if l.err != nil {
			return "", l.err
		}
		return b.move(ctx, l.stones)
	}
	switch point, owner := line[:max(0, len(line)-2)], line[max(0, len(line)-2):]; {
	case l.err != nil:
	case owner == ",1":
		l.stones, l.err = l.stones.with(point, ours)
	case owner == ",2":
		l.stones, l.err = l.stones.with(point, theirs)
	default:
		l.err = fmt.Errorf("%.40q is not x,y,1 or x,y,2", line)
	}
	return "", nil
}

// move plays in a position, which then becomes the current one.
func (b *Brain) move(ctx context.Context, position stones) (reply string, err error) {
	if !b.settings.freestyle {
		return "", errRule
	}
	board, err := position.board()
	if err != nil {
		return "", err
	}
	// Our rules call a draw as soon as no line can be made, but a tournament plays on until the board is full.
	cell, err := position.anyEmpty()
	if err != nil {
		return "", err
	}
	if !board.Over() {
		cell = engine.Choose(ctx, board, b.settings.limits(), b.random).Move
	}
	point := board.Shape().Point(cell)
	reply = fmt.Sprintf("%d,%d", point.Column, point.Row)
	b.stones, err = position.with(reply, ours)
	return reply, err
}
