package storage

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func TestEveryStorageKeepsTheSameContract(t *testing.T) {
	folder := Folder(filepath.Join(t.TempDir(), "new"))
	for kind, place := range map[string]Storage{"memory": &Memory{}, "folder": folder} {
		unlock, err := place.Lock()
		if err != nil {
			t.Fatal(kind, err)
		}
		if _, err := place.Read("a", 0, 9); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s: reading a missing file: %v", kind, err)
		}
		err = errors.Join(
			place.Write("a", []byte("longer")),
			place.Write("a", []byte("one")),
			place.Append("a", 3, []byte("two")),
		)
		if err != nil {
			t.Fatal(kind, err)
		}
		for _, c := range []struct {
			offset, limit int64
			want          string
		}{{0, 99, "onetwo"}, {0, 2, "on"}, {3, 99, "two"}, {6, 99, ""}} {
			if data, err := place.Read("a", c.offset, c.limit); err != nil || string(data) != c.want {
				t.Errorf("%s: %+v gave %q, %v", kind, c, data, err)
			}
		}
		if err := errors.Join(place.Remove("a"), place.Remove("a")); err != nil {
			t.Errorf("%s: %v", kind, err)
		}
		if _, err := place.Read("a", 0, 9); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s: reading a removed file: %v", kind, err)
		}
		unlock()
	}
}

func TestALinkAtTheTemporaryNameIsNotFollowed(t *testing.T) {
	folder := t.TempDir()
	path, temporary, other := filepath.Join(folder, "a"), filepath.Join(folder, "a.tmp"), filepath.Join(folder, "other")
	if err := os.WriteFile(other, []byte("other"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(other, temporary); err != nil {
		t.Skip("this system makes no links:", err)
	}
	if err := Replace(path, temporary, 0o600, []byte("new")); err != nil {
		t.Fatal(err)
	}
	written, _ := os.ReadFile(path)
	untouched, _ := os.ReadFile(other)
	if string(written) != "new" || string(untouched) != "other" {
		t.Errorf("the file has %q, and the other %q", written, untouched)
	}
}
