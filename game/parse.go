package game

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"tictactoe3d/board3d"
	"tictactoe3d/board3d/fault"
	"tictactoe3d/game/internal/foreign"
	"tictactoe3d/game/internal/keyfile"
	"tictactoe3d/game/internal/plaintext"
)

// LargestFile is the most bytes that a game file may have.
const LargestFile = 1 << 20

// ErrNewerFormat refuses data that a later release wrote. Such data must not be overwritten.
var ErrNewerFormat = fault.New("newer", nil)

// Only the saved data of formats 1 and 2 has the keys ticket and copy-of.
var keys = keyfile.Keys{
	Plain: []string{
		"format", "board", "win", "centre", "gravity", "goal", "x", "o", "first",
		"moves", "undone", "set-up-moves", "resigned", "ticket", "copy-of",
	},
	Verbatim: []string{"x-name", "o-name"},
}

// Read is [Parse] on a stream, of which it reads little more than [LargestFile].
func Read(from io.Reader) (Record, error) {
	data, err := io.ReadAll(io.LimitReader(from, LargestFile+1))
	if err != nil {
		return Record{}, err
	}
	return Parse(data)
}

// Parse reads a game file, or another program's record of five in a row, and replays
// its moves through the rules. An error gives the line and the cause.
func Parse(data []byte) (Record, error) {
	if len(data) > LargestFile {
		return Record{}, fault.New("too-large", nil)
	}
	text := plaintext.Decode(data)
	// The game file is tried first, as its notes may look like another program's record.
	record, err := ParseText(text)
	switch {
	case err == nil:
		return record, nil
	case foreign.IsPiskvork(text):
		return fromForeign(foreign.ParsePiskvork(text))
	case foreign.IsSGF(text):
		return fromForeign(foreign.ParseSGF(data))
	case foreign.IsList(text) && !hasKeys(text):
		return fromForeign(foreign.ParseList(text))
	}
	return Record{}, err
}

// hasKeys reports whether text is meant as a game file, sound or not.
func hasKeys(text string) bool {
	file, _ := keyfile.Parse(text, keys)
	return len(file.Values) > 0
}

// IsGameFile reports whether data is a sound game file, and not another program's record.
func IsGameFile(data []byte) bool {
	_, err := ParseText(plaintext.Decode(data))
	return err == nil
}

// UnmarshalText reads a game file as [Parse] does.
func (r *Record) UnmarshalText(text []byte) error {
	record, err := Parse(text)
	*r = record
	return err
}

func fromForeign(g foreign.Game, err error) (Record, error) {
	if err != nil {
		return Record{}, err
	}
	return Record{
		Setup:    Setup{Shape: g.Board.Shape(), First: board3d.X},
		People:   People{X: Person{Name: CleanName(g.XName)}, O: Person{Name: CleanName(g.OName)}},
		Moves:    g.Moves,
		Resigned: g.Resigned,
		Black:    g.Black,
	}, nil
}

// ParseText reads a game file that is UTF-8 with plain line ends, as [Record.String] writes it.
func ParseText(text string) (Record, error) {
	file, err := keyfile.Parse(text, keys)
	// The format is checked first, as a newer one may break any other rule.
	if err := cmp.Or(file.Read("format", checkFormat), err); err != nil {
		return Record{}, err
	}
	for _, key := range []string{"board", "moves"} {
		if file.Values[key] == nil {
			return Record{}, fault.New("no-key", fault.Facts{"Key": key})
		}
	}
	setup, err := parseSetup(file)
	if err != nil {
		return Record{}, err
	}
	record := Record{Setup: setup, ID: parseID(file.Text("ticket")), CopyOf: parseID(file.Text("copy-of"))}
	record.People.X.Name = CleanName(file.Text("x-name"))
	record.People.O.Name = CleanName(file.Text("o-name"))
	if err := record.parsePlay(file); err != nil {
		return Record{}, err
	}
	if record.ID != "" && !record.CanRedo() && setup.HasPerson() {
		record.Scoring = Scored
	}
	return record, nil
}

func checkFormat(value string) error {
	number, _ := strconv.ParseFloat(value, 64) // a spreadsheet writes 2 as 2.0
	var leading float64                        // of a version such as 4.0.1, too
	_, _ = fmt.Sscan(value, &leading)
	switch {
	case number == 1 || number == 2 || number == Format:
		return nil
	case leading >= Format:
		return fault.Wrap("newer-format", ErrNewerFormat, fault.Facts{"Format": fault.Clipped(value)})
	}
	return fault.New("format", fault.Facts{"Text": fault.Quoted(value)})
}

// parseID keeps only the letters and digits of a value.
func parseID(value string) string {
	return strings.Map(func(r rune) rune {
		if (r < 'A' || r > 'Z') && (r < '0' || r > '9') {
			return -1
		}
		return r
	}, strings.ToUpper(value))
}

// parsePlay reads the moves, the undone moves and the resignation, and places the notes.
func (r *Record) parsePlay(file keyfile.File) error {
	board := board3d.NewBoard(r.Setup.Shape, r.Setup.First)
	moveLines := file.Values["moves"]
	movesUpToLine := map[int]int{}
	for _, line := range moveLines {
		moves, err := board.PlayAll(line.Text)
		if err != nil {
			return line.Fault(err)
		}
		r.Moves = append(r.Moves, moves...)
		movesUpToLine[line.Number] = len(r.Moves)
	}
	if err := checkNoMovesInNotes(file, r.Setup.Shape); err != nil {
		return err
	}
	for _, line := range file.Values["undone"] {
		moves, err := board.PlayAll(line.Text)
		if err != nil {
			return line.Fault(err)
		}
		r.Undone = append(r.Undone, moves...)
	}
	if err := file.Read("set-up-moves", r.parseGiven); err != nil {
		return err
	}
	r.Notes = placeNotes(file.Notes, moveLines, movesUpToLine)
	return file.Read("resigned", func(value string) error {
		var err error
		r.Resigned, err = parseMark(value)
		if err == nil && (board.Over() || r.CanRedo()) {
			return fault.New("resigned", nil)
		}
		return err
	})
}

// parseGiven reads how many of the moves were set up.
func (r *Record) parseGiven(value string) error {
	most := len(r.Moves) + len(r.Undone)
	given, err := strconv.Atoi(value)
	if err != nil || given < 0 || given > most {
		return fault.New("set-up-moves", fault.Facts{"Text": fault.Quoted(value), "Most": most})
	}
	r.Given = given
	return nil
}

// placeNotes ties each comment among wrapped moves to the move that it follows.
func placeNotes(found []keyfile.Note, moveLines []keyfile.Line, movesUpToLine map[int]int) []Note {
	var notes []Note
	wrapped, lastLine := len(moveLines) > 1, moveLines[len(moveLines)-1].Number
	for _, note := range found {
		placed := Note{Text: note.Text, Key: note.Key, SameLine: note.SameLine}
		if note.Key == "moves" && wrapped && note.Number <= lastLine {
			for len(moveLines) > 1 && moveLines[1].Number <= note.Number {
				moveLines = moveLines[1:]
			}
			placed.AfterMove = movesUpToLine[moveLines[0].Number]
		}
		notes = append(notes, placed)
	}
	return notes
}

func parseSetup(file keyfile.File) (Setup, error) {
	shape, err := parseShape(file)
	setup := Setup{Shape: shape, First: board3d.X}
	err = cmp.Or(
		err,
		file.Read("x", func(value string) error { return setup.X.UnmarshalText([]byte(value)) }),
		file.Read("o", func(value string) error { return setup.O.UnmarshalText([]byte(value)) }),
		file.Read("first", func(value string) error {
			var err error
			setup.First, err = parseMark(value)
			return err
		}),
	)
	return setup, err
}

// parseShape checks the shape again after each of its keys, so as to blame the right line.
func parseShape(file keyfile.File) (*board3d.Shape, error) {
	var spec board3d.Spec
	var shape *board3d.Shape
	for _, key := range []string{"board", "win", "centre", "gravity", "goal"} {
		err := file.Read(key, func(value string) error {
			err := applyShapeKey(&spec, key, value)
			if err == nil {
				shape, err = board3d.NewShape(spec)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return shape, nil
}

func applyShapeKey(spec *board3d.Spec, key, value string) error {
	var err error
	switch key {
	case "board":
		*spec, err = board3d.ParseSize(value)
	case "win":
		spec.Win, err = strconv.Atoi(value)
		if err != nil || spec.Win == 0 {
			text := fault.Quoted(value)
			return fault.New("win", fault.Facts{"Text": text, "Least": board3d.MinSide, "Most": spec.LongestSide()})
		}
	case "centre":
		spec.NoCentre, err = isSecond(value, "open", "closed")
	case "gravity":
		spec.Gravity, err = isSecond(value, "no", "yes")
	case "goal":
		spec.MostLines, err = isSecond(strings.Join(strings.Fields(value), " "), "first line", "most lines")
	}
	return err
}

func parseMark(value string) (board3d.Square, error) {
	isO, err := isSecond(value, "x", "o")
	if isO {
		return board3d.O, nil
	}
	return board3d.X, err
}

// isSecond reports whether value is the second of the two words that it may be.
func isSecond(value, first, second string) (bool, error) {
	if !strings.EqualFold(value, first) && !strings.EqualFold(value, second) {
		return false, fault.New("either", fault.Facts{"First": first, "Second": second, "Text": fault.Quoted(value)})
	}
	return strings.EqualFold(value, second), nil
}
