package main

import (
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
)

func built(t *testing.T, program string) site {
	t.Helper()
	s, err := build(fstest.MapFS{
		"game.wasm":    {Data: []byte(program)},
		"wasm_exec.js": {Data: []byte("class Go {}")},
	})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestTheWorkerKeepsEveryFileAndChangesWithTheGame(t *testing.T) {
	s := built(t, "one")
	quotedFileName := regexp.MustCompile(`"(?:\./)?([\w.-]+\.(?:js|css|png|gzip|webmanifest))"`)
	for name, data := range s {
		if name != "worker.js" && !bytes.Contains(s["worker.js"], []byte(`"`+name+`"`)) {
			t.Errorf("%s is not kept for use offline", name)
		}
		if strings.HasSuffix(name, ".png") {
			continue
		}
		for _, named := range quotedFileName.FindAllSubmatch(data, -1) {
			if s[string(named[1])] == nil {
				t.Errorf("%s asks for %s, which is missing", name, named[1])
			}
		}
	}
	if bytes.Equal(s["worker.js"], built(t, "two")["worker.js"]) {
		t.Error("a new game leaves the worker as it was, so it would never be fetched")
	}
	unpacker, err := gzip.NewReader(bytes.NewReader(s[gameFile]))
	if err != nil {
		t.Fatal(err)
	}
	if program, err := io.ReadAll(unpacker); string(program) != "one" {
		t.Errorf("the game unpacks to %q, %v", program, err)
	}
}

// The packaging script empties these faces, to keep the download small.
func TestTheWindowSetsNothingInItalicsOrMonospace(t *testing.T) {
	window := os.DirFS("../../..")
	style := regexp.MustCompile(`\b(Italic|Monospace)( =|:) true`)
	err := fs.WalkDir(window, ".", func(path string, _ fs.DirEntry, err error) error {
		if source, _ := fs.ReadFile(window, path); strings.HasSuffix(path, ".go") && style.Match(source) {
			t.Errorf("ui/%s uses a face that the web build lacks", path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
