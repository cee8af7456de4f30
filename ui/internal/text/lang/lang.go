// Package lang is the catalogue of all that the game says to a player, in each
// language. A message is a whole sentence or label, with named places.
package lang

import (
	"cmp"
	"embed"
	"io/fs"
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// The catalogue has a folder for each topic, and in it a file for each language.
//
//go:embed catalogue/*/*.toml
var catalogue embed.FS

// ID names a message: its table in the catalogue, a dot, and its key.
type ID = string

// With fills a message's places, such as {{.Name}}, by name.
type With map[string]string

// Language is the catalogue in one language. It is safe for concurrent use.
type Language struct {
	Tag       language.Tag
	localizer *i18n.Localizer
	numbers   *message.Printer
}

// bundle reads the catalogue on first use.
var bundle = sync.OnceValue(func() *i18n.Bundle {
	b := i18n.NewBundle(language.English)
	b.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	paths, _ := fs.Glob(catalogue, "catalogue/*/*.toml") // only a malformed pattern can fail
	for _, path := range paths {
		if _, err := b.LoadMessageFileFS(catalogue, path); err != nil {
			panic("lang: " + err.Error())
		}
	}
	return b
})

// All returns the languages, English first.
var All = sync.OnceValue(func() []*Language {
	var all []*Language
	for _, tag := range bundle().LanguageTags() {
		all = append(all, &Language{
			Tag:       tag,
			localizer: i18n.NewLocalizer(bundle(), tag.String()),
			numbers:   message.NewPrinter(tag),
		})
	}
	return all
})

// English returns the language of the terminal, and of any message that another language lacks.
func English() *Language { return All()[0] }

var current atomic.Pointer[Language]

// Current returns the window's language.
func Current() *Language { return cmp.Or(current.Load(), English()) }

// Use makes l the window's language.
func Use(l *Language) { current.Store(l) }

// Match returns the language that best suits some preferences, each a tag such as
// "de-AT" or a whole Accept-Language header. Failing all, it is English.
func Match(preferences ...string) *Language {
	matcher := language.NewMatcher(bundle().LanguageTags())
	_, index := language.MatchStrings(matcher, preferences...)
	return All()[index]
}

// Name returns what the language calls itself.
func (l *Language) Name() string { return l.Text("language.name") }

// Text returns a message.
func (l *Language) Text(id ID, with ...With) string {
	return l.localize(&i18n.LocalizeConfig{MessageID: id}, With{}, with)
}

// Count returns the form of a message that suits n, which fills the place Count.
func (l *Language) Count(id ID, n int, with ...With) string {
	count := With{"Count": l.Number(int64(n))}
	return l.localize(&i18n.LocalizeConfig{MessageID: id, PluralCount: n}, count, with)
}

// localize fills a message from places and more. If the language lacks the message it
// gives the English one, and if English lacks it too it gives the ID.
func (l *Language) localize(config *i18n.LocalizeConfig, places With, more []With) string {
	for _, with := range more {
		maps.Copy(places, with)
	}
	config.TemplateData = places
	text, _ := l.localizer.Localize(config)
	return cmp.Or(text, config.MessageID)
}

// Number writes n with the language's separators.
func (l *Language) Number(n int64) string { return l.numbers.Sprint(n) }

// Date writes a day.
func (l *Language) Date(t time.Time) string { return t.Format(l.Text("language.date")) }

// Moment writes a day of this year with the time, and any other day with its year.
func (l *Language) Moment(t time.Time) string {
	t = t.Local()
	if t.Year() != time.Now().Year() {
		return l.Date(t)
	}
	return t.Format(l.Text("language.moment"))
}

// Text is [Language.Text] in the window's language.
func Text(id ID, with ...With) string { return Current().Text(id, with...) }

// Count is [Language.Count] in the window's language.
func Count(id ID, n int, with ...With) string { return Current().Count(id, n, with...) }

// Number is [Language.Number] in the window's language.
func Number[N int | int64](n N) string { return Current().Number(int64(n)) }
