// Package assets holds the app's icon and the licences of the libraries in it.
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
type Licence struct{ Library, Text string }

// Licences returns the terms of every library that some build of the app contains.
func Licences() []Licence {
	var all []Licence
	for _, section := range strings.Split(licences, "\n==> ")[1:] {
		library, text, _ := strings.Cut(section, "\n")
		all = append(all, Licence{library, strings.TrimSpace(text)})
	}
	return all
}
