// Package launcher makes the icons that home screens ask for out of the app's
// own. Its folder holds what the packager needs for Android.
package launcher

import (
	"bytes"
	"image"
	"image/png"

	"golang.org/x/image/draw"

	"tictactoe3d/ui/internal/theme/assets"
)

//go:generate go run ./generate

// The share of a picture's side that the app's icon may take, for no mask to cut into its drawing.
const (
	Whole    = 1.0
	Maskable = 0.76 // on the web
	Adaptive = 0.58 // on Android
)

// Icon returns a square PNG with the app's icon in the middle, at a share of its side,
// on that icon's own ground.
func Icon(side int, share float64) ([]byte, error) {
	source, err := png.Decode(bytes.NewReader(assets.Icon.Content()))
	if err != nil {
		return nil, err
	}
	icon := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(icon, icon.Rect, image.NewUniform(source.At(0, 0)), image.Point{}, draw.Src)
	draw.CatmullRom.Scale(icon, icon.Rect.Inset(int(float64(side)*(1-share)/2)), source, source.Bounds(), draw.Src, nil)
	var file bytes.Buffer
	err = png.Encode(&file, icon)
	return file.Bytes(), err
}
