// Package launch chooses between the window and the terminal, as the platform allows.
package launch

import (
	"fyne.io/fyne/v2"
	"github.com/BurntSushi/toml"
)

// metadataOf reads the text of FyneApp.toml.
func metadataOf(manifest string) fyne.AppMetadata {
	var file struct {
		Details struct {
			Name, ID, Version string
			Build             int
		}
		Migrations map[string]bool
	}
	if _, err := toml.Decode(manifest, &file); err != nil {
		panic("launch: FyneApp.toml: " + err.Error())
	}
	details := file.Details
	return fyne.AppMetadata{ID: details.ID, Name: details.Name, Version: details.Version, Build: details.Build, Migrations: file.Migrations}
}
