package lang

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
)

func messagesOf(t *testing.T, l *Language) map[ID]*i18n.Message {
	path := fmt.Sprintf("catalogue/%v.toml", l.Tag)
	data, _ := catalogue.ReadFile(path)
	file, err := i18n.ParseMessageFileBytes(data, path, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
	if err != nil || len(file.Messages) == 0 {
		t.Fatal(path, err)
	}
	messages := map[ID]*i18n.Message{}
	for _, m := range file.Messages {
		messages[m.ID] = m
	}
	return messages
}

func forms(m *i18n.Message) []string {
	return slices.DeleteFunc([]string{m.Zero, m.One, m.Two, m.Few, m.Many, m.Other}, func(form string) bool { return form == "" })
}

var (
	place      = regexp.MustCompile(`\{\{\s*\.(\w+)\s*\}\}`)
	inTemplate = regexp.MustCompile(`\.Text "([^"]+)"`)
	fileName   = regexp.MustCompile(`\.(ttt|json|html|css|js|png)$`)
	looksLike  = regexp.MustCompile(`^([a-z-]+)\.[a-z0-9-]+$`)
)

func places(form string) []string {
	return slices.Compact(slices.Sorted(slices.Values(place.FindAllString(form, -1))))
}

func literal(node ast.Node) (text string) {
	if basic, ok := node.(*ast.BasicLit); ok && basic.Kind == token.STRING {
		text, _ = strconv.Unquote(basic.Value)
	}
	return text
}

// factsOf returns the places that a call of fault.New or fault.Wrap fills.
func factsOf(call *ast.CallExpr) []string {
	var names []string
	if types.ExprString(call.Fun) == "fault.Wrap" {
		names = append(names, "Cause")
	}
	if facts, ok := call.Args[len(call.Args)-1].(*ast.CompositeLit); ok {
		for _, fact := range facts.Elts {
			names = append(names, literal(fact.(*ast.KeyValueExpr).Key))
		}
	}
	return names
}

// IDs are always written out in full, so that they can be found.
func TestTheCodeAndTheEnglishCatalogueNameTheSameMessages(t *testing.T) {
	english, tables, used := messagesOf(t, All()[0]), map[string]bool{}, map[ID]bool{}
	for id := range english {
		tables[strings.Split(id, ".")[0]] = true
	}
	see := func(path string, text string, certain bool) {
		if parts := looksLike.FindStringSubmatch(text); certain || (parts != nil && tables[parts[1]] && !fileName.MatchString(text)) {
			if used[text] = true; english[text] == nil {
				t.Errorf("%s: there is no message %q", path, text)
			}
		}
	}
	err := filepath.WalkDir("../../../..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && strings.HasPrefix(entry.Name(), ".") && entry.Name() != ".." {
			return filepath.SkipDir
		} else if filepath.Ext(path) == ".html" {
			page, err := os.ReadFile(path)
			for _, call := range inTemplate.FindAllSubmatch(page, -1) {
				see(path, string(call[1]), true)
			}
			return err
		} else if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		ast.Inspect(file, func(node ast.Node) bool {
			switch call, _ := node.(*ast.CallExpr); {
			case call == nil:
				see(path, literal(node), false)
			case slices.Contains([]string{"fault.New", "fault.Wrap"}, types.ExprString(call.Fun)):
				id := "error." + literal(call.Args[0])
				if see(path, id, true); english[id] != nil {
					for _, name := range place.FindAllStringSubmatch(english[id].Other, -1) {
						if !slices.Contains(factsOf(call), name[1]) {
							t.Errorf("%s: %s has no fact %s", path, id, name[1])
						}
					}
				}
			case slices.Contains([]string{"lang.Text", "lang.Count"}, types.ExprString(call.Fun)) && literal(call.Args[0]) != "":
				see(path, literal(call.Args[0]), true)
			}
			return true
		})
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, id := range slices.Sorted(maps.Keys(english)) {
		if !used[id] {
			t.Errorf("%s is not used", id)
		}
	}
}

func TestEveryLanguageHasEveryMessageWithItsPlacesAndForms(t *testing.T) {
	english := messagesOf(t, All()[0])
	for _, l := range All() {
		messages := messagesOf(t, l)
		for id, m := range messages {
			if english[id] == nil {
				t.Errorf("%v: %s is not in English", l.Tag, id)
				continue
			}
			for _, form := range forms(m) {
				if got, want := places(form), places(english[id].Other); !slices.Equal(got, want) {
					t.Errorf("%v: %s has the places %v, and English %v", l.Tag, id, got, want)
				}
			}
		}
		for id, m := range english {
			counts := []int{1}
			if m.One != "" {
				counts = []int{0, 1, 2, 5, 11, 21}
			}
			for _, n := range counts {
				config := &i18n.LocalizeConfig{MessageID: id}
				if m.One != "" {
					config.PluralCount = n
				}
				if _, err := l.localizer.Localize(config); err != nil {
					t.Errorf("%v: %s, for %d: %v", l.Tag, id, n, err)
					break
				}
			}
		}
	}
}

func TestNumbersDatesAndPluralsFollowTheLanguage(t *testing.T) {
	day := time.Date(2026, 3, 4, 0, 0, 0, 0, time.UTC)
	for preference, want := range map[string]string{
		"en-US":                    "12,345 | 4 Mar 2026 | 21 moves | 3 moves",
		"de-CH":                    "12.345 | 4.3.2026 | 21 Züge | 3 Züge",
		"ja,fr-CA;q=0.8,de;q=0.5":  "12\u00a0345 | 04/03/2026 | 21 coups | 3 coups",
		"ru":                       "12\u00a0345 | 04.03.2026 | 21 ход | 3 хода",
		"not a language, at; all?": "12,345 | 4 Mar 2026 | 21 moves | 3 moves",
	} {
		l := Match(preference)
		if got := strings.Join([]string{l.Number(12345), l.Date(day), l.Count("games.moves", 21), l.Count("games.moves", 3)}, " | "); got != want {
			t.Errorf("%s: got %q, want %q", preference, got, want)
		}
	}
}
