package gomocup

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"tictactoe3d/player/engine"
)

// converse sends each line of a script, and matches the reply with the pattern after its arrow.
// Where the brain moves, the position leaves it one good move, so the time does not matter.
func converse(t *testing.T, b *Brain, script string) {
	t.Helper()
	for line := range strings.Lines(strings.TrimSpace(script)) {
		sent, want, _ := strings.Cut(line, "→")
		pattern := regexp.MustCompile("^" + strings.TrimSpace(want) + "$")
		if got := b.Reply(t.Context(), sent); !pattern.MatchString(got) {
			t.Errorf("%s: got %q", strings.TrimSpace(line), got)
		}
	}
}

const fourAgainstUs = `
	BOARD
	0,2,2
	0, 5, 1
	1,2,2
	3,5,1
	2,2,2
	6,5,1
	3,2,2
`

func TestAGameWithATakeback(t *testing.T) {
	b := NewBrain("1.2")
	converse(t, b, `
		ABOUT → name="3D Tic-Tac-Toe", version="1.2"
		info timeout_turn 0
		INFO folder C:\Some Folder
		RECTSTART 9, 6 → OK`+fourAgainstUs+`
		DONE → 4,2
		TAKEBACK 4,2 → OK
		TAKEBACK 3,2 → OK
		TURN 4,2 → 3,2
		RESTART → OK
		BEGIN → \d,\d
		END`)
	if !b.Ended() {
		t.Error("END was not heard")
	}
}

func TestABadLineIsRefusedAndChangesNothing(t *testing.T) {
	converse(t, NewBrain(""), `
		BEGIN → ERROR there is no board.*
		TURN 1,1 → ERROR there is no board.*
		RESTART → ERROR there is no board.*
		START 4 → ERROR each side .* from 5 to 20
		START 21 → ERROR each side.*
		START → ERROR each side.*
		YXSHOWINFO → UNKNOWN .*
		INFO timeout_turn soon → ERROR timeout_turn needs a whole number
		INFO timeout_turn 1
		START 15 → OK`+fourAgainstUs+`
		DONE → 4,2
		TURN 4,2 → ERROR 4,2 is taken
		TURN 15,0 → ERROR .* is not a point.*
		TURN 3 → ERROR .* is not a point.*
		TAKEBACK 9,9 → ERROR 9,9 is empty
		BOARD
		7,7,3
		DONE → ERROR .* is not x,y,1 or x,y,2
		BOARD
		7,7,1
		DONE → ERROR it cannot be our turn.*
		TAKEBACK 4,2 → OK
		TAKEBACK 6,5 → OK
		TAKEBACK 0,2 → OK
		BEGIN → \d+,\d+`)
}

func TestAFinishedGameIsRefused(t *testing.T) {
	converse(t, NewBrain(""), `START 15 → OK`+fourAgainstUs+`
		9,9,1
		4,2,2
		DONE → ERROR the game is over`)
}

func TestOnlyFreestyleIsPlayed(t *testing.T) {
	converse(t, NewBrain(""), `
		START 15 → OK
		INFO timeout_turn 1
		INFO rule 4 → ERROR only rule 0.*
		BEGIN → ERROR only rule 0.*
		INFO rule 0
		BEGIN → \d+,\d+`)
}

func TestTheLimitsFollowInfo(t *testing.T) {
	b := NewBrain("")
	converse(t, b, "INFO timeout_turn 5000\nINFO time_left 2000\nINFO max_memory 70000000\nINFO thread_num 1")
	want := engine.Limits{Time: 100 * time.Millisecond, Threads: 1, Memory: 70_000_000}
	if got := b.settings.limits(); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestADeadDrawIsPlayedUntilTheBoardIsFull(t *testing.T) {
	b := NewBrain("")
	converse(t, b, "START 5 → OK\nBOARD")
	for i, stone := range "xxoox" + "ooxxo" + "xxoox" + "ooxxo" + "xxo.o" {
		if stone != '.' {
			converse(t, b, fmt.Sprintf("%d,%d,%d", i%5, i/5, 1+strings.IndexRune("xo", stone)))
		}
	}
	converse(t, b, "DONE → 3,4\nTAKEBACK 0,0 → OK\nTURN 0,0 → ERROR .*")
}
