package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"text/template"

	"tictactoe3d/ui/internal/text/lang"
)

// page holds the page's own files. The icons among them are drawn by tools/makeassets.
//
//go:embed page
var page embed.FS

const (
	programFile = "game.wasm"
	// gameFile does not end in .gz, because some servers would then tell the browser to unpack it, and load.js does so.
	gameFile    = "game.wasm.gzip"
	runtimeFile = "wasm_exec.js"
	indexFile   = "index.html"
	workerFile  = "worker.js"
)

// site maps the names of the site's files to their contents.
type site map[string][]byte

// build makes the site from a folder that holds programFile and runtimeFile.
func build(built fs.FS) (site, error) {
	s := site{}
	if err := s.addProgram(built); err != nil {
		return nil, err
	}
	if err := s.addPage(); err != nil {
		return nil, err
	}
	if err := s.fillInIndex(); err != nil {
		return nil, err
	}
	// The service worker comes last, because its version depends on all the other files.
	if err := s.fillInWorker(); err != nil {
		return nil, err
	}
	return s, nil
}

// addProgram adds the compressed game, and Go's script that runs it.
func (s site) addProgram(built fs.FS) error {
	program, err := fs.ReadFile(built, programFile)
	if err != nil {
		return err
	}
	s[gameFile], err = compress(program)
	if err != nil {
		return err
	}
	s[runtimeFile], err = fs.ReadFile(built, runtimeFile)
	return err
}

func compress(data []byte) ([]byte, error) {
	var compressed bytes.Buffer
	writer, err := gzip.NewWriterLevel(&compressed, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	if _, err := writer.Write(data); err != nil {
		return nil, err
	}
	if err := writer.Close(); err != nil {
		return nil, err
	}
	return compressed.Bytes(), nil
}

func (s site) addPage() error {
	entries, err := page.ReadDir("page")
	if err != nil {
		return err
	}
	for _, entry := range entries {
		data, err := page.ReadFile("page/" + entry.Name())
		if err != nil {
			return err
		}
		s[entry.Name()] = data
	}
	return nil
}

// fillInIndex gives the page the length of its progress bar, and its messages in every language.
func (s site) fillInIndex() error {
	return s.fillIn(indexFile, map[string]any{"GameBytes": len(s[gameFile]), "Languages": lang.All()})
}

// fillInWorker tells the service worker which files to keep for use offline.
func (s site) fillInWorker() error {
	others := slices.DeleteFunc(s.names(), func(name string) bool { return name == workerFile })
	return s.fillIn(workerFile, map[string]any{"Version": s.version(), "Files": others})
}

// fillIn executes one of the site's files as a template, and replaces it with the result.
func (s site) fillIn(name string, values map[string]any) error {
	parsed, err := template.New(name).Option("missingkey=error").Parse(string(s[name]))
	if err != nil {
		return err
	}
	var result bytes.Buffer
	if err := parsed.Execute(&result, values); err != nil {
		return err
	}
	s[name] = result.Bytes()
	return nil
}

func (s site) names() []string {
	return slices.Sorted(maps.Keys(s))
}

// version returns a short hash that changes whenever any file does.
func (s site) version() string {
	hash := sha256.New()
	for _, name := range s.names() {
		hash.Write(s[name])
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}

func (s site) write(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for name, data := range s {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
