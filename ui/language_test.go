package ui

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"fyne.io/fyne/v2"

	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/uitest"
)

func (h *harness) speak(language string) {
	h.prefs.ChangeSettings(func(s *store.Settings) { s.Language = language })
	h.Settle()
}

var (
	latinWord = regexp.MustCompile(`\p{Latin}{2,}`)
	// Names, keys, files and links are the same in every language.
	untranslated = regexp.MustCompile(`Zoë|Grandma( Jos\w*)?|Josephine|Go, Fyne|MP7|` +
		`Ctrl|Page (Up|Down)|Enter|Tab|Esc|Wi-Fi|VPN|http\S*|\S*\.(ttt|json)\S*|/\S+|"[^"]*"`)
)

// expectNoEnglish fails on any word in Latin letters, which in Russian must have bypassed the catalogue.
func (h *harness) expectNoEnglish(scene string) {
	h.T.Helper()
	texts := slices.Concat(strings.Split(h.Text(), "\n"), h.Unlabelled())
	for _, menu := range h.menu.Main.Items {
		texts = append(texts, menu.Label)
	}
	for _, item := range h.items() {
		texts = append(texts, item.Label)
	}
	for _, text := range texts {
		for _, language := range lang.All() {
			text = strings.ReplaceAll(text, language.Name(), "")
		}
		if latinWord.MatchString(untranslated.ReplaceAllString(text, "")) {
			h.T.Errorf("%s: %q is not from the catalogue", scene, text)
		}
	}
}

func TestNothingOnScreenBypassesTheCatalogue(t *testing.T) {
	for _, s := range scenesUnlessShort(t) {
		for _, size := range []fyne.Size{uitest.Phone, uitest.Desktop} {
			if s.name != "licences" { // they are legal texts
				check := func(h *harness, _ theme.Name) { h.expectNoEnglish(s.name) }
				s.visitIn(t, "ru", size, galleryThemes[:1], check)
			}
		}
	}
}

func TestALanguageAppliesAtOnceOnEveryScreen(t *testing.T) {
	for _, s := range scenesUnlessShort(t) {
		s.visit(t, uitest.Desktop, galleryThemes[:1], func(h *harness, _ theme.Name) {
			if h.Canvas().Overlays().Top() == nil { // a dialog keeps the menu away
				h.choose("Language…")
				h.Press("Русский")
				h.expectNoEnglish(s.name)
				h.Key(fyne.KeyEscape)
				h.expectNoEnglish("beneath " + s.name)
			}
		})
	}
}

func TestTheLanguageIsTheSystemsUntilOneIsChosen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		env := environment{storage: storageWith(cubeGame), language: "de-AT"}
		start := func() *harness { return launchWith(t, env, uitest.Desktop, nil) }
		h := start()
		h.Expect("Du bist dran")
		h.choose("Sprache…")
		h.Press("Español")
		h.finish()

		h = start()
		h.Expect("Te toca")
		h.choose("Idioma…")
		h.Press("Como el sistema")
		h.Expect("Du bist dran")
		h.finish()

		env.language = "ja-JP"
		if start().Expect("Your move"); lang.Current().Tag.String() != "en" {
			t.Errorf("it speaks %v", lang.Current().Tag)
		}
	})
}

func TestAScreenReaderHearsOfADisabledButtonInThePlayersLanguage(t *testing.T) {
	playing(t, twoPlayers, uitest.Desktop, func(h *harness) {
		h.speak("de")
		want := lang.Text("action.undo") + ", nicht verfügbar"
		if !slices.ContainsFunc(bridged(h), func(p uitest.Part) bool { return p.Label == want }) {
			t.Errorf("nothing is read out as %q", want)
		}
	})
}
