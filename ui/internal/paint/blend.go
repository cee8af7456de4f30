package paint

import "image/color"

// The functions here paint over a row of an image.RGBA, whose colours are premultiplied by their alpha.

const (
	bytesPerPixel = 4
	opaque        = 255
	rounding      = opaque / 2 // added before a division by opaque, to round to the nearest
)

// blendMasked paints a colour over a row, as strongly at each pixel as coverage says.
func blendMasked(row, coverage []uint8, colour color.NRGBA) {
	channels := [bytesPerPixel]uint8{colour.R, colour.G, colour.B, opaque}
	for x, covered := range coverage {
		if covered == 0 {
			continue
		}
		pixel := (*[bytesPerPixel]uint8)(row[bytesPerPixel*x:])
		alpha := uint32(covered) * uint32(colour.A) / opaque
		if alpha == opaque {
			*pixel = channels
			continue
		}
		for i, channel := range channels {
			pixel[i] = uint8((uint32(channel)*alpha + uint32(pixel[i])*(opaque-alpha) + rounding) / opaque)
		}
	}
}

// blendEvenly paints a colour over the whole of a row.
func blendEvenly(row []uint8, colour color.NRGBA) {
	if colour.A == opaque {
		// Copying ever longer runs is many times faster than setting each pixel, above all in a browser.
		done := copy(row, []uint8{colour.R, colour.G, colour.B, opaque})
		for done < len(row) {
			done += copy(row[done:], row[:done])
		}
		return
	}
	alpha := uint32(colour.A)
	r := uint32(colour.R)*alpha + rounding
	g := uint32(colour.G)*alpha + rounding
	b := uint32(colour.B)*alpha + rounding
	a := opaque*alpha + rounding
	transparency := opaque - alpha
	for len(row) >= bytesPerPixel {
		row[0] = uint8((r + uint32(row[0])*transparency) / opaque)
		row[1] = uint8((g + uint32(row[1])*transparency) / opaque)
		row[2] = uint8((b + uint32(row[2])*transparency) / opaque)
		row[3] = uint8((a + uint32(row[3])*transparency) / opaque)
		row = row[bytesPerPixel:]
	}
}

// blendPicture paints the start of a picture's row over a row. Most pixels of a sprite are clear or opaque, and
// need no arithmetic, so this is quicker than image/draw.
func blendPicture(row, picture []uint8) {
	for i := 0; i < len(row); i += bytesPerPixel {
		under, over := (*[bytesPerPixel]uint8)(row[i:]), (*[bytesPerPixel]uint8)(picture[i:])
		switch alpha := over[3]; alpha {
		case 0:
		case opaque:
			*under = *over
		default:
			for channel := range under {
				under[channel] = over[channel] + uint8(uint32(under[channel])*uint32(opaque-alpha)/opaque)
			}
		}
	}
}
