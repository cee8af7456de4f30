package settings

import (
	"testing"

	"tictactoe3d/ui/internal/text/lang"
)

func TestTheSystemsLanguagesAreTriedInOrder(t *testing.T) {
	t.Setenv("LC_ALL", "ja_JP.UTF-8")
	for preferred, want := range map[string]string{
		"ca_ES:es":          "es",
		"ja:pl:ru:de":       "ru",
		"de_AT:en_US:en":    "de",
		"fr_CA:es":          "fr",
		"en_GB:de":          "en",
		"de_DE@euro:fr":     "de",
		"C::nonsense!:fr":   "fr",
		"ja_JP.UTF-8:zh_TW": "en",
		"":                  "en",
	} {
		t.Setenv("LANGUAGE", preferred)
		if got := lang.Match(SystemLanguages()).Tag.String(); got != want {
			t.Errorf("%q gives %s, want %s", preferred, got, want)
		}
	}
}
