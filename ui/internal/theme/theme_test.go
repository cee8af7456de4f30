package theme

import (
	"fmt"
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
		path := fmt.Sprintf("../text/lang/catalogue/%v.toml", l.Tag)
		if _, err := toml.DecodeFile(path, &messages); err != nil {
			t.Fatal(err)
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
