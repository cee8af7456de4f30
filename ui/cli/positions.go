package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"

	"tictactoe3d/board3d"
	"tictactoe3d/player"
	"tictactoe3d/player/search"
	"tictactoe3d/ui/internal/text/words"
)

type moveCommand struct {
	boardFlags
	cpuFlags
	Level player.Level `default:"impossible" help:"The CPU's level: ${levels}."`
}

func (c *moveCommand) Run(r *run) error {
	cpu := c.cpu()
	return r.answerPositions(c.boardFlags, func(b board3d.Board) (string, error) {
		cell, err := player.NewCPU(b.Turn(), c.Level, cpu.Limits, cpu.Random).Move(r.ctx, b)
		return strconv.Itoa(cell.Number()), err
	})
}

type solveCommand struct {
	boardFlags
	cpuFlags
	All  bool `help:"Value every legal square too."`
	JSON bool `help:"Answer in JSON."`
}

func (c *solveCommand) Run(r *run) error {
	limits := c.cpu().Limits
	return r.answerPositions(c.boardFlags, func(b board3d.Board) (string, error) {
		var report search.Report
		if c.All {
			report = search.SolveAll(r.ctx, b, limits, nil)
		} else {
			report = search.Solve(r.ctx, b, limits)
		}
		if c.JSON {
			return jsonReport(report, c.MostLines)
		}
		return plainReport(report, c.MostLines), nil
	})
}

// answerPositions answers each line of the input with one line, at once.
func (r *run) answerPositions(flags boardFlags, answer func(board3d.Board) (string, error)) error {
	shape, err := flags.shape()
	if err != nil {
		return err
	}
	var outcome error
	for lines := newLineReader(r.ctx, r.In); ; {
		line, err := lines.next()
		switch {
		case errors.Is(err, io.EOF):
			return outcome
		case err == nil:
			line, err = answerPosition(shape, line, answer)
		case !errors.Is(err, errLongLine):
			return err
		}
		if r.ctx.Err() != nil {
			return r.ctx.Err()
		}
		if err != nil {
			line, outcome = "error: "+words.EnglishError(err), errReported
		}
		if _, err := fmt.Fprintln(r.Out, line); err != nil {
			return err
		}
	}
}

func answerPosition(shape *board3d.Shape, line string, answer func(board3d.Board) (string, error)) (string, error) {
	b, err := board3d.ParsePosition(shape, line)
	switch {
	case err != nil:
		return "", err
	case b.Winner() != board3d.Blank:
		return "", fmt.Errorf("%w: %v has won", board3d.ErrGameOver, b.Winner())
	case b.Over():
		return "", fmt.Errorf("%w: it is a draw", board3d.ErrGameOver)
	}
	return answer(b)
}

func plainReport(r search.Report, mostLines bool) string {
	text := r.Verdict.String()
	if r.Plies > 0 && (r.Shortest || mostLines) {
		text += fmt.Sprintf(" in %d plies", r.Plies)
	} else if r.Plies > 0 {
		text += fmt.Sprintf(" in at most %d plies", r.Plies)
	}
	text += fmt.Sprintf(", play %d", r.Move.Number())
	if r.All != nil {
		text += " |"
	}
	for _, m := range r.All {
		text += fmt.Sprintf(" %d:%v/%d", m.Move.Number(), m.Verdict, m.Plies)
	}
	return text
}

func jsonReport(r search.Report, mostLines bool) (string, error) {
	type move struct {
		Move     int    `json:"move"`
		Verdict  string `json:"verdict"`
		Plies    int    `json:"plies"`
		Shortest bool   `json:"shortest"`
		Lead     *int   `json:"lead,omitempty"`
	}
	lead := func(v search.Value) *int {
		if !mostLines || !v.Shortest {
			return nil
		}
		return &v.Lead
	}
	var moves []move
	for _, m := range r.All {
		moves = append(moves, move{m.Move.Number(), m.Verdict.String(), m.Plies, m.Shortest, lead(m.Value)})
	}
	text, err := json.Marshal(struct {
		Verdict  string `json:"verdict"`
		Plies    int    `json:"plies"`
		Shortest bool   `json:"shortest"`
		Lead     *int   `json:"lead,omitempty"`
		Move     int    `json:"move"`
		Nodes    int64  `json:"nodes"`
		Moves    []move `json:"moves,omitempty"`
	}{r.Verdict.String(), r.Plies, r.Shortest, lead(r.Value), r.Move.Number(), r.Nodes, moves})
	return string(text), err
}
