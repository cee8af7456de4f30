package store

import (
	"errors"
	"fmt"
	"io/fs"

	"tictactoe3d/board3d/fault"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
)

type contents interface {
	*game.Record | game.Scores | Settings | coach.Progress | keptGames | attempts | boardLevels | sharedGames
}

// document is one stored thing: its name, and how it is read and written.
type document[T contents] struct {
	name   string
	title  string // what to call it in a message
	fresh  T      // its value before anything is stored
	decode func([]byte) (decoded[T], error)
	encode func(decoded[T]) ([]byte, error)
}

// decoded is a document's value, and the parts of it that this release cannot read.
type decoded[T contents] struct {
	value       T
	unread      []part
	newlyUnread bool // some were not set apart before
}

var gameDocument = document[*game.Record]{
	name: "current.ttt", title: "game",
	decode: func(data []byte) (decoded[*game.Record], error) {
		record, err := game.Parse(data)
		return decoded[*game.Record]{value: &record}, err
	},
	encode: func(d decoded[*game.Record]) ([]byte, error) { return d.value.MarshalText() },
}

// load returns the stored value, or the fresh one. It sets a damaged document
// aside, and tells of it; after an error, the document must not be overwritten.
func (d document[T]) load(storage Storage, tell func(error)) (decoded[T], error) {
	fresh := decoded[T]{value: d.fresh}
	data, err := storage.Read(d.name)
	if errors.Is(err, fs.ErrNotExist) {
		return fresh, nil
	} else if err != nil {
		return fresh, d.blame(err)
	}
	stored, damage := d.decode(data)
	switch {
	case errors.Is(damage, game.ErrNewerFormat):
		return fresh, d.blame(game.ErrNewerFormat)
	case damage != nil:
		aside, err := setAside(storage, d.name)
		if err != nil {
			return fresh, d.blame(fault.Wrap("not-set-aside", cause(err), nil))
		}
		tell(fault.Wrap("damaged", damage, fault.Facts{"Title": d.title, "File": aside}))
		return fresh, nil
	case stored.newlyUnread:
		tell(fault.New("unknown-part", fault.Facts{"Title": d.title, "File": d.name}))
	}
	return stored, nil
}

func (d document[T]) save(storage Storage, value decoded[T]) error {
	data, err := d.encode(value)
	if err == nil {
		err = storage.Write(d.name, data)
	}
	return d.blame(err)
}

func (d document[T]) blame(err error) error {
	if err == nil {
		return nil
	}
	return fault.Wrap("in-file", cause(err), fault.Facts{"File": d.name})
}

// setAside moves a damaged document out of the way, and returns its new name.
func setAside(storage Storage, name string) (string, error) {
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.damaged-%d", name, n)
		if _, err := storage.Read(aside); err != nil {
			return aside, storage.Rename(name, aside)
		}
	}
}
