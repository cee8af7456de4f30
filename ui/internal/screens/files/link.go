package files

import (
	"net/url"
	"strings"

	"tictactoe3d/board3d/fault"
	"tictactoe3d/game"
	"tictactoe3d/game/variation"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
)

// maxFragmentBytes is more than the largest analysis needs.
const maxFragmentBytes = variation.LongestText

var errNotAGame = fault.New("fragment", nil)

// treeSource is a Source that shows an analysis.
type treeSource interface{ Tree() variation.Tree }

// CopyLink puts on the clipboard a link that opens a game or an analysis on the page at address.
func (f Files) CopyLink(from Source, address string) {
	link := address + "#" + fragmentOf(linkedText(from))
	f.writeClipboard(link, func() { from.Say(lang.Text("files.link-copied")) })
}

// linkedText leaves out names and notes, as a link ends up in histories and previews. A tree has none.
func linkedText(from Source) string {
	if analysis, ok := from.(treeSource); ok {
		return analysis.Tree().String()
	}
	record := from.Record()
	record.People = game.People{}
	record.Notes = nil
	return record.String()
}

// OpenLink shows the game or the analysis that a link carries in its fragment, the part after the #.
func (f Files) OpenLink(link string) {
	_, fragment, _ := strings.Cut(strings.TrimSpace(link), "#")
	if err := f.openFragment(fragment); err != nil {
		f.Nav.Tell(lang.Text("files.no-link"), words.Error(err))
	}
}

func (f Files) openFragment(fragment string) error {
	text, err := textOf(fragment)
	if err != nil {
		return err
	}
	if variation.IsTree(text) {
		tree, err := variation.Parse(text)
		if err == nil {
			f.Analyse(tree)
		}
		return err
	}
	record, err := game.Parse([]byte(text))
	if err == nil {
		f.Begin(record)
	}
	return err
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
func fragmentOf(text string) string {
	var pairs []string
	for line := range strings.Lines(text) {
		key, value, _ := strings.Cut(line, ":")
		pairs = append(pairs, url.QueryEscape(key)+"="+url.QueryEscape(strings.TrimSpace(value)))
	}
	return strings.Join(pairs, "&")
}

// textOf is the inverse of fragmentOf. It turns the pairs back into the
// lines of a game file, so that a link is checked exactly as a file is.
func textOf(fragment string) (string, error) {
	if len(fragment) > maxFragmentBytes {
		return "", fault.New("fragment-long", nil)
	}
	var file strings.Builder
	for pair := range strings.SplitSeq(fragment, "&") {
		key, value, found := strings.Cut(pair, "=")
		if !found {
			return "", errNotAGame
		}
		line, err := url.QueryUnescape(key + ": " + value)
		if err != nil {
			return "", errNotAGame
		}
		file.WriteString(line + "\n")
	}
	return file.String(), nil
}
