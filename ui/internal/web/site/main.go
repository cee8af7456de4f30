// Site makes the web site out of what Fyne's packager has built: site PACKAGED FOLDER.
// The page is the game's own, and is in page.
package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"text/template"

	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/tools/launcher"
)

//go:embed page
var page embed.FS

// gameFile does not end in .gz, which some servers would have the browser unpack.
const gameFile = "game.wasm.gzip"

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: site PACKAGED FOLDER")
	}
	site, err := build(os.DirFS(os.Args[1]))
	if err == nil {
		err = site.write(os.Args[2])
	}
	if err != nil {
		log.Fatal(err)
	}
}

// site is files by their names.
type site map[string][]byte

func build(packaged fs.FS) (site, error) {
	programs, _ := fs.Glob(packaged, "*.wasm")
	if len(programs) != 1 {
		return nil, fmt.Errorf("the packager left %d .wasm files, not one", len(programs))
	}
	s := site{}
	var errs []error
	add := func(name string) func([]byte, error) {
		return func(data []byte, err error) { s[name], errs = data, append(errs, err) }
	}
	add(gameFile)(compressed(packaged, programs[0]))
	add("wasm_exec.js")(fs.ReadFile(packaged, "wasm_exec.js"))
	add("icon-192.png")(launcher.Icon(192, launcher.Whole))
	add("icon-512.png")(launcher.Icon(512, launcher.Whole))
	add("icon-maskable.png")(launcher.Icon(512, launcher.Maskable))
	entries, err := page.ReadDir("page")
	for _, entry := range entries {
		add(entry.Name())(page.ReadFile("page/" + entry.Name()))
	}
	// The worker comes last, as it is told of all the rest.
	add("index.html")(s.filled("index.html", map[string]any{"GameBytes": len(s[gameFile]), "Languages": lang.All()}))
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(s)), func(name string) bool { return name == "worker.js" })
	add("worker.js")(s.filled("worker.js", map[string]any{"Version": s.version(), "Files": others}))
	return s, errors.Join(append(errs, err)...)
}

func compressed(folder fs.FS, name string) ([]byte, error) {
	data, readErr := fs.ReadFile(folder, name)
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, writeErr := packer.Write(data)
	err := errors.Join(readErr, writeErr, packer.Close())
	return packed.Bytes(), err
}

// filled takes a file for a template.
func (s site) filled(name string, values map[string]any) ([]byte, error) {
	form, err := template.New(name).Option("missingkey=error").Parse(string(s[name]))
	var text bytes.Buffer
	if err == nil {
		err = form.Execute(&text, values)
	}
	return text.Bytes(), err
}

// version changes with any file.
func (s site) version() string {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(s)) {
		hash.Write(s[name])
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}

func (s site) write(folder string) error {
	err := os.MkdirAll(folder, 0o755)
	for name, data := range s {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), data, 0o644))
	}
	return err
}
