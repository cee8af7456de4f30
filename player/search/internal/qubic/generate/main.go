// Generate proves 4×4×4, shrinks the proof, and writes the book to the file
// named by its argument.
package main

import (
	"context"
	"log"
	"os"

	"tictactoe3d/player/search/internal/qubic"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: generate FILE")
	}
	book, err := qubic.ProveSmall(context.Background(), func(p qubic.Progress) {
		log.Printf("%d positions expanded, %d strategic moves", p.Expanded, p.Strategic)
	})
	if err == nil {
		err = os.WriteFile(os.Args[1], book.Bytes(), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}
