package cli

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/text/explain"
	"tictactoe3d/ui/internal/text/words"
)

type reviewCommand struct {
	File string `arg:"" help:"A .ttt game file, or a .psq or .sgf record of five in a row."`
	JSON bool   `help:"Answer in JSON, with the move that decided the game."`
}

func (c *reviewCommand) Run(r *run) error {
	record, err := store.ReadGame(c.File)
	if err != nil {
		return err
	}
	report, err := new(coach.Knowledge).Review(r.ctx, record, func(int, int) {})
	if err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(r.Out).Encode(jsonReview(record, &report))
	}
	_, err = fmt.Fprint(r.Out, plainReview(record, &report))
	return err
}

func plainReview(record game.Record, report *coach.Report) string {
	var text strings.Builder
	setup, steps := record.Setup, report.Steps
	fmt.Fprintf(&text, "%v, %s. X: %v. O: %v.\n", setup.Shape, setup.Shape.Goal(), setup.X, setup.O)
	fmt.Fprintf(&text, "At the start: %s\n", coach.Outlook(&steps[0].Board, steps[0].Value))
	for i, cell := range record.Moves {
		step, remark := &steps[i+1], &report.Remarks[i+1]
		fmt.Fprintf(&text, "%3d. %v %-3d  %s", i+1, step.Board.At(cell), cell.Number(), coach.Outlook(&step.Board, step.Value))
		switch finding := step.Finding(func(c board3d.Cell) string { return strconv.Itoa(c.Number()) }); {
		case finding != "":
			fmt.Fprintf(&text, "  (%s: %s)", words.If(step.Fault.Proved(), "mistake", "doubtful"), finding)
		case remark.Flag != coach.NoFlag:
			fmt.Fprintf(&text, "  (%s: better is %d)", explain.Flag(remark.Flag), remark.Better.Move.Number())
		}
		text.WriteByte('\n')
	}
	return fmt.Sprintf("%sResult: %s\n", &text, coach.Ending(record))
}

type reviewedGame struct {
	Result   string         `json:"result"`
	Decisive int            `json:"decisive,omitempty"`
	Moves    []reviewedMove `json:"moves"`
}

type reviewedMove struct {
	Ply     int        `json:"ply"`
	Move    int        `json:"move"`
	Verdict string     `json:"verdict"`
	Flag    coach.Flag `json:"flag"`
	Better  int        `json:"better,omitempty"`
	Why     string     `json:"why,omitempty"`
}

func jsonReview(record game.Record, report *coach.Report) reviewedGame {
	reviewed := reviewedGame{Result: "unfinished", Decisive: report.Decisive, Moves: []reviewedMove{}}
	if winner, over := record.Result(); over {
		reviewed.Result = map[board3d.Square]string{board3d.X: "x", board3d.O: "o", board3d.Blank: "draw"}[winner]
	}
	for i, cell := range record.Moves {
		remark := &report.Remarks[i+1]
		move := reviewedMove{Ply: i + 1, Move: cell.Number(), Verdict: report.Steps[i+1].Value.Before().Verdict.String(), Flag: remark.Flag}
		if remark.Kind != coach.Unremarkable {
			said := explain.Move(report, move.Ply, explain.Reader(record))
			move.Why = words.Sentences(said.Title+".", said.Happened, withoutStar(said.Star, remark.Better.Move), said.Opening)
		}
		if remark.Flag != coach.NoFlag {
			move.Better = remark.Better.Move.Number()
		}
		reviewed.Moves = append(reviewed.Moves, move)
	}
	return reviewed
}

// withoutStar names the square on which the window would draw a star.
func withoutStar(sentence string, c board3d.Cell) string {
	return strings.NewReplacer("The star", fmt.Sprint("Square ", c.Number()), "the star", fmt.Sprint("square ", c.Number())).Replace(sentence)
}
