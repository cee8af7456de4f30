package files

import (
	"net/url"
	"strings"

	"tictactoe3d/board3d/fault"
	"tictactoe3d/game"
	"tictactoe3d/ui/internal/text/lang"
)

// maxFragmentBytes is several times what the longest game needs.
const maxFragmentBytes = 8 << 10

var errNotAGame = fault.New("fragment", nil)

// CopyLink puts on the clipboard a link that opens a game on the page at address.
func (f Files) CopyLink(from Source, address string) {
	link := address + "#" + fragmentOf(from.Record())
	f.writeClipboard(link, func() { from.Say(lang.Text("files.link-copied")) })
}

// OpenLink begins the game that a link carries in its fragment, the part after the #.
func (f Files) OpenLink(link string) {
	_, fragment, _ := strings.Cut(strings.TrimSpace(link), "#")
	record, err := parseFragment(fragment)
	f.beginOrReport("files.no-link", record, err)
}

// isLink reports whether text is one web address and nothing else.
func isLink(text string) bool {
	fields := strings.Fields(text)
	if len(fields) != 1 {
		return false
	}
	return strings.HasPrefix(fields[0], "https://") || strings.HasPrefix(fields[0], "http://")
}

// fragmentOf writes the lines of a game file as a query: board=3x3&moves=5+1.
// Names and notes are left out, as a link ends up in histories and previews.
func fragmentOf(record game.Record) string {
	record.People = game.People{}
	record.Notes = nil
	var pairs []string
	for line := range strings.Lines(record.String()) {
		key, value, _ := strings.Cut(line, ":")
		pairs = append(pairs, url.QueryEscape(key)+"="+url.QueryEscape(strings.TrimSpace(value)))
	}
	return strings.Join(pairs, "&")
}

// parseFragment is the inverse of fragmentOf. It turns the pairs back into the
// lines of a game file, so that a link is checked exactly as a file is.
func parseFragment(fragment string) (game.Record, error) {
	if len(fragment) > maxFragmentBytes {
		return game.Record{}, fault.New("fragment-long", nil)
	}
	var file strings.Builder
	for pair := range strings.SplitSeq(fragment, "&") {
		key, value, found := strings.Cut(pair, "=")
		if !found {
			return game.Record{}, errNotAGame
		}
		line, err := url.QueryUnescape(key + ": " + value)
		if err != nil {
			return game.Record{}, errNotAGame
		}
		file.WriteString(line + "\n")
	}
	return game.Parse([]byte(file.String()))
}
