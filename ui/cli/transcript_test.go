package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// The transcripts in testdata/commands hold the output that scripts rely on. Each call has these lines:
//
//	$ the arguments
//	< the input
//	> the standard output
//	! the standard error
//	= the exit status
//
// Where the engine is free to choose, braces hold a regular expression: {4|5|7} is one of three equally good squares,
// and {\d+} is any number. Everything else must match exactly.
func TestCommandsMatchTheirTranscripts(t *testing.T) {
	t.Chdir("testdata/released") // The transcripts name the game files in this folder.
	paths, err := filepath.Glob("../commands/*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatal("no transcripts", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			if testing.Short() && filepath.Base(path) == "prove.txt" {
				t.Skip("checking the whole proof takes many seconds under the race detector")
			}
			transcript, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			calls := strings.Split("\n"+strings.TrimSuffix(string(transcript), "\n"), "\n$ ")
			for _, want := range calls[1:] {
				if got := replay(t, want); !compileTranscript(want).MatchString(got) {
					t.Errorf("got\n$ %s\nwant\n$ %s", got, want)
				}
			}
		})
	}
}

// replay makes one call of a transcript again, and returns what happened in the transcript's form.
func replay(t *testing.T, recorded string) string {
	args, _, _ := strings.Cut(recorded, "\n")
	input := ""
	for line := range strings.Lines(recorded) {
		if typed, ok := strings.CutPrefix(line, "< "); ok {
			input += typed
		}
	}
	got := call(t, input, strings.Fields(args)...)
	streams := prefixLines("< ", input) + prefixLines("> ", got.out) + prefixLines("! ", got.err)
	return fmt.Sprintf("%s\n%s= %d", args, streams, got.status)
}

func prefixLines(prefix, text string) string {
	var all strings.Builder
	for line := range strings.Lines(text) {
		all.WriteString(prefix + line)
	}
	return all.String()
}

// compileTranscript returns a pattern that takes text literally, except for what is in braces.
func compileTranscript(text string) *regexp.Regexp {
	pattern := "^"
	for {
		literal, rest, found := strings.Cut(text, "{")
		pattern += regexp.QuoteMeta(literal)
		if !found {
			return regexp.MustCompile(pattern + "$")
		}
		choice, rest, _ := strings.Cut(rest, "}")
		pattern += "(" + choice + ")"
		text = rest
	}
}
