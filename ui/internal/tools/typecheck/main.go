// Typecheck checks the program in the current folder for other systems, without needing their C compilers.
//
//	typecheck [-tags TAGS] OS/ARCH...
//
// The go command cannot do that, because it compiles Fyne's C before it looks at any Go.
package main

import (
	"flag"
	"fmt"
	"log"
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
