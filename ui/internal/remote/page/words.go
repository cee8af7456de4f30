package page

// NoGame is the whole answer to a link that is not a game's.
const NoGame = "There is no game here. Check the link, or ask the host for a new one."

// words are all that the page says. A name or a square goes where there is a verb.
type words struct {
	Language, Title, Tab string

	Player, You, Seat, SeatToMove, AwayBadge, Draws, Lines string

	YourMove, TheirMove, YouWin, TheyWin, Draw string

	Goal, GoalWithGravity, YouPlayed, TheyPlayed      string
	WinningLine, WinningRun, FinalLines, NoLineLeft   string
	YouResigned, TheyResigned                         string
	YouWonLast, TheyWonLast, DrewLast                 string
	Away, Offline, Gone, NotSent, TapAgain, NoScripts string

	Board, Blank, Closed, Falls, Marked, LastMove, InLine, LastInLine string

	PlayAgain, Resign, ResignWarning, ResignNow, YourName, Save string
}

var english = words{
	Language: "en",
	Title:    "3D Tic-Tac-Toe",
	Tab:      "%s · 3D Tic-Tac-Toe",

	Player:     "Player %v",
	You:        "You",
	Seat:       "%v: %s. Wins: %d.",
	SeatToMove: "%v: %s, to move. Wins: %d.",
	AwayBadge:  "Away",
	Draws:      "Draws: %d",
	Lines:      "Lines: X %d, O %d",

	YourMove:  "Your move",
	TheirMove: "%s to move",
	YouWin:    "You win!",
	TheyWin:   "%s wins",
	Draw:      "A draw",

	Goal:            "You are %v. Get %s.",
	GoalWithGravity: "You are %v. Get %s. Marks fall.",
	YouPlayed:       "You played %s.",
	TheyPlayed:      "%v played %s.",
	WinningLine:     "The line runs %s.",
	WinningRun:      "The line runs from %s to %s.",
	FinalLines:      "The board is full. Lines: X %d, O %d.",
	NoLineLeft:      "Nobody can make a line.",
	YouResigned:     "You resigned.",
	TheyResigned:    "%s resigned.",
	YouWonLast:      "You won the last game. This is a new one.",
	TheyWonLast:     "%s won the last game. This is a new one.",
	DrewLast:        "The last game was a draw. This is a new one.",

	Away:      "%s is away. The game will wait.",
	Offline:   "The host cannot be reached. Your game is kept, and this page keeps trying.",
	Gone:      "This game has been closed. Ask the host for a new link.",
	NotSent:   "That did not reach the host. Try again.",
	TapAgain:  "Tap again to place your mark.",
	NoScripts: "Scripts are off, so reload the page to see the other player's move.",

	Board:      "Board",
	Blank:      "%s: blank",
	Closed:     "%s: closed",
	Falls:      "%s: blank, and a mark falls below it",
	Marked:     "%s: %v",
	LastMove:   "%s: %v, last move",
	InLine:     "%s: %v, in a line",
	LastInLine: "%s: %v, last move, in a line",

	PlayAgain:     "Play again",
	Resign:        "Resign",
	ResignWarning: "The game ends as a loss for you, and is scored.",
	ResignNow:     "Give up this game",
	YourName:      "Your name",
	Save:          "Save",
}
