package cli

import (
	"strings"

	"rsc.io/qr"
)

// qrMargin is the blank border that the QR standard requires, in modules.
const qrMargin = 4

// drawCode draws a link's QR code with two rows of modules to a line of text. It returns "" if the code is wider than
// columns.
func drawCode(link string, columns int) string {
	code, err := qr.Encode(link, qr.L)
	if err != nil || code.Size+2*qrMargin > columns {
		return ""
	}
	var text strings.Builder
	for y := -qrMargin; y < code.Size+qrMargin; y += 2 {
		for x := -qrMargin; x < code.Size+qrMargin; x++ {
			text.WriteRune(halfBlock(code.Black(x, y), code.Black(x, y+1)))
		}
		text.WriteString("\n")
	}
	return text.String()
}

// halfBlock returns the character for two modules, one above the other. It inks the light ones, which suits a dark
// terminal. On a light terminal the code comes out as a negative, which phones read too.
func halfBlock(topBlack, bottomBlack bool) rune {
	switch {
	case topBlack && bottomBlack:
		return ' '
	case topBlack:
		return '▄'
	case bottomBlack:
		return '▀'
	}
	return '█'
}
