package remote

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
)

// state is a View as it is sent.
type state struct {
	You string `json:"you"`
	play
	Board    string `json:"board"`
	Win      int    `json:"win"`
	NoCentre bool   `json:"noCentre,omitempty"`
	board3d.Rules
	Names    game.Names `json:"names"`
	Score    Score      `json:"score"`
	Away     bool       `json:"away"`
	Previous *play      `json:"previous,omitempty"`
}

// play is one game of the match. Turn and Result follow from the rest, and are never read.
type play struct {
	Turn     string `json:"turn"`
	Moves    []int  `json:"moves"`
	Result   string `json:"result"`
	First    string `json:"first"`
	Resigned string `json:"resigned,omitempty"`
	Ticket   string `json:"game"`
}

var (
	letters = map[board3d.Square]string{board3d.X: "x", board3d.O: "o"}
	marks   = map[string]board3d.Square{"x": board3d.X, "o": board3d.O}
	ticket  = regexp.MustCompile(`^[A-Z0-9]{1,64}$`)
)

// State returns the view as one line of JSON.
func (v View) State() []byte {
	shape := v.Game.Setup.Shape
	s := state{
		You: letters[v.You], play: playOf(v.Game), Board: shape.Size(), Win: shape.Win(), NoCentre: shape.Spec().NoCentre, Rules: shape.Rules(),
		Names: v.Names, Score: v.Score, Away: v.Away,
	}
	if v.Previous != nil {
		s.Previous = new(playOf(*v.Previous))
	}
	data, _ := json.Marshal(s) // it holds nothing that can fail
	return data
}

func playOf(r game.Record) play {
	p := play{Moves: []int{}, First: letters[r.Setup.First], Resigned: letters[r.Resigned], Ticket: r.Ticket}
	for _, c := range r.Moves {
		p.Moves = append(p.Moves, c.Number())
	}
	if winner, over := r.Result(); over {
		p.Result = cmp.Or(letters[winner], "draw")
	} else {
		board := r.Board()
		p.Turn, p.Result = letters[board.Turn()], "unfinished"
	}
	return p
}

// ParseState reads what State writes, and replays the moves through the rules.
// Its errors are [ErrBadState].
func ParseState(data []byte) (View, error) {
	var s state
	if json.Unmarshal(data, &s) != nil {
		return View{}, ErrBadState
	}
	v, err := s.view()
	if err != nil {
		return View{}, fmt.Errorf("%w (%v)", ErrBadState, err)
	}
	return v, nil
}

func (s state) view() (View, error) {
	v := View{You: marks[s.You], Names: game.Names{X: Name(s.Names.X), O: Name(s.Names.O)}, Score: s.Score, Away: s.Away}
	if v.You == board3d.Blank || min(s.Score.X, s.Score.O, s.Score.Draws) < 0 {
		return v, errors.New("it has no seat, or no score")
	}
	spec, err := board3d.ParseSize(s.Board)
	if err != nil {
		return v, err
	}
	spec.Win, spec.NoCentre, spec.Rules = s.Win, s.NoCentre, s.Rules
	shape, err := board3d.NewShape(spec)
	if err != nil {
		return v, err
	}
	if v.Game, err = s.replay(shape); err != nil || s.Previous == nil {
		return v, err
	}
	previous, err := s.Previous.replay(shape)
	v.Previous = &previous
	return v, err
}

func (p play) replay(shape *board3d.Shape) (game.Record, error) {
	r := game.Record{Setup: game.Setup{Shape: shape, First: marks[p.First]}, Resigned: marks[p.Resigned], Ticket: p.Ticket}
	if r.Setup.First == board3d.Blank || !ticket.MatchString(p.Ticket) {
		return r, errors.New("it does not say which game it is, or who began")
	}
	board := board3d.NewBoard(shape, r.Setup.First)
	for i, number := range p.Moves {
		c := board3d.Cell(number - 1)
		if err := board.Play(c); err != nil {
			return r, fmt.Errorf("move %d: %w", i+1, err)
		}
		r.Moves = append(r.Moves, c)
	}
	if board.Over() && r.Resigned != board3d.Blank {
		return r, errors.New("a finished game is resigned")
	}
	return r, nil
}
