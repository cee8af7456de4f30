package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"tictactoe3d/board3d/fault"
	"tictactoe3d/game/internal/oldformat"
	"tictactoe3d/game/storage"
)

// The files of formats 1 and 2 are migrated in three steps, after any of which the program
// may be killed. Their contents are imported; the library is written, and names them in its
// profile; and only then are they removed. A file that the profile names is not read again.

// largestOldFile is many times what the hundred games of an old file came to.
const largestOldFile = 64 << 20

// oldFile is a file of format 1 or 2 that is still there.
type oldFile struct {
	name   string
	data   []byte
	damage error // why some or all of it could not be read
}

func (f oldFile) id() string { return derivedID(f.name, string(f.data)) }

// readOldFiles imports the old files that are not yet in the library, and returns all that
// are there. If any cannot be read it imports none, as they make sense only together.
func (s *Store) readOldFiles() ([]oldFile, error) {
	if s.migrated {
		return nil, nil
	}
	var files []oldFile
	var newIDs []string
	old, done := oldformat.NewData(), s.currentProfile().Migrated
	for _, name := range oldformat.Names {
		data, err := s.journal.storage.Read(name, 0, largestOldFile)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return nil, inFile(name, err)
		}
		file := oldFile{name: name, data: data}
		if slices.Contains(done, file.id()) {
			file.damage = oldformat.NewData().Read(name, withoutByteOrderMark(data))
		} else {
			file.damage = old.Read(name, withoutByteOrderMark(data))
			newIDs = append(newIDs, file.id())
		}
		files = append(files, file)
	}
	if newIDs != nil {
		s.importOld(old, newIDs)
	}
	return files, nil
}

func (s *Store) importOld(old *oldformat.Data, fileIDs []string) {
	converted := convert(old)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.importLocked(converted)
	s.editLocked(func(p *profile) {
		p.Migrated = append(p.Migrated, fileIDs...)
		p.CurrentSeries = converted.profile.CurrentSeries
		p.Game = cmp.Or(converted.profile.Game, p.Game)
	})
}

// removeOldFiles is called once the library that holds their contents is safely written.
// It keeps a copy of each that was damaged.
func (s *Store) removeOldFiles(files []oldFile) error {
	for _, file := range files {
		if file.damage != nil {
			if err := s.setAside(file.name, file.data, file.damage); err != nil {
				return err
			}
		}
		if err := s.journal.storage.Remove(file.name); err != nil {
			return inFile(file.name, err)
		}
	}
	s.migrated = true
	return nil
}

// setDamagedLinesAside keeps the lines of the library's file that could not be read, before
// the file is written again without them.
func (s *Store) setDamagedLinesAside() error {
	if s.journal.damaged == nil {
		return nil
	}
	if err := s.setAside(journalName, s.journal.damaged, oldformat.ErrUnknownPart); err != nil {
		return err
	}
	s.journal.damaged = nil
	return nil
}

// setAside writes damaged data under a name of its own, and has the player told.
func (s *Store) setAside(name string, data []byte, damage error) error {
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.damaged-%d", name, n)
		there, err := s.journal.storage.Read(aside, 0, noLimit)
		if err == nil && !bytes.Equal(there, data) {
			continue
		}
		if errors.Is(err, fs.ErrNotExist) {
			err = s.journal.storage.Write(aside, data)
		}
		if err != nil {
			return inFile(name, fault.Wrap("not-set-aside", storage.Cause(err), nil))
		}
		s.addNotice(fault.Wrap("damaged", damage, fault.Facts{"File": aside}))
		return nil
	}
}
