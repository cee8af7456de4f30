//go:build ci || ((android || ios) && !sound)

package sound

import "runtime"

// Available reports whether this build of the game has sound. Tests do, as they bring a speaker of their own.
const Available = runtime.GOOS != "android" && runtime.GOOS != "ios"

// card is silent in builds that leave out the library oto: those for tests, and those for phones without the tag
// "sound".
type card struct{}

func (*card) play([]byte) {}
func (*card) suspend()    {}
