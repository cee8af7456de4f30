package paint

import (
	"image/color"
	"math"
)

// RGB returns the opaque colour written 0xRRGGBB.
func RGB(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: opaque}
}

// Thin returns c with its opacity multiplied by a fraction.
func Thin(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(float64(c.A) * opacity)
	return c
}

// Mix returns the colour a fraction of the way from a to b.
func Mix(a, b color.NRGBA, fraction float64) color.NRGBA {
	mix := func(from, to uint8) uint8 {
		exact := float64(from) + (float64(to)-float64(from))*fraction
		return uint8(exact + 0.5)
	}
	return color.NRGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: mix(a.A, b.A)}
}

// Contrast returns the contrast ratio of two opaque colours, from 1 to 21.
// The formulas and their constants are those of the Web Content Accessibility Guidelines (WCAG).
func Contrast(a, b color.NRGBA) float64 {
	const flare = 0.05
	lighter := max(luminance(a), luminance(b))
	darker := min(luminance(a), luminance(b))
	return (lighter + flare) / (darker + flare)
}

// luminance returns how bright a colour looks, from 0 for black to 1 for white.
func luminance(c color.NRGBA) float64 {
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

// linear converts a channel of an sRGB colour to an intensity of light, from 0 to 1.
func linear(channel uint8) float64 {
	v := float64(channel) / math.MaxUint8
	if v > 0.04045 {
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return v / 12.92
}
