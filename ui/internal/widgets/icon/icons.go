package icon

import (
	"slices"

	"tictactoe3d/ui/internal/paint"
)

// The icons. Their coordinates are on the grid of 24 by 24, from its top left corner.
var (
	Home    = Icon{line(3, 11.5, 12, 3.5, 21, 11.5), line(5.5, 10, 5.5, 20, 18.5, 20, 18.5, 10)}
	Plus    = Icon{line(12, 5, 12, 19), line(5, 12, 19, 12)}
	Minus   = Icon{line(5, 12, 19, 12)}
	Redo    = Undo.mirrored()
	More    = Icon{dot(5, 12), dot(12, 12), dot(19, 12)}
	Back    = Icon{line(15, 5, 8, 12, 15, 19)}
	Next    = Back.mirrored()
	Down    = Icon{line(7, 10, 12, 15, 17, 10)}
	Skip    = Icon{line(6, 5, 13, 12, 6, 19), line(18, 5, 18, 19)}
	Tick    = Icon{line(4.5, 12.5, 10, 18, 19.5, 6.5)}
	Star    = Icon{closed(paint.Star(paint.P(12, 12.8), 9.6, 4.5, 5))}
	Bars    = Icon{line(6, 13, 6, 20), line(12, 4, 12, 20), line(18, 9, 18, 20)}
	Search  = Icon{ring(10.5, 10.5, 6.5), line(15.5, 15.5, 20.5, 20.5)}
	Flag    = Icon{line(6, 21, 6, 4, 19, 4, 15.5, 8.5, 19, 13, 6, 13)}
	Warning = Icon{closed(line(12, 3.5, 21.5, 20, 2.5, 20)), line(12, 10, 12, 13.5), ring(12, 16.9, 0.2)}
	Grid    = Icon{line(9, 4, 9, 20), line(15, 4, 15, 20), line(4, 9, 20, 9), line(4, 15, 20, 15)}
	Robot   = Icon{box(4, 8, 16, 12), line(12, 8, 12, 4.5), dot(12, 3.8), dot(9, 13.6), dot(15, 13.6)}
	Die     = Icon{box(3.5, 3.5, 17, 17), dot(8.3, 8.3), dot(12, 12), dot(15.7, 15.7)}
	Reset   = Icon{paint.Arc(paint.P(12, 12), 7.5, -0.42, 0.4), line(4.2, 4.2, 4.8, 9.2, 9.8, 8.6)}
	Swap    = Icon{line(20, 8, 4, 8), line(8, 4, 4, 8, 8, 12), line(4, 16, 20, 16), line(16, 12, 20, 16, 16, 20)}
	Cross   = Icon{line(6, 6, 18, 18), line(18, 6, 6, 18)}
	Ring    = Icon{ring(12, 12, 7)}
	Play    = Icon{closed(line(7, 4.5, 19.5, 12, 7, 19.5))}
	Pencil  = Icon{closed(line(4, 20, 5, 15.5, 16.5, 4, 20, 7.5, 8.5, 19)), line(14, 6.5, 17.5, 10)}
	Copy    = Icon{box(8.5, 8.5, 12, 12), line(15.5, 5, 15.5, 3.5, 3.5, 3.5, 3.5, 15.5, 5, 15.5)}
	Globe   = Icon{ring(12, 12, 9), closed(paint.Ellipse(paint.P(12, 12), 4, 9)), line(3, 12, 21, 12)}
	Box     = Icon{box(4, 4, 16, 16)}
	Ticked  = append(Icon{line(8, 12.3, 11, 15.3, 16, 9)}, Box...)
	Menu    = Icon{line(4, 6.5, 20, 6.5), line(4, 12, 20, 12), line(4, 17.5, 20, 17.5)}

	Undo = Icon{
		line(9, 4.5, 4, 9.5, 9, 14.5),
		slices.Concat(line(4, 9.5), paint.Arc(paint.P(15, 14.5), 5, -0.25, 0.25), line(10, 19.5)),
	}
	Bulb = Icon{
		slices.Concat(line(9.3, 17), paint.Arc(paint.P(12, 9.3), 6.3, 0.35, 1.15), line(14.7, 17, 9.3, 17)),
		line(10, 20.8, 14, 20.8),
	}
	List = Icon{
		dot(4.5, 6),
		dot(4.5, 12),
		dot(4.5, 18),
		line(9, 6, 20, 6),
		line(9, 12, 20, 12),
		line(9, 18, 20, 18),
	}
	Cube = Icon{
		closed(line(12, 2.5, 20.5, 7, 20.5, 17, 12, 21.5, 3.5, 17, 3.5, 7)),
		line(3.5, 7, 12, 11.8, 20.5, 7),
		line(12, 11.8, 12, 21.5),
	}
	Help = Icon{
		ring(12, 12, 9.3),
		append(paint.Arc(paint.P(12, 9.6), 2.8, 0.5, 1.15), line(12, 13, 12, 13.6)...),
		ring(12, 17, 0.2),
	}
	Person = Icon{ring(12, 7.5, 3.8), paint.Arc(paint.P(12, 21), 7, 0.5, 1)}
	People = Icon{
		ring(7, 8, 3),
		ring(17, 8, 3),
		paint.Arc(paint.P(7, 19.5), 5, 0.5, 1),
		paint.Arc(paint.P(17, 19.5), 5, 0.5, 1),
	}
	Lock = Icon{
		box(4.5, 10.5, 15, 10),
		slices.Concat(line(8, 10.5), paint.Arc(paint.P(12, 7.5), 4, 0.5, 1), line(16, 10.5)),
		dot(12, 15.5),
	}
	Bin = Icon{
		line(4, 7, 20, 7),
		line(6.2, 7, 7, 20.5, 17, 20.5, 17.8, 7),
		line(9.5, 7, 9.5, 3.8, 14.5, 3.8, 14.5, 7),
	}
	Sliders = Icon{
		line(3, 8, 6, 8),
		ring(9, 8, 2.8),
		line(12, 8, 21, 8),
		line(3, 17, 12, 17),
		ring(15, 17, 2.8),
		line(18, 17, 21, 17),
	}
)
