package main

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/image/font/sfnt"
)

// platforms are enough, between them, to bring in every module that any build of the app uses.
var platforms = []string{"linux/amd64", "windows/amd64", "darwin/arm64", "android/arm64", "js/wasm"}

// fontsLibrary is the name under which the fonts that Fyne embeds are listed.
const fontsLibrary = "Fyne's fonts"

// gatherLicences joins the licence files of all the libraries, in the form that assets.Licences reads.
func gatherLicences() ([]byte, error) {
	folders, err := libraryFolders()
	if err != nil {
		return nil, err
	}
	text := []byte("The licences of the libraries in 3D Tic-Tac-Toe. Made by go generate.\n")
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		terms, err := readLicences(folders[name])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		text = fmt.Appendf(text, "\n==> %s\n", name)
		if name == fontsLibrary {
			notice, err := notoSansCopyright(folders[name])
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "Noto Sans: %s\n\n", notice)
		}
		text = append(text, terms...)
	}
	return text, nil
}

// notoSansCopyright reads the notice from the font itself. Its licence asks for one, but Fyne's copy of that has none.
func notoSansCopyright(folder string) (string, error) {
	data, err := os.ReadFile(filepath.Join(folder, "NotoSans-Regular.ttf"))
	if err != nil {
		return "", err
	}
	font, err := sfnt.Parse(data)
	if err != nil {
		return "", err
	}
	return font.Name(nil, sfnt.NameIDCopyright)
}

// libraryFolders maps the name of each library to its folder. Go and the fonts that Fyne embeds count as libraries.
func libraryFolders() (map[string]string, error) {
	folders := map[string]string{}
	for _, platform := range platforms {
		modules, err := moduleFolders(platform)
		if err != nil {
			return nil, err
		}
		maps.Copy(folders, modules)
	}
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	folders["Go"] = strings.TrimSpace(string(goRoot))
	folders[fontsLibrary] = filepath.Join(folders["fyne.io/fyne/v2"], "theme", "font")
	return folders, nil
}

// moduleFolders maps the name of each module that the app uses on a platform to its folder.
func moduleFolders(platform string) (map[string]string, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}{{end}}{{end}}"
	system, arch, _ := strings.Cut(platform, "/")
	list := exec.Command("go", "list", "-deps", "-f", format, "tictactoe3d")
	list.Env = append(os.Environ(), "GOOS="+system, "GOARCH="+arch, "CGO_ENABLED=1")
	list.Stderr = os.Stderr
	output, err := list.Output()
	if err != nil {
		return nil, err
	}
	folders := map[string]string{}
	for line := range strings.Lines(string(output)) {
		path, folder, _ := strings.Cut(strings.TrimSpace(line), "\t")
		name := strings.TrimPrefix(path, "github.com/")
		folders[name] = folder
	}
	return folders, nil
}

// readLicences joins the licence files in a folder, of which there must be at least one.
func readLicences(folder string) (string, error) {
	var text strings.Builder
	for _, pattern := range []string{"[Ll][Ii][Cc][Ee][Nn][CcSs][Ee]*", "COPYING*"} {
		files, err := filepath.Glob(filepath.Join(folder, pattern))
		if err != nil {
			return "", err
		}
		for _, file := range files {
			terms, err := os.ReadFile(file)
			if err != nil {
				return "", err
			}
			text.WriteString(strings.ReplaceAll(string(terms), "\r", ""))
			text.WriteString("\n")
		}
	}
	if text.Len() == 0 {
		return "", fmt.Errorf("no licence file in %s", folder)
	}
	return text.String(), nil
}
