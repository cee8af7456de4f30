//go:build e2e && platforms

package e2e

import (
	"encoding/binary"
	"image"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// seat is a mouse and a keyboard for a compositor that has none. It speaks just enough of the protocols
// wlr-virtual-pointer and virtual-keyboard. The tool wtype will not do: it makes up its own key codes, and Fyne
// knows a key by its code.
type seat struct {
	t          testing.TB
	connection *net.UnixConn
}

// The objects of the conversation. A client has to number them in the order in which it makes them.
const (
	wlDisplay uint32 = iota + 1
	wlRegistry
	wlCallback
	wlSeat
	wlPointerManager
	wlKeyboardManager
	wlPointer
	wlKeyboard
)

// Linux's codes for keys and buttons.
const (
	codeEnter    = 28
	codeUp       = 103
	codePageUp   = 104
	codeLeft     = 105
	codeRight    = 106
	codeDown     = 108
	codePageDown = 109
	codeMouse    = 272
)

const keymap = `xkb_keymap {
	xkb_keycodes { include "evdev" };
	xkb_types { include "complete" };
	xkb_compat { include "complete" };
	xkb_symbols { include "pc+us" };
};` + "\x00"

func newSeat(t testing.TB, socket string) *seat {
	connection, err := net.DialUnix("unix", nil, &net.UnixAddr{Name: socket})
	check(t, err)
	t.Cleanup(func() { _ = connection.Close() })
	s := &seat{t: t, connection: connection}

	const bind, create = 0, 0
	globals := s.globals()
	for i, name := range []string{"wl_seat", "zwlr_virtual_pointer_manager_v1", "zwp_virtual_keyboard_manager_v1"} {
		const version = 1
		s.send(wlRegistry, bind, globals[name], name, uint32(version), wlSeat+uint32(i))
	}
	s.send(wlPointerManager, create, wlSeat, wlPointer)
	s.send(wlKeyboardManager, create, wlSeat, wlKeyboard)
	s.sendKeymap()
	return s
}

// globals returns the number of each interface that the compositor offers.
func (s *seat) globals() map[string]uint32 {
	const sync, getRegistry = 0, 1
	s.send(wlDisplay, getRegistry, wlRegistry)
	s.send(wlDisplay, sync, wlCallback)
	globals := map[string]uint32{}
	for {
		var header struct {
			Object      uint32
			Event, Size uint16
		}
		check(s.t, binary.Read(s.connection, binary.LittleEndian, &header))
		body := make([]byte, int(header.Size)-binary.Size(header))
		_, err := io.ReadFull(s.connection, body)
		check(s.t, err)
		if header.Object != wlRegistry {
			return globals
		}
		name, _, _ := strings.Cut(string(body[8:]), "\x00") // it follows the number and its own length
		globals[name] = binary.LittleEndian.Uint32(body)
	}
}

func (s *seat) sendKeymap() {
	path := filepath.Join(s.t.TempDir(), "keymap")
	check(s.t, os.WriteFile(path, []byte(keymap), 0o600))
	file, err := os.Open(path)
	check(s.t, err)
	defer file.Close()
	const setKeymap, xkbFormat = 0, uint32(1)
	message := waylandRequest(wlKeyboard, setKeymap, xkbFormat, uint32(len(keymap)))
	_, _, err = s.connection.WriteMsgUnix(message, syscall.UnixRights(int(file.Fd())), nil)
	check(s.t, err)
}

// point moves the mouse to a place on a screen of the given size.
func (s *seat) point(at, screen image.Point) {
	const moveTo, frame = 1, 4
	s.send(wlPointer, moveTo, timestamp(), uint32(at.X), uint32(at.Y), uint32(screen.X), uint32(screen.Y))
	s.send(wlPointer, frame)
}

func (s *seat) click() {
	const button, frame = 2, 4
	for _, down := range []uint32{1, 0} {
		s.send(wlPointer, button, timestamp(), uint32(codeMouse), down)
		s.send(wlPointer, frame)
	}
}

func (s *seat) press(code uint32) {
	const key = 1
	for _, down := range []uint32{1, 0} {
		s.send(wlKeyboard, key, timestamp(), code, down)
	}
}

func timestamp() uint32 { return uint32(time.Now().UnixMilli()) }

func (s *seat) send(object, opcode uint32, arguments ...any) {
	_, err := s.connection.Write(waylandRequest(object, opcode, arguments...))
	check(s.t, err)
}

// waylandRequest encodes a request, each of whose arguments is a uint32 or a string.
func waylandRequest(object, opcode uint32, arguments ...any) []byte {
	var body []byte
	for _, argument := range arguments {
		if text, ok := argument.(string); ok {
			body = binary.LittleEndian.AppendUint32(body, uint32(len(text)+1))
			body = append(body, text...)
			body = append(body, make([]byte, 4-len(text)%4)...) // ends the string, and fills its last word
		} else {
			body = binary.LittleEndian.AppendUint32(body, argument.(uint32))
		}
	}
	const headerSize = 8
	header := binary.LittleEndian.AppendUint32(nil, object)
	header = binary.LittleEndian.AppendUint32(header, uint32(headerSize+len(body))<<16|opcode)
	return append(header, body...)
}
