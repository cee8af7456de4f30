package foreign

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"tictactoe3d/board3d"
	"tictactoe3d/board3d/fault"
)

var (
	// listStart matches a line that begins with a square, perhaps after tags and a move's number.
	listStart = regexp.MustCompile(`(?im)^(\[.*\])?[ ",;]*(\d+[.):,; ]+)?([a-z]\d{1,2})+\b`)
	// listComment is in braces, or runs from a "#" to the end of the line.
	listComment = regexp.MustCompile(`\{[^}]*\}|#.*`)
	// listWord is a draw, a move's number with its full stop, or else all up to the next separator.
	listWord = regexp.MustCompile(`0\.5-0\.5|\d+[.)]+|[^ ,;"]+`)

	listSquare  = regexp.MustCompile(`(?i)([a-z])(\d+)`)
	listSquares = regexp.MustCompile(`(?i)^([a-z]\d+)+[.!?]*$`)
	listNumber  = regexp.MustCompile(`^\d+[.):]+$`)
	listResult  = regexp.MustCompile(`^(\*|(0|1|1/2|½|0\.5)[-–:](0|1|1/2|½|0\.5))$`)
	listSwap    = regexp.MustCompile(`(?i)^(white|black|--)$`)

	// A line above the moves is a title if it has a real word, and nothing like a square.
	realWord   = regexp.MustCompile(`\pL{3}`)
	likeSquare = regexp.MustCompile(`(?i)\b[a-z]\d`)
)

// IsList reports whether text looks like a list of squares such as "h8".
func IsList(text string) bool { return listStart.MatchString(width.Fold.String(text)) }

// ParseList reads a list of squares, among which may be tags, move numbers, swap words and a result.
func ParseList(text string) (Game, error) {
	heading, words, err := splitList(text)
	if err != nil {
		return Game{}, err
	}
	empty, err := newGame(heading.size)
	if err != nil {
		return Game{}, atLine(heading.sizeLine, err)
	}
	g := listGame{Game: empty}
	for _, word := range words {
		if err := g.read(word.text); err != nil {
			return Game{}, atLine(word.line, err)
		}
	}
	g.XName, g.OName = heading.black, heading.white
	if g.swapped {
		g.XName, g.OName = g.OName, g.XName
	}
	return g.Game, nil
}

type word struct {
	text string
	line int
}

// splitList returns what the title and tags of a list's first game say, and the words of its moves.
func splitList(text string) (listHeading, []word, error) {
	heading := listHeading{size: usualSize}
	var words []word
	seenTags := map[string]bool{}
	for i, line := range strings.Split(text, "\n") {
		number := i + 1
		for _, tag := range listTag.FindAllStringSubmatch(line, -1) {
			name := strings.ToLower(tag[1])
			if seenTags[name] && len(words) > 0 { // the next game begins
				return heading, words, nil
			}
			seenTags[name] = true
			if err := heading.readTag(name, unescape(tag[2]), number); err != nil {
				return heading, nil, atLine(number, err)
			}
		}
		line = width.Fold.String(listTag.ReplaceAllString(line, " "))
		bare := listComment.ReplaceAllString(line, " ")
		isTitle := strings.TrimSpace(bare) == "" || (realWord.MatchString(bare) && !likeSquare.MatchString(bare))
		if isTitle && len(words) == 0 {
			if err := heading.readTitle(line, number); err != nil {
				return heading, nil, atLine(number, err)
			}
			continue
		}
		for _, text := range listWord.FindAllString(bare, -1) {
			words = append(words, word{text: text, line: number})
		}
	}
	return heading, words, nil
}

// listGame is a game being read.
//
// The tags name the players by the colours that they began with. A swap word takes a turn
// and places no stone, so after an odd number of them the players have exchanged colours.
type listGame struct {
	Game
	swapWords int
	swapped   bool // as of the last stone
	ended     bool // by a result, or by moves that are numbered from 1 again
}

// read takes in one word of the moves.
func (g *listGame) read(word string) error {
	played := g.Board.Played()
	switch {
	case listSquares.MatchString(word):
		return g.playSquares(word)
	case listSwap.MatchString(word):
		g.swapWords++
	case listResult.MatchString(word) || word == "1.":
		g.ended = played > 0
	case listNumber.MatchString(word):
	case word == strconv.Itoa(played+1) || word == strconv.Itoa((played+g.swapWords)/2+1):
		// A bare number is passed over only if it counts the moves, or their pairs.
	default:
		return g.atNextMove(fault.New("list-square", fault.Facts{"Text": fault.Quoted(word)}))
	}
	return nil
}

// playSquares plays a square such as "h8", or several that run together. Rows count from the bottom.
func (g *listGame) playSquares(word string) error {
	if g.ended {
		return g.atNextMove(board3d.ErrGameOver)
	}
	g.swapped = g.swapWords%2 == 1
	for _, square := range listSquare.FindAllStringSubmatch(strings.ToLower(word), -1) {
		row, _ := strconv.Atoi(square[2]) // one too large to read is off the board
		p := board3d.Point{Row: g.Board.Shape().Height() - row, Column: int(square[1][0]) - 'a'}
		if err := g.play(p, square[0]); err != nil {
			return err
		}
	}
	return nil
}

func (g *listGame) atNextMove(err error) error {
	return fault.Wrap("at-move", err, fault.Facts{"Move": g.Board.Played() + 1})
}
