package settings

import (
	"strings"

	"github.com/jeandeaual/go-locale"
	"golang.org/x/text/language"
)

// SystemLanguages returns the languages that the system or the browser prefers, best first, as a list such as
// "ca-ES,es". Fyne tells only the first.
func SystemLanguages() string {
	names, _ := locale.GetLocales() // a system that cannot tell has no preference
	var tags []string
	for _, name := range names {
		name, _, _ = strings.Cut(name, "@") // as in de_DE@euro
		tag, err := language.Parse(name)
		if err == nil { // one bad name would spoil the whole list
			tags = append(tags, tag.String())
		}
	}
	return strings.Join(tags, ",")
}
