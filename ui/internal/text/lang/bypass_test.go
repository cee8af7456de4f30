package lang

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// The gallery shows only some states of a screen, so the source is searched too.
func TestNoScreenHoldsEnglishOfItsOwn(t *testing.T) {
	english := regexp.MustCompile(`[A-Za-z]{2}[,.:]? [a-z]{2}|^, [a-z]{2}|^[A-Z][a-z]+[.…!?]?$`)
	forProgrammers := []string{"panic", "errors.New", "fmt.Errorf", "fault.New", "fault.Wrap", "regexp.MustCompile"}
	files := 0
	roots := []string{
		"accessibility", "screens", "board/boardscreen", "board/boardview", "text/explain", "text/words", "widgets",
	}
	for _, root := range roots {
		err := filepath.WalkDir(filepath.Join("../..", root), func(path string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
				return err
			}
			files++
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
			var key ast.Node // the name of a place
			ast.Inspect(file, func(node ast.Node) bool {
				if node != key && english.MatchString(literal(node)) {
					t.Errorf("%s: %q is not from the catalogue", path, literal(node))
				}
				switch node := node.(type) {
				case *ast.CallExpr:
					return !slices.Contains(forProgrammers, types.ExprString(node.Fun))
				case *ast.KeyValueExpr:
					key = node.Key
				case *ast.IndexExpr:
					key = node.Index
				}
				return true
			})
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if files < 50 {
		t.Errorf("only %d files were read", files)
	}
}
