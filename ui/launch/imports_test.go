package launch

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	projectRoot  = "../.."
	modulePrefix = "tictactoe3d/"
)

// layers lists the top-level folders from the lowest to the highest. The package main is in ".".
var layers = []string{"board3d", "player", "game", "ui", "."}

// dependency is one import in one file.
type dependency struct {
	file string
	from string // the file's folder, from the project's root
	to   string // a folder of the project if own is true, and otherwise a library's import path
	own  bool
}

// importRules are the rules that every import in the project must keep, in tests too.
var importRules = []struct {
	reason   string
	brokenBy func(d dependency) bool
}{
	{
		reason: "imports run one way: main → ui → game → player → board3d",
		brokenBy: func(d dependency) bool {
			return d.own && layerOf(d.to) > layerOf(d.from)
		},
	},
	{
		reason: "only the window's packages may import Fyne",
		brokenBy: func(d dependency) bool {
			return strings.HasPrefix(d.to, "fyne.io/") && !isWindowPackage(d.from)
		},
	},
	{
		reason: "a package that works without a window may not import one of the window's, which would bring in Fyne",
		brokenBy: func(d dependency) bool {
			return d.own && isWindowPackage(d.to) && !isWindowPackage(d.from)
		},
	},
	{
		reason: "only ui may import a screen, so that no screen depends on another",
		brokenBy: func(d dependency) bool {
			isScreen := d.own && strings.HasPrefix(d.to, "ui/internal/screens/")
			isItsOwnTest := d.from == d.to
			return isScreen && d.from != "ui" && !isItsOwnTest
		},
	},
	{
		reason: "only ui/launch may import ui, so that no part of the window can reach the whole",
		brokenBy: func(d dependency) bool {
			return d.own && d.to == "ui" && d.from != "ui/launch"
		},
	},
	{
		reason: "board3d may import no library but the standard one",
		brokenBy: func(d dependency) bool {
			hasDomain := strings.Contains(d.to, ".")
			return d.from == "board3d" && hasDomain
		},
	},
}

func TestImportsKeepTheRules(t *testing.T) {
	t.Chdir(projectRoot)
	for _, d := range projectDependencies(t) {
		for _, rule := range importRules {
			if rule.brokenBy(d) {
				t.Errorf("%s imports %s, but %s", d.file, d.to, rule.reason)
			}
		}
	}
}

func layerOf(folder string) int {
	top, _, _ := strings.Cut(folder, "/")
	return slices.Index(layers, top)
}

// isWindowPackage is true of main and of everything under ui, except for the terminal, the network, and the text that
// those share with the window.
func isWindowPackage(folder string) bool {
	switch folder {
	case "ui/internal/text/lang", "ui/internal/text/words", "ui/internal/text/explain":
		return false
	}
	if strings.HasPrefix(folder, "ui/cli") || strings.HasPrefix(folder, "ui/internal/remote") {
		return false
	}
	return layerOf(folder) >= layerOf("ui")
}

// projectDependencies returns the imports of every Go file under the current folder, whatever its build tags.
func projectDependencies(t *testing.T) []dependency {
	t.Helper()
	var all []dependency
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		isHidden := path != "." && strings.HasPrefix(path, ".")
		if entry.IsDir() && isHidden {
			return filepath.SkipDir
		}
		if filepath.Ext(path) == ".go" {
			all = append(all, fileDependencies(t, path)...)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func fileDependencies(t *testing.T, path string) []dependency {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly)
	if err != nil {
		t.Fatal(err)
	}
	folder := filepath.ToSlash(filepath.Dir(path))
	var dependencies []dependency
	for _, spec := range file.Imports {
		to, own := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), modulePrefix)
		dependencies = append(dependencies, dependency{file: path, from: folder, to: to, own: own})
	}
	return dependencies
}
