// Package assets embeds the app's icon and the licences of its libraries. The folder "android" and ios.xcconfig are
// not embedded: they are for packaging the game for phones.
//
// Every picture here, and licences.txt, is written by tools/makeassets.
package assets

import (
	_ "embed"
	"strings"

	"fyne.io/fyne/v2"
)

//go:generate go run ../../tools/makeassets

//go:embed icon.png
var icon []byte

// Icon is the app's icon.
var Icon = fyne.NewStaticResource("icon.png", icon)

//go:embed licences.txt
var licences string

// Licence is the terms of one library.
type Licence struct {
	Library string
	Text    string
}

// Licences returns the terms of every library that some build of the app contains.
func Licences() []Licence {
	// The file has a title, and then a section for each library, which begins with a line "==> name".
	sections := strings.Split(licences, "\n==> ")[1:]
	var all []Licence
	for _, section := range sections {
		library, text, _ := strings.Cut(section, "\n")
		all = append(all, Licence{Library: library, Text: strings.TrimSpace(text)})
	}
	return all
}
