// Generate draws icon.png and gathers licences.txt, in the current folder.
package main

import (
	"bytes"
	"errors"
	"image/png"
	"log"
	"os"
)

func main() {
	var icon bytes.Buffer
	licences, err := gatherLicences()
	if err = errors.Join(err, png.Encode(&icon, drawIcon())); err == nil {
		err = errors.Join(os.WriteFile("icon.png", icon.Bytes(), 0o644), os.WriteFile("licences.txt", licences, 0o644))
	}
	if err != nil {
		log.Fatal(err)
	}
}
