package match

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/storage"
	"tictactoe3d/game/storage/storagetest"
	"tictactoe3d/game/store"
	"tictactoe3d/player"
)

// trial drives a match at random, and remembers what must stay true of it.
type trial struct {
	*Match
	t      *testing.T
	random *rand.Rand
	disk   *storagetest.FailingDisk

	// owed holds the scored games that must still be there, by ID. A game is owed from when
	// it is safely saved until it is helped or deleted.
	owed map[string]game.Record
	// helped holds the IDs of the games that must never count.
	helped map[string]bool
	// helpedUnsaved holds those of them whose help a crash could undo.
	helpedUnsaved []string
}

func (r *trial) library() []game.Summary {
	saved := r.options.Store
	return slices.Concat(saved.Unfinished(store.Filter{}), saved.Finished(store.Filter{}))
}

func (r *trial) help(use func() bool) {
	current := r.Snapshot().Record
	atStake := slices.DeleteFunc([]string{current.ID, current.CopyOf}, func(id string) bool {
		return !r.options.Store.AtStake(id)
	})
	if !use() {
		return
	}
	for _, id := range atStake {
		r.helped[id] = true
		r.helpedUnsaved = append(r.helpedUnsaved, id)
		delete(r.owed, id)
	}
}

// replace checks that the game replaced, scored or not, is kept as it stood.
func (r *trial) replace(command func()) {
	before := r.Snapshot().Record
	command()
	kept, err := r.options.Store.Game(before.ID)
	if before.Begun() && (err != nil || kept.String() != before.String()) {
		r.t.Fatalf("this was not kept:\n%v", before)
	}
}

func (r *trial) startAnyGame() {
	seats := []game.Seat{{}, {}, game.CPU(player.Hard)}
	setup := twoPeople
	setup.X = seats[r.random.IntN(len(seats))]
	setup.O = seats[r.random.IntN(len(seats))]
	r.Start(setup, game.People{})
}

func (r *trial) step() {
	current, library := r.Snapshot().Record, r.library()
	switch n := r.random.IntN(100); {
	case n < 44:
		_ = r.Play(board3d.Cell(r.random.IntN(9)))
	case n < 56:
		pass(pause)
	case n < 58:
		r.help(r.Undo)
	case n < 60:
		r.help(func() bool { r.UseHelp(); return true })
	case n < 62:
		r.Redo()
	case n < 64:
		r.Resign()
	case n < 74:
		r.replace(r.startAnyGame)
	case n < 76:
		r.replace(r.PlayAgain)
	case n < 78:
		r.replace(func() { r.Open(current) })
	case n < 85 && len(library) > 0:
		r.replace(func() { _ = r.Continue(library[r.random.IntN(len(library))].ID) })
	case n < 86 && len(library) > 0:
		r.Delete(library[0].ID)
		delete(r.owed, library[0].ID)
	case n < 90:
		r.disk.FailAfter(r.random.IntN(4)) // and so a later restart is a crash in the middle of a write
	case n < 94:
		r.disk.Mend()
	default:
		r.restart()
	}
	synctest.Wait()
}

func (r *trial) restart() {
	r.Close()
	for _, id := range r.helpedUnsaved {
		delete(r.helped, id)
	}
	r.disk.Mend()
	r.Match = start(r.disk)
}

func (r *trial) check() {
	saved := r.options.Store
	counted := 0
	for _, summary := range saved.Finished(store.Filter{}) {
		if !summary.Counts() {
			continue
		}
		counted++
		if r.helped[summary.ID] {
			r.t.Fatalf("this counts after help: %+v", summary)
		}
	}
	results := 0
	for _, tally := range saved.Tallies(store.Filter{}) {
		results += tally.Games()
	}
	if results != counted {
		r.t.Fatalf("%d results from %d games", results, counted)
	}
	for id, owed := range r.owed {
		if kept, err := saved.Game(id); err != nil || !kept.Scored() || !kept.Continues(owed) {
			r.t.Fatalf("lost:\n%v", owed)
		}
	}
	if current := r.Snapshot(); current.Trouble == nil {
		r.helpedUnsaved = nil
		if current.Record.Scored() && current.Record.Begun() {
			r.owed[current.Record.ID] = current.Record
		}
	}
}

// No game is lost, no result counts twice, and a helped game never scores.
func TestRandomCommandsRestartsAndFailingDisks(t *testing.T) {
	seeds := uint64(20)
	if testing.Short() {
		seeds = 3
	}
	for seed := range seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := &trial{t: t, random: rand.New(rand.NewPCG(seed, 0))}
				r.owed = map[string]game.Record{}
				r.helped = map[string]bool{}
				r.disk = storagetest.FailingAfter(math.MaxInt, new(storage.Memory))
				r.Match = start(r.disk)
				defer func() { r.Close() }()
				for range 600 {
					r.step()
					r.check()
				}
			})
		})
	}
}
