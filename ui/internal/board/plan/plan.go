// Package plan is the former name of package boardlayout. It is needed only while boardview/cube.go imports it.
package plan

import "tictactoe3d/ui/internal/board/boardlayout"

// Cube is [boardlayout.Cube].
type Cube = boardlayout.Cube
