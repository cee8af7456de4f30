package files

import (
	"net/url"
	"strings"

	"tictactoe3d/board3d/fault"
	"tictactoe3d/game"
	"tictactoe3d/ui/internal/text/lang"
)

// longestFragment is several times what the longest game needs.
const longestFragment = 8 << 10

var errNotAGame = fault.New("fragment", nil)

// CopyLink puts on the clipboard a link that opens a game on the page at address.
func (f Files) CopyLink(from Source, address string) {
	f.writeClipboard(address+"#"+fragmentOf(from.Record().AsPractice()), func() { from.Say(lang.Text("files.link-copied")) })
}

// OpenLink begins the game in a link's fragment.
func (f Files) OpenLink(link string) {
	_, fragment, _ := strings.Cut(strings.TrimSpace(link), "#")
	record, err := parseFragment(fragment)
	f.opened("files.no-link", record, err)
}

func isLink(text string) bool {
	words := strings.Fields(text)
	return len(words) == 1 && (strings.HasPrefix(words[0], "https://") || strings.HasPrefix(words[0], "http://"))
}

// fragmentOf writes the lines of a game file as a query: board=3x3&moves=5+1.
func fragmentOf(record game.Record) string {
	var pairs []string
	for line := range strings.Lines(record.String()) {
		key, value, _ := strings.Cut(line, ":")
		pairs = append(pairs, url.QueryEscape(key)+"="+url.QueryEscape(strings.TrimSpace(value)))
	}
	return strings.Join(pairs, "&")
}

func parseFragment(fragment string) (game.Record, error) {
	if len(fragment) > longestFragment {
		return game.Record{}, fault.New("fragment-long", nil)
	}
	var file strings.Builder
	for pair := range strings.SplitSeq(fragment, "&") {
		line, err := url.QueryUnescape(strings.Replace(pair, "=", ": ", 1))
		if err != nil || !strings.Contains(pair, "=") {
			return game.Record{}, errNotAGame
		}
		file.WriteString(line + "\n")
	}
	return game.Parse([]byte(file.String()))
}
