package cli

import (
	"fmt"
	"strconv"
	"strings"

	"tictactoe3d/board3d"
	"tictactoe3d/game/coach"
	"tictactoe3d/game/store"
)

type reviewCommand struct {
	File string `arg:"" help:"A .ttt game file."`
}

func (c *reviewCommand) Run(r *run) error {
	record, err := store.ReadGame(c.File)
	if err != nil {
		return err
	}
	steps, err := coach.Review(r.ctx, record, func(int, int) {})
	if err != nil {
		return err
	}
	var text strings.Builder
	setup := record.Setup
	fmt.Fprintf(&text, "%v, %s. X: %v. O: %v.\n", setup.Shape, setup.Shape.Goal(), setup.X, setup.O)
	fmt.Fprintf(&text, "At the start: %s\n", coach.Outlook(&steps[0].Board, steps[0].Value))
	for i, cell := range record.Moves {
		step := &steps[i+1]
		fmt.Fprintf(&text, "%3d. %v %-3d  %s", i+1, step.Board.At(cell), cell.Number(), coach.Outlook(&step.Board, step.Value))
		finding := step.Finding(func(c board3d.Cell) string { return strconv.Itoa(c.Number()) })
		if step.Fault.Proved() {
			text.WriteString("  (mistake: " + finding + ")")
		} else if finding != "" {
			text.WriteString("  (doubtful: " + finding + ")")
		}
		text.WriteByte('\n')
	}
	_, err = fmt.Fprintf(r.Out, "%sResult: %s\n", &text, coach.Ending(record))
	return err
}
