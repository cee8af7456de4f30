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
		if _, err := toml.DecodeFile(fmt.Sprintf("../text/lang/catalogue/%v.toml", l.Tag), &messages); err != nil {
			t.Fatal(err)
		}
		glyphs := slices.Compact(slices.Sorted(slices.Values([]rune(fmt.Sprint(messages, l.Number(-1234567))))))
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
