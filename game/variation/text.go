package variation

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tictactoe3d/board3d"
	"tictactoe3d/board3d/fault"
	"tictactoe3d/game"
	"tictactoe3d/game/internal/keyfile"
)

// LongestText is more bytes than the text of any tree needs.
const LongestText = 64 << 10

var (
	keys = keyfile.Keys{Plain: []string{"variations", "analysis"}}
	// A place is a line's number and a count of its moves. A variation is a place and the squares that follow it.
	placeForm     = regexp.MustCompile(`^(\d{1,3})\.(\d{1,3})$`)
	variationForm = regexp.MustCompile(`^(\d+\.\d+)\.(\d+(?:-\d+)*)$`)
)

// String returns the tree as its game's file, with two more keys:
//
//	variations: 0.2.9-5 1.3.4
//	analysis: 2.4
//
// The first variation follows line 0, the game, for 2 moves, and goes on with squares 9 and 5.
// The second follows the first for 3 moves. The position shown is on line 2, after 4 moves.
func (t Tree) String() string {
	var text strings.Builder
	text.WriteString(t.Record(GameLine).String())
	if t.Variations() > 0 {
		text.WriteString("variations:")
		for line := 1; line < len(t.lines); line++ {
			parent, shared := t.Branch(line)
			squares := strings.ReplaceAll(board3d.FormatMoves(t.lines[line][shared:]), " ", "-")
			fmt.Fprintf(&text, " %d.%d.%s", parent, shared, squares)
		}
		text.WriteString("\n")
	}
	fmt.Fprintf(&text, "analysis: %d.%d\n", t.line, t.shown)
	return text.String()
}

// IsTree reports whether text is meant as a tree, sound or not, rather than as a plain game file.
func IsTree(text string) bool {
	file, _ := keyfile.Parse(text, keys)
	return len(file.Values) > 0
}

// Parse reads what [Tree.String] writes, and replays every line through the rules.
// An error gives the line of the text and the cause.
func Parse(text string) (Tree, error) {
	if len(text) > LongestText {
		return Tree{}, fault.New("analysis-long", nil)
	}
	record, err := game.ParseText(text)
	if err != nil {
		return Tree{}, err
	}
	file, err := keyfile.Parse(text, keys)
	if err != nil {
		return Tree{}, err
	}
	t := New(record)
	if err := file.Read("variations", t.readVariations); err != nil {
		return Tree{}, err
	}
	if err := file.Read("analysis", t.readShown); err != nil {
		return Tree{}, err
	}
	return t, nil
}

func (t *Tree) readVariations(value string) error {
	words := strings.Fields(value)
	if len(words) > Most {
		return fault.New("variations-many", fault.Facts{"Most": Most})
	}
	for i, word := range words {
		moves, err := t.parseVariation(word)
		if err != nil {
			return fault.Wrap("in-variation", err, fault.Facts{"Number": i + 1})
		}
		t.lines = append(t.lines, moves)
	}
	return nil
}

func (t *Tree) parseVariation(word string) ([]board3d.Cell, error) {
	parts := variationForm.FindStringSubmatch(word)
	if parts == nil {
		return nil, fault.New("variation-form", fault.Facts{"Text": fault.Quoted(word)})
	}
	parent, shared, err := t.parsePlace(parts[1])
	if err != nil {
		return nil, err
	}
	start := t.recordOf(t.lines[parent][:shared])
	board := start.Board()
	own, err := board.PlayAll(strings.ReplaceAll(parts[2], "-", " "))
	if err != nil {
		return nil, err
	}
	moves := slices.Concat(start.Moves, own)
	lengthens := func(other []board3d.Cell) bool { return begins(moves, other) }
	if t.find(moves) >= 0 || slices.ContainsFunc(t.lines[1:], lengthens) {
		return nil, fault.New("variation-twice", nil)
	}
	return moves, nil
}

func (t *Tree) readShown(value string) error {
	var err error
	t.line, t.shown, err = t.parsePlace(value)
	return err
}

// parsePlace reads a place, which must be on a line that has been read already.
func (t *Tree) parsePlace(text string) (line, moves int, err error) {
	missing := fault.New("variation-place", fault.Facts{"Text": fault.Quoted(text)})
	parts := placeForm.FindStringSubmatch(text)
	if parts == nil {
		return 0, 0, missing
	}
	line, _ = strconv.Atoi(parts[1]) // the form allows only short numbers
	moves, _ = strconv.Atoi(parts[2])
	if line >= len(t.lines) || moves > len(t.lines[line]) {
		return 0, 0, missing
	}
	return line, moves, nil
}
