package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"
)

// checker type-checks a program for one target after another. It parses each file only once.
type checker struct {
	fileSet *token.FileSet
	parsed  map[string]*ast.File // by path
}

func newChecker() *checker {
	return &checker{fileSet: token.NewFileSet(), parsed: map[string]*ast.File{}}
}

// check returns the type errors of the program in a folder, when it is built for a target such as "ios/arm64".
// It ignores errors in libraries, because those come from leaving out their C.
func (c *checker) check(folder, target, tags string) error {
	system, arch, _ := strings.Cut(target, "/")
	packages, err := listPackages(folder, system, arch, tags)
	if err != nil {
		return err
	}
	var typeErrors []error
	checked := map[string]*types.Package{"unsafe": types.Unsafe}
	for _, p := range packages {
		if checked[p.ImportPath] != nil {
			continue
		}
		files, err := c.parsePackage(p)
		if err != nil {
			return err
		}
		isLibrary := !p.Module.Main
		config := types.Config{
			FakeImportC:      true,
			IgnoreFuncBodies: isLibrary,
			Sizes:            types.SizesFor("gc", arch),
			Importer:         importer{checked: checked, vendored: p.ImportMap},
			Error: func(err error) {
				if !isLibrary {
					typeErrors = append(typeErrors, err)
				}
			},
		}
		// The error that Check returns has already been passed to config.Error.
		checked[p.ImportPath], _ = config.Check(p.ImportPath, c.fileSet, files, nil)
	}
	return errors.Join(typeErrors...)
}

func (c *checker) parsePackage(p listedPackage) ([]*ast.File, error) {
	var files []*ast.File
	for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
		path := filepath.Join(p.Dir, name)
		if c.parsed[path] == nil {
			file, err := parser.ParseFile(c.fileSet, path, nil, parser.SkipObjectResolution)
			if err != nil {
				return nil, err
			}
			c.parsed[path] = file
		}
		files = append(files, c.parsed[path])
	}
	return files, nil
}

// importer is a types.Importer of the packages that have already been checked.
type importer struct {
	checked  map[string]*types.Package
	vendored map[string]string
}

func (i importer) Import(path string) (*types.Package, error) {
	if vendoredPath, ok := i.vendored[path]; ok {
		path = vendoredPath
	}
	found := i.checked[path]
	if found == nil {
		return nil, fmt.Errorf("%s was not listed", path)
	}
	return found, nil
}
