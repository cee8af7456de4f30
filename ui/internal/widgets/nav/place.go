package nav

// Place names a screen or dialog, so that one screen can lead to another without importing it.
type Place uint8

// The places.
const (
	Game    Place = iota
	Rematch       // the game that follows a finished one
	NewGame
	Home
	Puzzles
	DailyPuzzle
	Lesson
	Analysis
	MyGames
	Progress
	Die
	Guess
	Help
	Players
	Settings
	Language
	Menu // what Escape opens
	Exit // where Back leads from Home
)

// Go opens a place.
func (n *Navigator) Go(place Place) {
	open := n.Routes[place]
	open()
	if place == Home {
		n.home = n.Top()
	}
}

// To returns a function that opens a place.
func (n *Navigator) To(place Place) func() {
	return func() { n.Go(place) }
}
