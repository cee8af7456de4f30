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

const projectRoot = "../.."

func TestImportsRunOneWayAndFyneStaysInTheWindow(t *testing.T) {
	t.Chdir(projectRoot)
	layers := []string{"board3d", "player", "game", "ui", "."}
	layerOf := func(path string) int { return slices.Index(layers, strings.Split(path, "/")[0]) }
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && len(path) > 1 && path[0] == '.' {
			return filepath.SkipDir
		}
		if err != nil || filepath.Ext(path) != ".go" {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		folder := filepath.ToSlash(filepath.Dir(path))
		inWindow := layerOf(folder) >= layerOf("ui") && !needsNoWindow(folder)
		for _, spec := range file.Imports {
			imported := strings.Trim(spec.Path.Value, `"`)
			own, isOwn := strings.CutPrefix(imported, "tictactoe3d/")
			switch {
			case isOwn && layerOf(own) > layerOf(folder),
				!inWindow && (strings.HasPrefix(imported, "fyne.io/") || (isOwn && layerOf(own) == layerOf("ui") && !needsNoWindow(own))),
				isOwn && !mayUseInWindow(folder, own),
				folder == "board3d" && strings.Contains(imported, "."):
				t.Errorf("%s imports %s", path, imported)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

// needsNoWindow picks out the terminal, the network, and the words that they share with the window.
func needsNoWindow(folder string) bool {
	return slices.Contains([]string{"ui/cli", "ui/internal/text/lang", "ui/internal/text/words", "ui/internal/text/explain"}, folder) || strings.HasPrefix(folder, "ui/internal/remote")
}

// mayUseInWindow leaves the screens to ui, which only launch uses: so no screen
// imports another, and no part can reach the whole.
func mayUseInWindow(folder, imported string) bool {
	switch {
	case strings.HasPrefix(imported, "ui/internal/screens/"):
		return folder == "ui" || folder == imported
	case imported == "ui":
		return folder == "ui/launch"
	}
	return true
}
