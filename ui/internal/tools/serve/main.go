// Serve serves the web build from a folder: serve FOLDER ADDRESS.
package main

import (
	"log"
	"net/http"
	"os"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: serve FOLDER ADDRESS")
	}
	log.Printf("Play at http://%s/ and stop with Ctrl-C.", os.Args[2])
	log.Fatal(http.ListenAndServe(os.Args[2], http.FileServer(http.Dir(os.Args[1]))))
}
