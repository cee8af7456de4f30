package launch

import (
	"fyne.io/fyne/v2"
	"github.com/BurntSushi/toml"
)

// shownName is what players see. FyneApp.toml has another name, as a phone's package may not begin with a digit.
const shownName = "3D Tic-Tac-Toe"

// metadataOf parses the text of FyneApp.toml. Fyne would read that file from the disk, where an installed program does
// not have it. The text is embedded in the program, so a mistake in it is a bug, and panics.
func metadataOf(manifest string) fyne.AppMetadata {
	var file struct {
		Details struct {
			ID, Version string
			Build       int
		}
		Migrations map[string]bool
	}
	if _, err := toml.Decode(manifest, &file); err != nil {
		panic("launch: FyneApp.toml: " + err.Error())
	}
	return fyne.AppMetadata{
		ID:         file.Details.ID,
		Name:       shownName,
		Version:    file.Details.Version,
		Build:      file.Details.Build,
		Migrations: file.Migrations,
	}
}
