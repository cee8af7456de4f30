package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
)

// jsonFormat is the newest format of the JSON documents that this release reads.
const jsonFormat = 1

type contents interface {
	*game.Record | game.Scores | Settings | coach.Progress
}

// document is one stored thing: its name, and how it is read and written.
type document[T contents] struct {
	name   string
	title  string // what to call it in a message
	fresh  T      // its value before anything is stored
	decode func([]byte) (T, error)
	encode func(T) ([]byte, error)
}

var (
	gameDocument = document[*game.Record]{
		name: "current.ttt", title: "game",
		decode: func(data []byte) (*game.Record, error) {
			record, err := game.Parse(data)
			return &record, err
		},
		encode: (*game.Record).MarshalText,
	}
	scoresDocument   = jsonDocument("scores.json", "score", game.Scores{}, checkScores)
	settingsDocument = jsonDocument("settings.json", "settings", defaultSettings(), checkSettings)
	puzzlesDocument  = jsonDocument("puzzles.json", "puzzle progress", coach.Progress{}, func(coach.Progress) error { return nil })
)

type envelope[T contents | json.RawMessage] struct {
	Format int `json:"format"`
	Data   T   `json:"data"`
}

func jsonDocument[T contents](name, title string, fresh T, check func(T) error) document[T] {
	return document[T]{
		name: name, title: title, fresh: fresh,
		decode: func(data []byte) (T, error) {
			var stored envelope[json.RawMessage]
			value := fresh
			if err := json.Unmarshal(data, &stored); err != nil {
				return value, err
			}
			if stored.Format > jsonFormat {
				return value, game.ErrNewerFormat
			}
			if err := json.Unmarshal(stored.Data, &value); err != nil {
				return value, err
			}
			return value, check(value)
		},
		encode: func(value T) ([]byte, error) {
			data, err := json.MarshalIndent(envelope[T]{jsonFormat, value}, "", "\t")
			return append(data, '\n'), err
		},
	}
}

func checkSettings(s Settings) error {
	_, err := s.NewGame.Setup()
	return err
}

func checkScores(s game.Scores) error {
	for _, tally := range s.Tallies {
		if _, err := board3d.NewShape(tally.Board); err != nil {
			return err
		}
	}
	for _, finished := range s.Recent {
		if finished.Game.Setup.Shape == nil {
			return errors.New("a finished game is missing")
		}
	}
	return nil
}

// load returns the stored value, or the fresh one. It sets a damaged document
// aside; after an error, the document must not be overwritten.
func (d document[T]) load(s *Store) (T, error) {
	data, err := s.shelf.Read(d.name)
	if errors.Is(err, fs.ErrNotExist) {
		return d.fresh, nil
	} else if err != nil {
		return d.fresh, d.fault(err)
	}
	value, damage := d.decode(data)
	if damage == nil {
		return value, nil
	} else if errors.Is(damage, game.ErrNewerFormat) {
		return d.fresh, d.fault(game.ErrNewerFormat)
	}
	aside, err := setAside(s.shelf, d.name)
	if err != nil {
		return d.fresh, d.fault(fmt.Errorf("it is damaged and cannot be set aside: %w", cause(err)))
	}
	s.notice(fmt.Sprintf("The saved %s could not be read (%v). The file has been kept as %s.", d.title, damage, aside))
	return d.fresh, nil
}

// update stores what change makes of the stored value. The caller holds the lock.
func (d document[T]) update(s *Store, change func(T) T) (T, error) {
	value, err := d.load(s)
	if err != nil {
		return value, err
	}
	value = change(value)
	data, err := d.encode(value)
	if err == nil {
		err = s.shelf.Write(d.name, data)
	}
	return value, d.fault(err)
}

func (d document[T]) fault(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", d.name, cause(err))
}
