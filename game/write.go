package game

import (
	"fmt"
	"strconv"
	"strings"

	"tictactoe3d/board3d"
)

// Format is the number of the format in which game files and saved data are written.
const Format = 3

// Note is a line of a game file that is for people: a title, a comment or an unknown key.
// It is kept so that saving the file again loses nothing.
type Note struct {
	Text string
	// Key is the key that the note follows, or empty for a note above the first key.
	Key string
	// SameLine says that the note is a comment at the end of that key's line.
	SameLine bool
	// AfterMove, unless it is 0, puts a comment among the moves, after that many of them.
	AfterMove int
}

// String returns the record as a game file. That holds the people's names, and nothing
// that ties the game to this device's players or scores.
func (r Record) String() string {
	var text strings.Builder
	unwritten := writeNotes(&text, "", r.Notes)
	for _, field := range r.fields() {
		text.WriteString(field.key + ":")
		if field.key == "moves" {
			unwritten = r.writeMoves(&text, unwritten)
		} else {
			text.WriteString(" " + field.value)
		}
		unwritten = writeNotes(&text, field.key, unwritten)
	}
	for _, note := range unwritten { // these followed a key that is no longer needed
		text.WriteString(note.Text + "\n")
	}
	return text.String()
}

type field struct{ key, value string }

// fields returns the keys that the record needs, in order.
func (r Record) fields() []field {
	shape := r.Setup.Shape
	var fields []field
	addIf := func(needed bool, key, value string) {
		if needed {
			fields = append(fields, field{key, value})
		}
	}
	addIf(true, "format", strconv.Itoa(Format))
	addIf(true, "board", shape.Size())
	addIf(true, "win", strconv.Itoa(shape.Win()))
	addIf(shape.Spec().NoCentre, "centre", "closed")
	addIf(shape.Rules().Gravity, "gravity", "yes")
	addIf(shape.Rules().MostLines, "goal", "most lines")
	addIf(true, "x", r.Setup.X.String())
	addIf(true, "o", r.Setup.O.String())
	addIf(true, "first", strings.ToLower(r.Setup.First.String()))
	addIf(r.People.X.Name != "", "x-name", CleanName(r.People.X.Name))
	addIf(r.People.O.Name != "", "o-name", CleanName(r.People.O.Name))
	addIf(true, "moves", "")
	addIf(len(r.Undone) > 0, "undone", board3d.FormatMoves(r.Undone))
	addIf(r.Given > 0, "set-up-moves", strconv.Itoa(r.Given))
	addIf(r.Resigned != board3d.Blank, "resigned", strings.ToLower(r.Resigned.String()))
	return fields
}

// writeNotes ends key's line and writes the notes that follow it. It returns the other notes.
func writeNotes(text *strings.Builder, key string, notes []Note) []Note {
	var others []Note
	for _, note := range notes {
		switch {
		case note.Key != key:
			others = append(others, note)
		case key == "":
			text.WriteString(note.Text + "\n")
		case note.SameLine:
			text.WriteString(" " + note.Text)
		default:
			text.WriteString("\n" + note.Text)
		}
	}
	if key != "" {
		text.WriteString("\n")
	}
	return others
}

// writeMoves writes the moves, with each comment that belongs between two of them. It
// returns the other notes.
func (r Record) writeMoves(text *strings.Builder, notes []Note) []Note {
	var others []Note
	written := 0
	for _, note := range notes {
		if note.AfterMove == 0 || note.AfterMove >= len(r.Moves) || note.AfterMove < written {
			others = append(others, note)
			continue
		}
		if note.AfterMove > written {
			fmt.Fprintf(text, " %s", board3d.FormatMoves(r.Moves[written:note.AfterMove]))
			written = note.AfterMove
			if !note.SameLine {
				text.WriteString("\n")
			}
		}
		if note.SameLine {
			text.WriteString(" ")
		}
		text.WriteString(note.Text + "\n")
	}
	fmt.Fprintf(text, " %s", board3d.FormatMoves(r.Moves[written:]))
	return others
}

// MarshalText writes the record as a game file. It never fails.
func (r Record) MarshalText() ([]byte, error) { return []byte(r.String()), nil }
