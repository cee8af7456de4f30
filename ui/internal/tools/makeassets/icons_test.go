package main

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"slices"
	"testing"
)

func TestTheStoredIconsAreUpToDate(t *testing.T) {
	t.Chdir("../../theme/assets")
	for path, drawn := range drawIcons() {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		decoded, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		stored, ok := decoded.(*image.RGBA)
		if !ok || !slices.EqualFunc(stored.Pix, drawn.Pix, nearlyEqual) {
			t.Errorf(`%s is out of date: run "go generate ./ui/internal/theme/assets"`, path)
		}
	}
}

// nearlyEqual allows for a processor that rounds differently from the one that drew the stored icons.
func nearlyEqual(a, b uint8) bool {
	return max(a, b)-min(a, b) <= 1
}
