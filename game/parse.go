package game

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"tictactoe3d/board3d"
	"tictactoe3d/board3d/fault"
	"tictactoe3d/game/internal/foreign"
	"tictactoe3d/game/internal/keyfile"
	"tictactoe3d/game/internal/plaintext"
)

// maxFileSize is the most bytes that a game file may have.
const maxFileSize = 1 << 20

// ErrNewerFormat refuses data that a later release wrote. Such data must not be overwritten.
var ErrNewerFormat = fault.New("newer", nil)

// The keys of each format. To format 1 a later key is a note, as it always was.
var (
	format1Keys = []string{"format", "board", "win", "centre", "x", "o", "first", "ticket", "copy-of", "moves", "undone"}
	format2Keys = slices.Concat(format1Keys, []string{"gravity", "goal", "resigned"})
)

// Read is [Parse] on a stream, of which it reads little more than maxFileSize.
func Read(from io.Reader) (Record, error) {
	data, err := io.ReadAll(io.LimitReader(from, maxFileSize+1))
	if err != nil {
		return Record{}, err
	}
	return Parse(data)
}

// Parse reads a game file, or a Piskvork or SGF record of five in a row, and replays
// its moves through the rules. An error gives the line and the cause.
func Parse(data []byte) (Record, error) {
	if len(data) > maxFileSize {
		return Record{}, fault.New("too-large", nil)
	}
	text := plaintext.Decode(data)
	r, err := parseGameFile(text)
	if parse := foreign.ParserFor(text); err != nil && parse != nil { // a game file's notes may look like either
		return parseForeign(parse, text)
	}
	return r, err
}

func parseForeign(parse foreign.Parser, text string) (Record, error) {
	g, err := parse(text)
	if err != nil {
		return Record{}, err
	}
	return Record{Setup: Setup{Shape: g.Board.Shape(), First: board3d.X}, Moves: g.Moves, Resigned: g.Resigned}, nil
}

func parseGameFile(text string) (Record, error) {
	file, err := parseKeys(text)
	if err != nil {
		return Record{}, err
	}
	for _, key := range []string{"board", "moves"} {
		if file[key] == nil {
			return Record{}, fault.New("no-key", fault.Facts{"Key": key})
		}
	}
	var r Record
	if r.Setup, err = parseSetup(file); err != nil {
		return Record{}, err
	}
	board := board3d.NewBoard(r.Setup.Shape, r.Setup.First)
	if r.Moves, err = replay(&board, file["moves"]); err != nil {
		return Record{}, err
	}
	if r.Undone, err = replay(&board, file["undone"]); err != nil {
		return Record{}, err
	}
	r.Origin = parseID(file["copy-of"])
	if len(r.Undone) == 0 {
		r.Ticket = parseID(file["ticket"])
	}
	err = file.Read("resigned", func(value string) (err error) {
		if r.Resigned, err = parseMark(value); err == nil && (board.Over() || len(r.Undone) > 0) {
			return fault.New("resigned", nil)
		}
		return err
	})
	if err != nil {
		return Record{}, err
	}
	return r, nil
}

// parseKeys looks for the format first, as a newer one may break any other rule.
func parseKeys(text string) (keyfile.File, error) {
	file, err := keyfile.Parse(text, format1Keys)
	formatErr := file.Read("format", func(value string) error {
		var leading float64 // of a version such as 3.0.1, too
		_, _ = fmt.Sscan(value, &leading)
		switch format, _ := strconv.ParseFloat(value, 64); {
		case format == 1:
		case format == 2:
			file, err = keyfile.Parse(text, format2Keys)
		case leading > 1:
			return fault.Wrap("newer-format", ErrNewerFormat, fault.Facts{"Format": fault.Clipped(value)})
		default:
			return fault.New("format", fault.Facts{"Text": fault.Quoted(value)})
		}
		return nil
	})
	return file, cmp.Or(formatErr, err)
}

// parseID keeps only the letters and digits of a value.
func parseID(lines []keyfile.Line) string {
	if lines == nil {
		return ""
	}
	return strings.Map(func(r rune) rune {
		if (r < 'A' || r > 'Z') && (r < '0' || r > '9') {
			return -1
		}
		return r
	}, strings.ToUpper(lines[0].Text))
}

func parseSetup(file keyfile.File) (Setup, error) {
	setup := Setup{First: board3d.X}
	var spec board3d.Spec
	// The shape is made again after each of its keys, to blame the right line.
	reshape := func(err error) error {
		if err == nil {
			setup.Shape, err = board3d.NewShape(spec)
		}
		return err
	}
	err := cmp.Or(
		file.Read("board", func(value string) (err error) {
			spec, err = board3d.ParseSize(value)
			return reshape(err)
		}),
		file.Read("win", func(value string) (err error) {
			if spec.Win, err = strconv.Atoi(value); err != nil || spec.Win == 0 {
				return fault.New("win", fault.Facts{
					"Text":  fault.Quoted(value),
					"Least": board3d.MinSide,
					"Most":  spec.Side,
				})
			}
			return reshape(nil)
		}),
		file.Read("centre", func(value string) (err error) {
			spec.NoCentre, err = either(value, "open", "closed")
			return reshape(err)
		}),
		file.Read("gravity", func(value string) (err error) {
			spec.Gravity, err = either(value, "no", "yes")
			return reshape(err)
		}),
		file.Read("goal", func(value string) (err error) {
			spec.MostLines, err = either(strings.Join(strings.Fields(value), " "), "first line", "most lines")
			return reshape(err)
		}),
		file.Read("x", func(value string) error { return setup.X.UnmarshalText([]byte(value)) }),
		file.Read("o", func(value string) error { return setup.O.UnmarshalText([]byte(value)) }),
		file.Read("first", func(value string) (err error) {
			setup.First, err = parseMark(value)
			return err
		}),
	)
	return setup, err
}

func parseMark(value string) (board3d.Square, error) {
	if isO, err := either(value, "x", "o"); !isO {
		return board3d.X, err
	}
	return board3d.O, nil
}

// either reports whether value is the second of the two words that it may be.
func either(value, first, second string) (bool, error) {
	if !strings.EqualFold(value, first) && !strings.EqualFold(value, second) {
		return false, fault.New("either", fault.Facts{"First": first, "Second": second, "Text": fault.Quoted(value)})
	}
	return strings.EqualFold(value, second), nil
}

func replay(board *board3d.Board, lines []keyfile.Line) ([]board3d.Cell, error) {
	var all []board3d.Cell
	for _, line := range lines {
		moves, err := board.PlayAll(line.Text)
		if err != nil {
			return nil, line.Fault(err)
		}
		all = append(all, moves...)
	}
	return all, nil
}
