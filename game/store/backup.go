package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"

	"tictactoe3d/board3d/fault"
	"tictactoe3d/game"
)

// LargestBackup is the most bytes that a backup may have.
const LargestBackup = 100_000_000

// backupKind begins every backup, and tells one that is cut short from some other file.
const backupKind = "3D Tic-Tac-Toe backup"

// Backup is what one device has stored, read from a file and ready for [Store.Import].
type Backup struct {
	profile profile
	games   []*entry
}

type backupFile struct {
	Kind   string `json:"kind"`
	Format int    `json:"format"`
	// Checksum is the CRC-32 of Data without its white space.
	Checksum string          `json:"checksum"`
	Data     json.RawMessage `json:"data"`
}

// Export returns a backup of every game, analysis, player and setting. It leaves out the links
// between two devices, as whoever has one can play that seat.
func (s *Store) Export() []byte {
	s.mu.Lock()
	saved := s.profile
	saved.Player = s.player
	games := s.games.matching(func(found *entry) bool { return found.Begun })
	s.mu.Unlock()

	saved.Series = nil
	saved.CurrentSeries = ""
	saved.Analysing = false
	saved.Migrated = nil
	all := change{Profile: &saved}
	for _, found := range games {
		all.Games = append(all.Games, found.stored())
	}
	var data, file bytes.Buffer
	encode(&data, all)
	encode(&file, backupFile{Kind: backupKind, Format: game.Format, Checksum: checksum(data.Bytes()), Data: data.Bytes()})
	return file.Bytes()
}

func checksum(data json.RawMessage) string {
	var compact bytes.Buffer
	_ = json.Compact(&compact, data) // it has been parsed or written already
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(compact.Bytes()))
}

// ReadBackup reads what Export wrote, and little more than [LargestBackup] of any other file.
func ReadBackup(from io.Reader) (Backup, error) {
	data, err := io.ReadAll(io.LimitReader(from, LargestBackup+1))
	if err != nil {
		return Backup{}, err
	}
	if len(data) > LargestBackup {
		return Backup{}, fault.New("backup-large", nil)
	}
	data = withoutByteOrderMark(data)
	var file backupFile
	err = json.Unmarshal(data, &file)
	switch {
	case !bytes.Contains(data, []byte(backupKind)):
		return Backup{}, fault.New("backup-other", nil)
	case file.Format > game.Format:
		return Backup{}, game.ErrNewerFormat
	case err != nil || file.Checksum != checksum(file.Data):
		return Backup{}, errBackupDamaged
	}
	var all change
	if json.Unmarshal(file.Data, &all) != nil || all.Profile == nil || !all.Profile.sound() {
		return Backup{}, errBackupDamaged
	}
	games, ok := entriesOf(all.Games, setupCache{})
	if !ok {
		return Backup{}, errBackupDamaged
	}
	all.Profile.Series = nil
	all.Profile.CurrentSeries = ""
	all.Profile.Migrated = nil
	return Backup{profile: *all.Profile, games: games}, nil
}

var errBackupDamaged = fault.New("backup-damaged", nil)
