package cli

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/game/gamefile"
	"tictactoe3d/game/review"
	"tictactoe3d/player/engine"
	"tictactoe3d/ui/internal/text/explain"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
)

type reviewCommand struct {
	File string `arg:"" help:"A game file, or five in a row as Piskvork, SGF or a list of squares."`
	JSON bool   `help:"Answer in JSON, with the move that decided the game."`
}

func (c *reviewCommand) Run(r *run) error {
	record, err := gamefile.Read(c.File)
	if err != nil {
		return err
	}
	report, err := review.Game(r.ctx, new(coach.Knowledge), record, review.Limits{}, func([]review.Step) {})
	if err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(r.Out).Encode(jsonReview(record, &report))
	}
	_, err = fmt.Fprint(r.Out, plainReview(record, &report))
	return err
}

// plainReview writes a review as text, with a line for each move.
func plainReview(record game.Record, report *review.Report) string {
	var text strings.Builder
	setup := record.Setup
	fmt.Fprintf(&text, "%s, %s. X: %v. O: %v.\n", boardName(setup.Shape), goalName(setup.Shape), setup.X, setup.O)
	fmt.Fprintf(&text, "At the start: %s\n", outlook(&report.Steps[0]))
	for i, cell := range record.Moves {
		ply := i + 1
		step := &report.Steps[ply]
		fmt.Fprintf(&text, "%3d. %v %-3d  %s", ply, step.Board.At(cell), cell.Number(), outlook(step))
		if remark := &report.Remarks[ply]; remark.Flag != review.NoFlag {
			fmt.Fprintf(&text, "  (%s: %s)", explain.Flag(remark.Flag), finding(remark))
		}
		text.WriteByte('\n')
	}
	fmt.Fprintf(&text, "Result: %s\n", ending(record))
	return text.String()
}

// outlook says who is winning a position: "X wins in 3", "drawn", "not known".
func outlook(step *review.Step) string {
	switch {
	case step.Value.Verdict == engine.Unknown:
		return "not known"
	case step.Value.Verdict == engine.Draw:
		return "drawn"
	case step.Board.Shape().Rules().MostLines && !step.Board.Over():
		return lang.Text("value.wins", words.Mark(step.Leader()))
	case !step.Value.Shortest: // the window says this more simply
		return fmt.Sprintf("%v wins in at most %d", step.Leader(), step.Value.Moves())
	}
	return explain.Value(&step.Board, step.Value)
}

// finding says what a flagged move cost, and what was better.
func finding(remark *review.Remark) string {
	square := remark.Better.Move.Number()
	better := remark.Better.Verdict
	played := remark.Played.Verdict
	switch {
	case better == engine.Win && (played == engine.Draw || played == engine.Loss):
		return fmt.Sprintf("throws away a win; better is %d", square)
	case better == engine.Draw && played == engine.Loss:
		return fmt.Sprintf("throws away a draw; better is %d", square)
	case better == engine.Win && played == engine.Unknown && remark.Kind != review.LinesGiven:
		return fmt.Sprintf("passes up a forced win that starts at %d", square)
	case better == engine.Unknown && played == engine.Loss:
		return fmt.Sprintf("allows a forced win; none is known after %d", square)
	}
	return fmt.Sprintf("better is %d", square)
}

// ending says who won a game and how, or that it is drawn or unfinished.
func ending(record game.Record) string {
	b := record.Board()
	winner, over := record.Result()
	switch {
	case !over:
		return fmt.Sprintf("unfinished, %v to move", b.Turn())
	case winner == board3d.Blank:
		return "a draw"
	case record.Resigned != board3d.Blank || b.Shape().Rules().MostLines:
		// The command names the sides by their marks, whoever played them.
		record.People = game.People{}
		record.Setup.X, record.Setup.O = game.Seat{}, game.Seat{}
		return words.Ending(record)
	}
	return lang.Text("game.won", lang.With{"Name": winner.String(), "Line": lineName(b.Shape(), b.WinningLines()[0])})
}

// reviewedGame is a review as it is written in JSON.
type reviewedGame struct {
	Result   string         `json:"result"`
	Decisive int            `json:"decisive,omitempty"`
	Retry    int            `json:"retry,omitempty"`
	Moves    []reviewedMove `json:"moves"`
}

type reviewedMove struct {
	Ply     int         `json:"ply"`
	Move    int         `json:"move"`
	Verdict string      `json:"verdict"`
	Chance  float64     `json:"chance"`
	Flag    review.Flag `json:"flag"`
	Better  int         `json:"better,omitempty"`
	Why     string      `json:"why,omitempty"`
}

func jsonReview(record game.Record, report *review.Report) reviewedGame {
	reviewed := reviewedGame{Result: jsonResult(record), Decisive: report.Decisive, Retry: report.Retry}
	reviewed.Moves = []reviewedMove{}
	reader := explain.Reader(record)
	for i, cell := range record.Moves {
		ply := i + 1
		remark := &report.Remarks[ply]
		move := reviewedMove{
			Ply:     ply,
			Move:    cell.Number(),
			Verdict: report.Steps[ply].Value.Before().Verdict.String(),
			Chance:  roundChance(1 - report.Steps[ply].Chance),
			Flag:    remark.Flag,
		}
		if remark.Kind != review.Unremarkable {
			said := explain.Move(report, ply, reader)
			better := withoutStar(words.Sentences(said.Star, said.More), remark.Better.Move)
			move.Why = words.Sentences(words.Sentence(said.Title), said.Happened, better)
		}
		if remark.Flag != review.NoFlag {
			move.Better = remark.Better.Move.Number()
		}
		reviewed.Moves = append(reviewed.Moves, move)
	}
	return reviewed
}

func jsonResult(record game.Record) string {
	winner, over := record.Result()
	switch {
	case !over:
		return "unfinished"
	case winner == board3d.Blank:
		return "draw"
	}
	return strings.ToLower(winner.String())
}

// withoutStar names the square on which the window would draw a star.
func withoutStar(sentence string, c board3d.Cell) string {
	number := strconv.Itoa(c.Number())
	return strings.NewReplacer("The star", "Square "+number, "the star", "square "+number).Replace(sentence)
}
