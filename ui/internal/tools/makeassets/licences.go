package main

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// gatherLicences joins the licence files of Go, of the modules that any
// platform's build uses, and of the fonts that Fyne embeds.
func gatherLicences() ([]byte, error) {
	folders := map[string]string{}
	for _, platform := range []string{"linux/amd64", "windows/amd64", "darwin/arm64", "android/arm64", "js/wasm"} {
		system, arch, _ := strings.Cut(platform, "/")
		list := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}{{end}}{{end}}", "tictactoe3d")
		list.Env, list.Stderr = append(os.Environ(), "GOOS="+system, "GOARCH="+arch, "CGO_ENABLED=1"), os.Stderr
		modules, err := list.Output()
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(string(modules)) {
			path, folder, _ := strings.Cut(strings.TrimSpace(line), "\t")
			folders[strings.TrimPrefix(path, "github.com/")] = folder
		}
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	folders["Go"] = strings.TrimSpace(string(root))
	folders["Fyne's fonts"] = filepath.Join(folders["fyne.io/fyne/v2"], "theme", "font")

	text := []byte("The licences of the libraries in 3D Tic-Tac-Toe. Made by go generate.\n")
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		files, _ := filepath.Glob(filepath.Join(folders[name], "[Ll][Ii][Cc][Ee][Nn][CcSs][Ee]*"))
		copying, _ := filepath.Glob(filepath.Join(folders[name], "COPYING*"))
		if files = append(files, copying...); len(files) == 0 {
			return nil, fmt.Errorf("%s has no licence file", name)
		}
		text = fmt.Appendf(text, "\n==> %s\n", name)
		for _, file := range files {
			terms, err := os.ReadFile(file)
			if err != nil {
				return nil, err
			}
			text = append(text, strings.ReplaceAll(string(terms), "\r", "")+"\n"...)
		}
	}
	return text, nil
}
