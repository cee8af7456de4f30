package fault

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"testing"
)

func TestFactsFillTheirPlacesOnceAndStayText(t *testing.T) {
	err := New("size", "{Text} is not {Side}x{Side}: {Cause}", Quoted("{Side}"), 3, io.EOF, fs.ErrInvalid)
	e, _ := errors.AsType[*Error](err)
	if want := `"{Side}" is not 3x3: EOF`; err.Error() != want || e.Cause != io.EOF || !errors.Is(err, fs.ErrInvalid) ||
		!maps.Equal(e.Facts, map[string]string{"Text": `"{Side}"`, "Side": "3", "Cause": "EOF"}) {
		t.Errorf("%q, %+v", err, e.Facts)
	}
}
