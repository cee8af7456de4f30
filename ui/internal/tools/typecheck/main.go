// Typecheck checks the program in the current folder for other systems, without
// their C compilers: typecheck [-tags TAGS] OS/ARCH...
//
// The go command cannot, as it compiles Fyne's C before it looks at any Go.
package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

func main() {
	tags := flag.String("tags", "", "build tags, with commas between")
	flag.Parse()
	log.SetFlags(0)
	c := newChecker()
	for _, target := range flag.Args() {
		if err := c.check(".", target, *tags); err != nil {
			log.Fatalf("%s with tags %q:\n%v", target, *tags, err)
		}
		fmt.Printf("ok  %s %s\n", target, *tags)
	}
}

// listed is what "go list" says of a package.
type listed struct {
	ImportPath, Dir   string
	GoFiles, CgoFiles []string
	ImportMap         map[string]string
	Module            struct{ Main bool }
}

// checker parses each file once, for all targets.
type checker struct {
	positions *token.FileSet
	parsed    map[string]*ast.File
}

func newChecker() *checker { return &checker{token.NewFileSet(), map[string]*ast.File{}} }

// check reports the errors in the module's own packages. Those of libraries come from their missing C.
func (c *checker) check(folder, target, tags string) error {
	system, arch, _ := strings.Cut(target, "/")
	packages, err := list(folder, system, arch, tags)
	if err != nil {
		return err
	}
	var faults []error
	checked := map[string]*types.Package{"unsafe": types.Unsafe}
	for _, p := range packages {
		if checked[p.ImportPath] != nil {
			continue
		}
		files, err := c.parse(p)
		if err != nil {
			return err
		}
		config := types.Config{
			FakeImportC: true, IgnoreFuncBodies: !p.Module.Main, Sizes: types.SizesFor("gc", arch), Importer: importer{checked, p.ImportMap},
			Error: func(fault error) {
				if p.Module.Main {
					faults = append(faults, fault)
				}
			},
		}
		checked[p.ImportPath], _ = config.Check(p.ImportPath, c.positions, files, nil)
	}
	return errors.Join(faults...)
}

// list returns the program's packages, each after those that it imports.
func list(folder, system, arch, tags string) (packages []listed, err error) {
	command := exec.Command("go", "list", "-deps", "-json=ImportPath,Dir,GoFiles,CgoFiles,ImportMap,Module", "-tags", tags, ".")
	var complaint bytes.Buffer
	command.Dir, command.Stderr = folder, &complaint
	command.Env = append(os.Environ(), "GOOS="+system, "GOARCH="+arch, "CGO_ENABLED=1")
	out, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w\n%s", err, &complaint)
	}
	for decoder := json.NewDecoder(bytes.NewReader(out)); err == nil && decoder.More(); {
		packages = append(packages, listed{})
		err = decoder.Decode(&packages[len(packages)-1])
	}
	return packages, err
}

func (c *checker) parse(p listed) (files []*ast.File, err error) {
	for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
		path := filepath.Join(p.Dir, name)
		if c.parsed[path] == nil {
			if c.parsed[path], err = parser.ParseFile(c.positions, path, nil, parser.SkipObjectResolution); err != nil {
				return nil, err
			}
		}
		files = append(files, c.parsed[path])
	}
	return files, nil
}

// importer finds packages that have been checked.
type importer struct {
	checked  map[string]*types.Package
	vendored map[string]string
}

func (i importer) Import(path string) (*types.Package, error) {
	if found := i.checked[cmp.Or(i.vendored[path], path)]; found != nil {
		return found, nil
	}
	return nil, fmt.Errorf("%s was not listed", path)
}
