package theme

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/BurntSushi/toml"
	"golang.org/x/image/font/sfnt"

	"tictactoe3d/ui/internal/text/lang"
)

func TestTheFontHasEveryGlyphOfTheCatalogue(t *testing.T) {
	for _, l := range lang.All() {
		var messages map[string]any // of tables, forms and texts
		paths, _ := filepath.Glob(fmt.Sprintf("../text/lang/catalogue/*/%v.toml", l.Tag))
		for _, path := range paths {
			if _, err := toml.DecodeFile(path, &messages); err != nil {
				t.Fatal(err)
			}
		}
		if len(messages) == 0 {
			t.Fatalf("%v has no messages", l.Tag)
		}
		glyphs := []rune(fmt.Sprint(messages, l.Number(-1234567)))
		slices.Sort(glyphs)
		glyphs = slices.Compact(glyphs)
		for _, style := range []fyne.TextStyle{{}, {Bold: true}} {
			font, err := sfnt.Parse(Light.Font(style).Content())
			if err != nil {
				t.Fatal(err)
			}
			for _, r := range glyphs {
				if glyph, _ := font.GlyphIndex(nil, r); glyph == 0 && r != '\n' {
					t.Errorf("%v: the font lacks %#U", l.Tag, r)
				}
			}
		}
	}
}
