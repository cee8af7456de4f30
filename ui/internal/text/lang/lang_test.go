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
	paths, _ := fs.Glob(catalogue, fmt.Sprintf("catalogue/*/%v.toml", l.Tag))
	messages := map[ID]*i18n.Message{}
	for _, path := range paths {
		data, _ := catalogue.ReadFile(path)
		file, err := i18n.ParseMessageFileBytes(data, path, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil || len(file.Messages) == 0 {
			t.Fatal(path, err)
		}
		for _, m := range file.Messages {
			if messages[m.ID] != nil {
				t.Errorf("%s: another topic has %s too", path, m.ID)
			}
			messages[m.ID] = m
		}
	}
	return messages
}

func forms(m *i18n.Message) []string {
	all := []string{m.Zero, m.One, m.Two, m.Few, m.Many, m.Other}
	return slices.DeleteFunc(all, func(form string) bool { return form == "" })
}

var (
	place      = regexp.MustCompile(`\{\{\s*\.(\w+)\s*\}\}`)
	inTemplate = regexp.MustCompile(`\.Text "([^"]+)"`)
	inLesson   = regexp.MustCompile(`(?m)^(?:title|say|praise) = "([^"]*)"`)
	fileName   = regexp.MustCompile(`\.(ttt|json|html|css|js|wasm|png)$`)
	idPattern  = regexp.MustCompile(`^([a-z-]+)\.[a-z0-9-]+$`)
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

// usage checks the messages that the source names against the English catalogue.
type usage struct {
	t       *testing.T
	english map[ID]*i18n.Message
	tables  map[string]bool
	used    map[ID]bool
}

func (u *usage) see(path string, id ID) {
	u.used[id] = true
	if u.english[id] == nil {
		u.t.Errorf("%s: there is no message %q", path, id)
	}
}

func (u *usage) looksLikeID(text string) bool {
	parts := idPattern.FindStringSubmatch(text)
	return parts != nil && u.tables[parts[1]] && !fileName.MatchString(text)
}

func (u *usage) seeFault(path string, call *ast.CallExpr) {
	id := "error." + literal(call.Args[0])
	u.see(path, id)
	if u.english[id] == nil {
		return
	}
	for _, name := range place.FindAllStringSubmatch(u.english[id].Other, -1) {
		if !slices.Contains(factsOf(call), name[1]) {
			u.t.Errorf("%s: %s has no fact %s", path, id, name[1])
		}
	}
}

func (u *usage) readGo(path string) error {
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
	if err != nil {
		return err
	}
	for node := range ast.Preorder(file) {
		if u.looksLikeID(literal(node)) {
			u.see(path, literal(node))
		}
		call, ok := node.(*ast.CallExpr)
		if !ok {
			continue
		}
		switch types.ExprString(call.Fun) {
		case "fault.New", "fault.Wrap":
			u.seeFault(path, call)
		case "lang.Text", "lang.Count":
			if id := literal(call.Args[0]); id != "" {
				u.see(path, id)
			}
		}
	}
	return nil
}

func (u *usage) readHTML(path string) error {
	page, err := os.ReadFile(path)
	for _, call := range inTemplate.FindAllSubmatch(page, -1) {
		u.see(path, string(call[1]))
	}
	return err
}

func (u *usage) readLessons(path string) error {
	lessons, err := os.ReadFile(path)
	for _, key := range inLesson.FindAllSubmatch(lessons, -1) {
		u.see(path, string(key[1]))
	}
	return err
}

// IDs are always written out in full, so that they can be found.
func TestTheCodeAndTheEnglishCatalogueNameTheSameMessages(t *testing.T) {
	u := usage{t: t, english: messagesOf(t, English()), tables: map[string]bool{}, used: map[ID]bool{}}
	for id := range u.english {
		table, _, _ := strings.Cut(id, ".")
		u.tables[table] = true
	}
	err := filepath.WalkDir("../../../..", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && strings.HasPrefix(entry.Name(), ".") && entry.Name() != "..":
			return filepath.SkipDir
		case filepath.Ext(path) == ".html":
			return u.readHTML(path)
		case entry.Name() == "lessons.toml":
			return u.readLessons(path)
		case filepath.Ext(path) == ".go" && !strings.HasSuffix(path, "_test.go"):
			return u.readGo(path)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, id := range slices.Sorted(maps.Keys(u.english)) {
		if !u.used[id] {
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
		parts := []string{l.Number(12345), l.Date(day), l.Count("games.moves", 21), l.Count("games.moves", 3)}
		if got := strings.Join(parts, " | "); got != want {
			t.Errorf("%s: got %q, want %q", preference, got, want)
		}
	}
}

func TestAMomentOfAnotherYearSaysWhich(t *testing.T) {
	thisYear := time.Date(time.Now().Year(), 3, 4, 15, 6, 0, 0, time.Local)
	if got := English().Moment(thisYear); got != "4\u00a0Mar 15:06" {
		t.Errorf("got %q", got)
	}
	if got := English().Moment(time.Date(2001, 3, 4, 15, 6, 0, 0, time.Local)); got != "4 Mar 2001" {
		t.Errorf("got %q", got)
	}
}
