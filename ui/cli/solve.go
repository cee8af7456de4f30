package cli

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine"
)

type solveCommand struct {
	positionFlags
	cpuFlags
	threadsFlag
	All  bool `help:"Value every legal move too."`
	JSON bool `help:"Answer in JSON."`
}

// Run prints the value of each position in the input.
func (c *solveCommand) Run(r *run) error {
	notation, err := c.notation()
	if err != nil {
		return err
	}
	limits := c.cpu().Limits
	limits.Threads = int(c.Threads)
	var chanceTime time.Duration
	if c.JSON { // the chance has to fit into --time too
		chanceTime = min(limits.Time/10, 20*time.Millisecond)
		limits.Time -= chanceTime
	}
	return r.answerPositions(notation, func(board board3d.Board) (string, error) {
		var report engine.Report
		if c.All {
			report = engine.SolveAll(r.ctx, board, limits, nil)
			slices.SortFunc(report.All, func(a, b engine.MoveValue) int {
				return notation.number(a.Move) - notation.number(b.Move)
			})
		} else {
			report = engine.Solve(r.ctx, board, limits)
		}
		if c.JSON {
			return jsonReport(report, engine.Chance(r.ctx, board, report.Value, chanceTime), notation)
		}
		return plainReport(report, notation), nil
	})
}

// plainReport returns a line such as "win in 3 plies, play 7 | 2:loss/2 7:win/3".
func plainReport(report engine.Report, notation notation) string {
	text := report.Verdict.String()
	if report.Plies > 0 {
		// A game of most lines always lasts until the board is full, so its length is exact.
		if report.Shortest || notation.shape.Rules().MostLines {
			text += fmt.Sprintf(" in %d plies", report.Plies)
		} else {
			text += fmt.Sprintf(" in at most %d plies", report.Plies)
		}
	}
	text += fmt.Sprintf(", play %d", notation.number(report.Move))
	if report.All != nil {
		text += " |"
	}
	for _, move := range report.All {
		text += fmt.Sprintf(" %d:%v/%d", notation.number(move.Move), move.Verdict, move.Plies)
	}
	return text
}

// reportJSON is one line of the output of solve --json.
type reportJSON struct {
	valueJSON
	Move   int        `json:"move"`
	Chance float64    `json:"chance"`
	Nodes  int64      `json:"nodes"`
	Moves  []moveJSON `json:"moves,omitempty"`
}

// moveJSON is the value of one legal move, for --all.
type moveJSON struct {
	Move int `json:"move"`
	valueJSON
}

type valueJSON struct {
	Verdict  string `json:"verdict"`
	Plies    int    `json:"plies"`
	Shortest bool   `json:"shortest"`
	Lead     *int   `json:"lead,omitempty"` // a pointer, because a lead of 0 is printed and an unproved one is not
}

func jsonReport(report engine.Report, chance float64, notation notation) (string, error) {
	mostLines := notation.shape.Rules().MostLines
	encoded := reportJSON{
		valueJSON: encodeValue(report.Value, mostLines),
		Move:      notation.number(report.Move),
		Chance:    roundChance(chance),
		Nodes:     report.Nodes,
	}
	for _, move := range report.All {
		value := encodeValue(move.Value, mostLines)
		encoded.Moves = append(encoded.Moves, moveJSON{Move: notation.number(move.Move), valueJSON: value})
	}
	text, err := json.Marshal(encoded)
	return string(text), err
}

func encodeValue(value engine.Value, mostLines bool) valueJSON {
	encoded := valueJSON{Verdict: value.Verdict.String(), Plies: value.Plies, Shortest: value.Shortest}
	// Under the most-lines rule, Shortest means that the lead is proved.
	if mostLines && value.Shortest {
		encoded.Lead = &value.Lead
	}
	return encoded
}

// roundChance leaves out the digits that an estimate cannot vouch for.
func roundChance(chance float64) float64 { return math.Round(chance*100) / 100 }
