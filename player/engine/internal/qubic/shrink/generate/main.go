// Generate proves 4×4×4, shrinks the proof, and writes the book to the file
// named by its argument.
package main

import (
	"context"
	"log"
	"os"
	"runtime"

	"tictactoe3d/player/engine/internal/qubic/shrink"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: generate FILE")
	}
	book, err := shrink.ProveSmall(context.Background(), runtime.GOMAXPROCS(0), func(p shrink.Progress) {
		log.Printf("%d positions expanded, %d strategic moves", p.Expanded, p.Strategic)
	})
	if err == nil {
		err = os.WriteFile(os.Args[1], book.Bytes(), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}
