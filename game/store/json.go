package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tictactoe3d/board3d/fault"
	"tictactoe3d/game"
)

// newestFormat is the newest format of the JSON documents that this release reads.
const newestFormat = 2

var errNotOurs = fault.New("not-ours", nil)

// part is a JSON object that holds one field of a document's data, or one entry
// of such a field. Parts are read one by one, so that a bad one costs only itself.
type part = json.RawMessage

type fields = map[string]json.RawMessage

type envelope[T contents | fields] struct {
	Format int    `json:"format"`
	Data   T      `json:"data"`
	Unread []part `json:"unread,omitempty"`
}

// jsonDocument takes join, which adds a part to a value and reports whether it
// could, and needsFormat2, which may be nil.
func jsonDocument[T contents](name, title string, fresh T, join func(T, part) (T, bool), needsFormat2 func(T) bool) document[T] {
	decode := func(data []byte) (decoded[T], error) {
		var stored envelope[fields]
		data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
		d, err := decoded[T]{value: fresh}, json.Unmarshal(data, &stored)
		if stored.Format > newestFormat {
			return d, game.ErrNewerFormat
		} else if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return d, fault.New("mistyped", fault.Facts{"Line": 1 + bytes.Count(data[:syntax.Offset], []byte("\n"))})
		} else if err != nil || stored.Data == nil {
			return d, errNotOurs
		}
		for i, p := range slices.Concat(stored.Unread, split(stored.Data)) {
			if value, ok := join(d.value, p); ok {
				d.value = value
			} else {
				d.unread, d.newlyUnread = append(d.unread, p), i >= len(stored.Unread)
			}
		}
		return d, nil
	}
	encode := func(d decoded[T]) ([]byte, error) {
		stored := envelope[T]{1, d.value, d.unread}
		if d.unread != nil || (needsFormat2 != nil && needsFormat2(d.value)) {
			stored.Format = 2
		}
		data, err := json.MarshalIndent(stored, "", "\t")
		return append(data, '\n'), err
	}
	return document[T]{name, title, fresh, decode, encode}
}

func split(data fields) (parts []part) {
	for _, name := range slices.Sorted(maps.Keys(data)) {
		var list []json.RawMessage
		var object fields
		switch field := data[name]; {
		case json.Unmarshal(field, &list) == nil:
			for _, entry := range list {
				parts = append(parts, objectOf(name, slices.Concat([]byte("["), entry, []byte("]"))))
			}
		case json.Unmarshal(field, &object) == nil:
			for _, key := range slices.Sorted(maps.Keys(object)) {
				parts = append(parts, objectOf(name, objectOf(key, object[key])))
			}
		default:
			parts = append(parts, objectOf(name, field))
		}
	}
	return parts
}

func objectOf(name string, value json.RawMessage) part {
	object, _ := json.Marshal(fields{name: value}) // the value has been parsed already
	return object
}
