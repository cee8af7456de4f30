//go:build ci || ((android || ios) && !sound)

package sound

// card is silent in builds that leave oto out.
type card struct{}

func (*card) play([]byte) {}
func (*card) rest()       {}
