// Package fault makes errors that keep their facts, so that a front end can word
// them in any language. Their own text is English.
package fault

import (
	"fmt"
	"regexp"
)

// Error is a kind of fault, with its facts.
type Error struct {
	Kind  string
	Facts map[string]string
	// Cause is the error that fills the place of that name, if there is one.
	Cause error

	text    string
	wrapped []error
}

var place = regexp.MustCompile(`\{\w+\}`)

// New returns an [*Error]. Facts fill the places of english, such as {Square}, in
// order. Any error among them is wrapped, and needs no place if it comes last.
func New(kind, english string, facts ...any) error {
	e := &Error{Kind: kind, Facts: map[string]string{}}
	for _, fact := range facts {
		if err, ok := fact.(error); ok {
			e.wrapped = append(e.wrapped, err)
		}
	}
	e.text = place.ReplaceAllStringFunc(english, func(braced string) string {
		name := braced[1 : len(braced)-1]
		if _, filled := e.Facts[name]; !filled {
			if name == "Cause" {
				e.Cause = facts[0].(error)
			}
			e.Facts[name], facts = fmt.Sprint(facts[0]), facts[1:]
		}
		return e.Facts[name]
	})
	return e
}

func (e *Error) Error() string { return e.text }

// Unwrap returns the errors among the facts.
func (e *Error) Unwrap() []error { return e.wrapped }

// Quoted returns the beginning of what somebody typed, fit to be a fact.
func Quoted(text string) string { return fmt.Sprintf("%.20q", text) }
