package remote

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/match"
	"tictactoe3d/game/score"
)

// stateJSON is a View in the form in which it is sent.
type stateJSON struct {
	You string `json:"you"`
	gameJSON
	Board    string `json:"board"`
	Win      int    `json:"win"`
	NoCentre bool   `json:"noCentre,omitempty"`
	board3d.Rules
	Names    namesJSON `json:"names"`
	Score    scoreJSON `json:"score"`
	Away     bool      `json:"away"`
	Previous *gameJSON `json:"previous,omitempty"`
}

// gameJSON is one game in a stateJSON. Turn and Result are written for other programs. ParseState ignores them, and
// works both out from the moves.
type gameJSON struct {
	Turn     string `json:"turn"`
	Moves    []int  `json:"moves"`
	Result   string `json:"result"`
	First    string `json:"first"`
	Resigned string `json:"resigned,omitempty"`
	GameID   string `json:"game"`
}

type namesJSON struct {
	X string `json:"x"`
	O string `json:"o"`
}

type scoreJSON struct {
	X     int `json:"x"`
	O     int `json:"o"`
	Draws int `json:"draws"`
}

var validGameID = regexp.MustCompile(`^[A-Z0-9]{1,64}$`)

// JSON encodes the view as one line of JSON.
func (v View) JSON() []byte {
	shape := v.Record.Setup.Shape
	state := stateJSON{
		You:      encodeMark(v.You),
		gameJSON: encodeGame(v.Record),
		Board:    shape.Size(),
		Win:      shape.Win(),
		NoCentre: shape.Spec().NoCentre,
		Rules:    shape.Rules(),
		Names:    namesJSON{X: v.Record.People.X.Name, O: v.Record.People.O.Name},
		Score:    scoreJSON{X: v.Score.Wins, O: v.Score.Losses, Draws: v.Score.Draws},
		Away:     v.Away,
	}
	if v.Previous != nil {
		state.Previous = new(encodeGame(*v.Previous))
	}
	data, _ := json.Marshal(state) // Strings, integers and booleans always encode.
	return data
}

func encodeGame(record game.Record) gameJSON {
	encoded := gameJSON{
		Moves:    []int{}, // A nil slice would be sent as null.
		First:    encodeMark(record.Setup.First),
		Resigned: encodeMark(record.Resigned),
		GameID:   record.ID,
	}
	for _, cell := range record.Moves {
		encoded.Moves = append(encoded.Moves, cell.Number())
	}
	winner, over := record.Result()
	switch {
	case !over:
		board := record.Board()
		encoded.Turn = encodeMark(board.Turn())
		encoded.Result = "unfinished"
	case winner == board3d.Blank:
		encoded.Result = "draw"
	default:
		encoded.Result = encodeMark(winner)
	}
	return encoded
}

// encodeMark returns "x" or "o", or "" for Blank.
func encodeMark(mark board3d.Square) string {
	switch mark {
	case board3d.X:
		return "x"
	case board3d.O:
		return "o"
	}
	return ""
}

// decodeMark returns Blank for any text but "x" and "o".
func decodeMark(text string) board3d.Square {
	switch text {
	case "x":
		return board3d.X
	case "o":
		return board3d.O
	}
	return board3d.Blank
}

// ParseState decodes what [View.JSON] writes. It does not trust the sender: it cleans the names and replays the
// moves through the rules. Every error that it returns matches [ErrBadState].
func ParseState(data []byte) (View, error) {
	var state stateJSON
	if err := json.Unmarshal(data, &state); err != nil {
		return View{}, ErrBadState
	}
	view, err := state.view()
	if err != nil {
		return View{}, fmt.Errorf("%w (%v)", ErrBadState, err)
	}
	return view, nil
}

func (s stateJSON) view() (View, error) {
	you := decodeMark(s.You)
	if you == board3d.Blank || min(s.Score.X, s.Score.O, s.Score.Draws) < 0 {
		return View{}, errors.New("it has no seat, or no score")
	}
	shape, err := s.shape()
	if err != nil {
		return View{}, err
	}
	current, err := s.gameJSON.replay(shape)
	if err != nil {
		return View{}, err
	}
	current.People.X.Name = CleanName(s.Names.X)
	current.People.O.Name = CleanName(s.Names.O)
	view := View{Snapshot: match.SnapshotOf(current), You: you, Away: s.Away}
	view.Score = score.Tally{Wins: s.Score.X, Losses: s.Score.O, Draws: s.Score.Draws}
	if s.Previous != nil {
		previous, err := s.Previous.replay(shape)
		if err != nil {
			return View{}, err
		}
		view.Previous = &previous
	}
	return view, nil
}

func (s stateJSON) shape() (*board3d.Shape, error) {
	spec, err := board3d.ParseSize(s.Board)
	if err != nil {
		return nil, err
	}
	spec.Win = s.Win
	spec.NoCentre = s.NoCentre
	spec.Rules = s.Rules
	return board3d.NewShape(spec)
}

// replay plays the game's moves on an empty board, and returns its record if the rules allow them all.
func (g gameJSON) replay(shape *board3d.Shape) (game.Record, error) {
	first := decodeMark(g.First)
	if first == board3d.Blank || !validGameID.MatchString(g.GameID) {
		return game.Record{}, errors.New("it does not say which game it is, or who began")
	}
	record := game.Record{
		Setup:    game.Setup{Shape: shape, First: first},
		Resigned: decodeMark(g.Resigned),
		ID:       g.GameID,
	}
	board := board3d.NewBoard(shape, first)
	for i, number := range g.Moves {
		cell := board3d.Cell(number - 1)
		if err := board.Play(cell); err != nil {
			return game.Record{}, fmt.Errorf("move %d: %w", i+1, err)
		}
		record.Moves = append(record.Moves, cell)
	}
	if board.Over() && record.Resigned != board3d.Blank {
		return game.Record{}, errors.New("a finished game is resigned")
	}
	return record, nil
}
