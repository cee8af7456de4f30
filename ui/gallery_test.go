package ui

import (
	"flag"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/uitest"
)

var (
	gallery   = flag.String("gallery", "", "the folder to draw the contact sheets into")
	languages = flag.String("languages", "de,es,fr,ru", "the languages, beside English, that must fit every screen")
)

func otherLanguages() []string { return strings.Split(*languages, ",") }

var (
	gallerySizes  = []fyne.Size{{Width: 320, Height: 568}, uitest.Phone, uitest.Sideways, tablet, uitest.Desktop}
	galleryThemes = []theme.Name{theme.Light, theme.Dark, theme.HighContrast, theme.Garden}
)

// everyWay visits a scene in English in each theme, and then in the other languages.
func (s scene) everyWay(t *testing.T, size fyne.Size, see func(*harness, theme.Name)) {
	s.visit(t, size, galleryThemes, see)
	for _, language := range otherLanguages() {
		s.visitIn(t, language, size, []theme.Name{theme.Light}, see)
	}
}

func TestEveryScreenFits(t *testing.T) {
	for _, s := range scenesUnlessShort(t) {
		t.Run(s.name, func(t *testing.T) {
			for _, size := range gallerySizes {
				s.everyWay(t, size, func(h *harness, theme theme.Name) {
					for _, fault := range h.LayoutFaults() {
						t.Errorf("at %v in %s, %v: %s", size, theme, lang.Current().Tag, fault)
					}
				})
			}
		})
	}
}

// TestGallery draws a sheet for each scene: a line for each theme and language, and a column for each size.
func TestGallery(t *testing.T) {
	if *gallery == "" {
		t.Skip(`run by "make gallery"`)
	}
	const gap = 24
	for _, s := range scenes {
		t.Run(s.name, func(t *testing.T) {
			lines := len(galleryThemes) + len(otherLanguages())
			sheet := image.NewRGBA(image.Rect(0, 0, 3400, lines*(int(tablet.Height)+gap)))
			x := gap
			draw.Draw(sheet, sheet.Rect, image.NewUniform(theme.Neutral), image.Point{}, draw.Src)
			for _, size := range gallerySizes {
				y := gap / 2
				s.everyWay(t, size, func(h *harness, _ theme.Name) {
					picture := h.Canvas().Capture()
					draw.Draw(sheet, picture.Bounds().Add(image.Pt(x, y)), picture, image.Point{}, draw.Src)
					y += int(tablet.Height) + gap
				})
				x += int(size.Width) + gap
			}
			file, err := os.Create(filepath.Join(*gallery, s.name+".png"))
			if err != nil || png.Encode(file, sheet) != nil || file.Close() != nil {
				t.Fatal("cannot write the sheet", err)
			}
		})
	}
}
