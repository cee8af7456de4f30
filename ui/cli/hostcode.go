package cli

import (
	"strings"

	"rsc.io/qr"
)

// drawCode returns a link's QR code, two rows to a line, or nothing if it is wider
// than columns. The blocks are its light parts, as suits a dark terminal; on a light
// one it is a negative, which phones read too.
func drawCode(link string, columns int) string {
	const margin = 4
	code, err := qr.Encode(link, qr.L)
	if err != nil || code.Size+2*margin > columns {
		return ""
	}
	blocks := map[[2]bool]string{{false, false}: "█", {false, true}: "▀", {true, false}: "▄", {true, true}: " "}
	var text strings.Builder
	for y := -margin; y < code.Size+margin; y += 2 {
		for x := -margin; x < code.Size+margin; x++ {
			text.WriteString(blocks[[2]bool{code.Black(x, y), code.Black(x, y+1)}])
		}
		text.WriteString("\n")
	}
	return text.String()
}
