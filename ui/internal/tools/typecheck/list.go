package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
)

// listedPackage is what "go list" says about a package.
type listedPackage struct {
	ImportPath string
	Dir        string
	GoFiles    []string
	CgoFiles   []string
	ImportMap  map[string]string // from the path in an import statement to that of a vendored package
	Module     struct{ Main bool }
}

// listPackages returns the packages of the program in a folder, each after those that it imports.
func listPackages(folder, system, arch, tags string) ([]listedPackage, error) {
	const fields = "ImportPath,Dir,GoFiles,CgoFiles,ImportMap,Module"
	var stderr bytes.Buffer
	command := exec.Command("go", "list", "-deps", "-json="+fields, "-tags", tags, ".")
	command.Dir = folder
	command.Env = append(os.Environ(), "GOOS="+system, "GOARCH="+arch, "CGO_ENABLED=1")
	command.Stderr = &stderr
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w\n%s", err, &stderr)
	}

	var packages []listedPackage
	decoder := json.NewDecoder(bytes.NewReader(output))
	for decoder.More() {
		var p listedPackage
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		packages = append(packages, p)
	}
	return packages, nil
}
