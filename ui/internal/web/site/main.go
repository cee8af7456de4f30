// Site makes the game's web site, and serves it for trying out.
//
//	site build BUILT FOLDER
//	site serve FOLDER ADDRESS
//
// The build command takes game.wasm and Go's wasm_exec.js from the folder BUILT, and writes them to FOLDER with the
// game's page. That page's files are in the folder "page".
package main

import (
	"errors"
	"log"
	"net/http"
	"os"
)

var errUsage = errors.New("usage: site build BUILT FOLDER, or site serve FOLDER ADDRESS")

func main() {
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(args []string) error {
	if len(args) != 3 {
		return errUsage
	}
	switch args[0] {
	case "build":
		s, err := build(os.DirFS(args[1]))
		if err != nil {
			return err
		}
		return s.write(args[2])
	case "serve":
		return serve(args[1], args[2])
	default:
		return errUsage
	}
}

func serve(folder, address string) error {
	log.Printf("Play at http://%s/ and stop with Ctrl-C.", address)
	return http.ListenAndServe(address, http.FileServer(http.Dir(folder)))
}
