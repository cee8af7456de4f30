//go:build ci || ((android || ios) && !sound)

package sound

// card is silent in builds that leave out the library oto: those for tests, and those for phones without the tag
// "sound".
type card struct{}

func (*card) play([]byte) {}
func (*card) suspend()    {}
