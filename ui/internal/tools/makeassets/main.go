// Makeassets draws all the app's icons and gathers the licences of its libraries.
//
// Run it with "go generate ./ui/internal/theme/assets". Its paths are relative to that folder.
package main

import (
	"bytes"
	"image"
	"image/png"
	"log"
	"os"
)

func main() {
	for path, icon := range drawIcons() {
		if err := writePNG(path, icon); err != nil {
			log.Fatal(err)
		}
	}
	licences, err := gatherLicences()
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile("licences.txt", licences, 0o644); err != nil {
		log.Fatal(err)
	}
}

func writePNG(path string, picture image.Image) error {
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		return err
	}
	return os.WriteFile(path, encoded.Bytes(), 0o644)
}
