// Package fault makes errors that hold facts instead of a sentence, so that a
// front end can word them in any language. The message catalogue has an entry
// "error.KIND" for every kind of fault, with a place for each fact.
package fault

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Kind names what went wrong, such as "taken". As the target of [errors.Is], a
// Kind matches every fault of that kind.
type Kind string

// Error returns the kind's name.
func (k Kind) Error() string { return string(k) }

// Facts are the details of a fault, by name. Each is kept as [fmt.Sprint] writes it.
type Facts map[string]any

// Error is a fault: a kind, its facts and perhaps a cause.
type Error struct {
	Kind  Kind
	Facts map[string]string
	// Cause is the error that led to this one, or nil.
	Cause error
}

// New returns an [*Error] that has no cause. Facts may be nil.
func New(kind Kind, facts Facts) error {
	return Wrap(kind, nil, facts)
}

// Wrap returns an [*Error] that was caused by another error. Facts may be nil.
func Wrap(kind Kind, cause error, facts Facts) error {
	texts := make(map[string]string, len(facts))
	for name, value := range facts {
		texts[name] = fmt.Sprint(value)
	}
	return &Error{Kind: kind, Facts: texts, Cause: cause}
}

// Error lists the kind, the facts and the cause, as in "at-move(Move=3): taken(Square=5)".
// It is for programmers, and is not to be shown to a player.
func (e *Error) Error() string {
	var facts []string
	for _, name := range slices.Sorted(maps.Keys(e.Facts)) {
		facts = append(facts, name+"="+e.Facts[name])
	}
	text := string(e.Kind)
	if len(facts) > 0 {
		text += "(" + strings.Join(facts, ", ") + ")"
	}
	if e.Cause != nil {
		text += ": " + e.Cause.Error()
	}
	return text
}

// Is reports whether target is e's kind, or another fault of that kind.
func (e *Error) Is(target error) bool {
	if other, ok := target.(*Error); ok {
		return other.Kind == e.Kind
	}
	return target == e.Kind
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Cause }

// Quoted puts what somebody typed in quotes, cut short enough for a message.
func Quoted(text string) string { return fmt.Sprintf("%.20q", text) }

// Clipped cuts what somebody typed short enough for a message.
func Clipped(text string) string { return fmt.Sprintf("%.20s", text) }
