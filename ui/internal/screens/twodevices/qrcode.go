package twodevices

import (
	"image"
	"image/draw"

	"rsc.io/qr"
)

// quietZone is the width of the white border that a QR code needs, in modules.
// A module is one of the code's little squares.
const quietZone = 4

// drawQRCode returns a picture with the code for link in its centre. For the sake
// of cameras, the code is black on white in every theme, and a module is a whole
// number of pixels.
func drawQRCode(link string, width, height int) image.Image {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	code, err := qr.Encode(link, qr.M)
	if err != nil { // Encode refuses only a text that is far longer than any link
		return picture
	}
	moduleSide := min(width, height) / (code.Size + 2*quietZone)
	codeSide := moduleSide * code.Size
	origin := image.Pt(width-codeSide, height-codeSide).Div(2)
	fill := func(modules image.Rectangle, colour image.Image) {
		pixels := image.Rectangle{Min: modules.Min.Mul(moduleSide), Max: modules.Max.Mul(moduleSide)}
		draw.Draw(picture, pixels.Add(origin), colour, image.Point{}, draw.Src)
	}

	fill(image.Rect(0, 0, code.Size, code.Size).Inset(-quietZone), image.White)
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				fill(image.Rect(x, y, x+1, y+1), image.Black)
			}
		}
	}
	return picture
}
