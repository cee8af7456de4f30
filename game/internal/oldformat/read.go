package oldformat

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/board3d/fault"
	"tictactoe3d/game"
	"tictactoe3d/game/puzzle"
)

// ErrUnknownPart says that some of a file could not be read, and that the rest has been.
var ErrUnknownPart = fault.New("unknown-part", nil)

// NewData returns the data of a game that had stored nothing.
func NewData() *Data {
	var d Data
	setup := game.DefaultSetup()
	d.Settings.NewGame.Board = setup.Shape.Spec()
	d.Settings.NewGame.Level = setup.CPULevel()
	return &d
}

// Read adds what one of the files holds. A JSON file must be UTF-8.
func (d *Data) Read(name string, text []byte) error {
	if name == "current.ttt" {
		record, err := game.Parse(text)
		if err == nil {
			d.Current = &record
		}
		return err
	}
	parts, err := partsOf(text)
	for _, part := range parts {
		if !d.add(name, part) {
			err = ErrUnknownPart
		}
	}
	return err
}

// add takes in one part of a file, and reports whether it could.
func (d *Data) add(name string, part json.RawMessage) bool {
	switch name {
	case "settings.json":
		settings := d.Settings
		if json.Unmarshal(part, &settings) != nil || !isBoard(settings.NewGame.Board) {
			return false
		}
		d.Settings = settings
		return true
	case "puzzles.json":
		mended := d.Puzzles.Mended
		d.Puzzles.Mended = nil
		err := json.Unmarshal(part, &d.Puzzles)
		d.Puzzles.Mended = append(mended, d.Puzzles.Mended...)
		return err == nil
	case "shared.json":
		return d.addShared(part)
	}
	return d.addToLists(part)
}

func (d *Data) addShared(part json.RawMessage) bool {
	var more struct {
		Games   []Shared
		Current string
	}
	unsound := func(shared Shared) bool {
		return shared.Game.Setup.Shape == nil || !shared.Game.Setup.TwoPeople() || shared.Game.ID == ""
	}
	if json.Unmarshal(part, &more) != nil || slices.ContainsFunc(more.Games, unsound) {
		return false
	}
	d.Shared = append(d.Shared, more.Games...)
	d.CurrentShared = cmp.Or(more.Current, d.CurrentShared)
	return true
}

// addToLists reads a part of levels.json, attempts.json, scores.json or games.json. No two
// of those have a field of the same name.
func (d *Data) addToLists(part json.RawMessage) bool {
	var more struct {
		Boards        []Level
		Puzzles       []puzzle.SavedAttempt
		Tallies       []Tally
		Recent, Games []Game
	}
	if json.Unmarshal(part, &more) != nil ||
		slices.ContainsFunc(more.Boards, func(l Level) bool { return !isBoard(l.Board) }) ||
		slices.ContainsFunc(more.Puzzles, func(a puzzle.SavedAttempt) bool { return !a.Sound() }) ||
		slices.ContainsFunc(more.Tallies, func(t Tally) bool { return !isBoard(t.Board) }) ||
		slices.ContainsFunc(slices.Concat(more.Recent, more.Games), lacksBoard) {
		return false
	}
	d.Levels = append(d.Levels, more.Boards...)
	d.Attempts = append(d.Attempts, more.Puzzles...)
	d.Tallies = append(d.Tallies, more.Tallies...)
	d.Finished = append(d.Finished, more.Recent...)
	d.Unfinished = append(d.Unfinished, more.Games...)
	return true
}

func isBoard(spec board3d.Spec) bool {
	_, err := board3d.NewShape(spec)
	return err == nil
}

type object = map[string]json.RawMessage

// partsOf cuts a file's data into JSON objects that each hold one field, or one entry of a
// field. Parts are read one by one, so that a bad one costs only itself.
func partsOf(text []byte) ([]json.RawMessage, error) {
	var file struct {
		Format int
		Data   object
		Unread []json.RawMessage // parts that an earlier start could not read
	}
	err := json.Unmarshal(text, &file)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fault.New("mistyped", fault.Facts{"Line": 1 + bytes.Count(text[:syntax.Offset], []byte("\n"))})
	}
	if err != nil || file.Data == nil || file.Format > 2 {
		return nil, fault.New("not-ours", nil)
	}
	parts := file.Unread
	for _, name := range slices.Sorted(maps.Keys(file.Data)) {
		for _, piece := range piecesOf(file.Data[name]) {
			parts = append(parts, objectOf(name, piece))
		}
	}
	return parts, nil
}

// piecesOf cuts a list into lists of one entry, and an object into objects of one field.
func piecesOf(value json.RawMessage) []json.RawMessage {
	var pieces, list []json.RawMessage
	var fields object
	switch {
	case json.Unmarshal(value, &list) == nil:
		for _, entry := range list {
			pieces = append(pieces, slices.Concat([]byte("["), entry, []byte("]")))
		}
	case json.Unmarshal(value, &fields) == nil:
		for _, key := range slices.Sorted(maps.Keys(fields)) {
			pieces = append(pieces, objectOf(key, fields[key]))
		}
	default:
		pieces = append(pieces, value)
	}
	return pieces
}

func objectOf(name string, value json.RawMessage) json.RawMessage {
	text, _ := json.Marshal(object{name: value}) // the value has been parsed already
	return text
}

func lacksBoard(g Game) bool { return g.Game.Setup.Shape == nil }
