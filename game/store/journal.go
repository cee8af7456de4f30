package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tictactoe3d/board3d/fault"
	"tictactoe3d/game"
	"tictactoe3d/game/storage"
)

const (
	journalName = "library.jsonl"
	noLimit     = 1 << 50

	// headSize is enough of the file's beginning to hold its generation.
	headSize = 64
	// mostGamesInALine is the most that are added to the file. With more it is written again.
	mostGamesInALine = 200
	// leastGrowth is how much any file may grow before it is written again.
	leastGrowth = 256 << 10
)

// journal is the library's file. Each line is a JSON object: first a header, and then
// changes, of which a later one replaces an earlier one. So saving a move costs the same
// in a library of any size. Once the file has grown by a quarter it is written again,
// without what has been replaced.
type journal struct {
	storage storage.Storage

	head        []byte // the file's first bytes when it was last read or written; nil if it was not there
	size        int64  // how much of the file has been read or written
	compactSize int64  // its size when it was last written whole
	untidy      bool   // it cannot be added to until it has been written again
	damaged     []byte // the lines that could not be read, until they are set aside
}

// header is the file's first line.
type header struct {
	Format int `json:"format"`
	// Generation is new each time that the file is written whole. It tells another copy of
	// the program to read from the beginning again.
	Generation string `json:"generation"`
	Size       int64  `json:"size"` // of the lines that were written with it
}

// change is any later line.
type change struct {
	Profile *profile     `json:"profile,omitempty"`
	Games   []storedGame `json:"games,omitempty"`
	Deleted []string     `json:"deleted,omitempty"`
}

// changes are some lines of the file, added up.
type changes struct {
	whole   bool // they are all that the file holds
	profile *profile
	games   library
	deleted []string
}

// read returns what has been written since the last call.
func (j *journal) read() (changes, error) {
	head, err := j.storage.Read(journalName, 0, headSize)
	if errors.Is(err, fs.ErrNotExist) {
		j.head = nil
		return changes{}, nil
	}
	if err != nil {
		return changes{}, inFile(journalName, err)
	}
	if j.head == nil || !bytes.Equal(head, j.head) {
		return j.readWhole()
	}
	data, err := j.storage.Read(journalName, j.size, noLimit)
	if err != nil {
		return changes{}, inFile(journalName, err)
	}
	j.size += int64(len(data))
	return j.parse(data), nil
}

func (j *journal) readWhole() (changes, error) {
	data, err := j.storage.Read(journalName, 0, noLimit)
	if err != nil {
		return changes{}, inFile(journalName, err)
	}
	text := withoutByteOrderMark(data)
	firstLine, lines, _ := bytes.Cut(text, []byte("\n"))
	var first header
	_ = json.Unmarshal(firstLine, &first) // a damaged header has no format
	if first.Format > game.Format {
		return changes{}, inFile(journalName, game.ErrNewerFormat)
	}
	j.head = slices.Clone(data[:min(len(data), headSize)])
	j.size = int64(len(data))
	j.compactSize = first.Size
	j.untidy = first.Format != game.Format || len(text) != len(data)
	j.damaged = nil
	if first.Format != game.Format {
		lines = append(text, '\n')
	}
	read := j.parse(lines)
	read.whole = j.damaged == nil // or a game that is missing may only be unreadable
	return read, nil
}

func withoutByteOrderMark(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return text
}

// parse adds lines up. One that cannot be read costs only itself.
func (j *journal) parse(data []byte) changes {
	var read changes
	setups := setupCache{}
	for line := range bytes.Lines(data) {
		finished := bytes.HasSuffix(line, []byte("\n"))
		sound := len(bytes.TrimSpace(line)) == 0 || read.add(line, setups)
		j.untidy = j.untidy || !sound || !finished
		// A last line that stops short is a save that a crash interrupted, and is no damage.
		if !sound && finished {
			j.damaged = append(j.damaged, line...)
		}
	}
	return read
}

// add takes in one line, and reports whether it could be read.
func (read *changes) add(line []byte, setups setupCache) bool {
	var c change
	if json.Unmarshal(line, &c) != nil || (c.Profile == nil && c.Games == nil && c.Deleted == nil) {
		return false
	}
	entries, ok := entriesOf(c.Games, setups)
	if !ok || (c.Profile != nil && !c.Profile.sound()) {
		return false
	}
	if c.Profile != nil {
		read.profile = c.Profile
	}
	for _, game := range entries {
		read.games.set(game.ID, game)
	}
	for _, id := range c.Deleted {
		read.games.set(id, nil)
		read.deleted = append(read.deleted, id)
	}
	return true
}

func (j *journal) needsRewriting(changedGames int) bool {
	grown := j.size > j.compactSize+j.compactSize/4+leastGrowth
	return j.head == nil || j.untidy || grown || changedGames > mostGamesInALine
}

// add appends a line. The profile is nil if it has not changed, and a deleted game is nil.
func (j *journal) add(changedProfile *profile, games map[string]*entry) error {
	c := change{Profile: changedProfile}
	for _, id := range slices.Sorted(maps.Keys(games)) {
		if games[id] == nil {
			c.Deleted = append(c.Deleted, id)
		} else {
			c.Games = append(c.Games, games[id].stored())
		}
	}
	var line bytes.Buffer
	encode(&line, c)
	if err := j.storage.Append(journalName, j.size, line.Bytes()); err != nil {
		return inFile(journalName, err)
	}
	j.size += int64(line.Len())
	return nil
}

// rewrite replaces the file by one with a line for the profile and a line for each game.
func (j *journal) rewrite(current profile, games []*entry) error {
	var lines, file bytes.Buffer
	encode(&lines, change{Profile: &current})
	for _, game := range games {
		encode(&lines, change{Games: []storedGame{game.stored()}})
	}
	encode(&file, header{Format: game.Format, Generation: game.NewID(), Size: int64(lines.Len())})
	file.Write(lines.Bytes())
	if err := j.storage.Write(journalName, file.Bytes()); err != nil {
		return inFile(journalName, err)
	}
	j.head = slices.Clone(file.Bytes()[:headSize])
	j.size = int64(file.Len())
	j.compactSize = int64(lines.Len())
	j.untidy = false
	return nil
}

// encode adds value to a buffer, as one line of JSON.
func encode(to *bytes.Buffer, value any) {
	encoder := json.NewEncoder(to)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic("store: " + err.Error())
	}
}

func inFile(name string, err error) error {
	return fault.Wrap("in-file", storage.Cause(err), fault.Facts{"File": name})
}
