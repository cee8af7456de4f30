// Package glass draws a cube as a stack of glass plates, one for each level, and finds the square under a point.
//
// A [Frame] says where the plates lie in a picture. Seen from a [Camera], it gives a [Projection], which paints.
package glass

import "math"

// Camera is the direction from which the cube is seen.
type Camera struct {
	Yaw  float64 // the turn about the upright axis, in radians
	Rise float64 // how steeply the plates are seen from above, as a multiple of the view from Home
}

// Home is the camera's starting position.
var Home = Camera{Yaw: 0.42, Rise: 1}

// Turned returns the camera moved round by yaw and up by rise. The rise stops at its limits.
func (c Camera) Turned(yaw, rise float64) Camera {
	const lowest, highest = 0.72, 1.6
	return Camera{
		Yaw:  math.Remainder(c.Yaw+yaw, 2*math.Pi),
		Rise: max(lowest, min(c.Rise+rise, highest)),
	}
}
