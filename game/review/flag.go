package review

// Flag is how a review marks a move.
type Flag string

// The flags. A mistake is proved to change the result of best play. A doubtful move
// seems to, but either its own value or that of the better move is not proved.
const (
	NoFlag          Flag = ""
	FlagMissedWin   Flag = "missed-win"
	FlagMissedBlock Flag = "missed-block"
	FlagMistake     Flag = "mistake"
	FlagDoubtful    Flag = "doubtful"
)
