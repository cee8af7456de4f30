package match

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/storage"
	"tictactoe3d/player"
)

// disk fails to write one file, or every file once its allowance is spent.
type disk struct {
	storage.Memory
	broken    atomic.Value // a file's name
	allowance atomic.Int64
}

func (d *disk) Write(name string, data []byte) error {
	if name == d.broken.Load() || d.allowance.Add(-1) < 0 {
		return syscall.ENOSPC
	}
	return d.Memory.Write(name, data)
}

func (d *disk) mend() {
	d.broken.Store("")
	d.allowance.Store(1 << 60)
}

// trial drives a match at random, and remembers what must stay true of it.
type trial struct {
	*Match
	t      *testing.T
	random *rand.Rand
	disk   disk

	// owed holds the unfinished games that must still be there, by ticket. A game
	// is owed from when it is safely saved until it ends, is helped or is let go.
	owed   map[string]game.Record
	helped map[string]bool
	// unsaved holds the helped tickets that a crash could bring back.
	unsaved []string
}

// all returns the current game and the kept ones.
func (r *trial) all() []game.Record {
	records := []game.Record{r.Snapshot().Record}
	for _, kept := range r.options.Store.Kept() {
		records = append(records, kept.Game)
	}
	return records
}

func (r *trial) help(use func() bool) {
	record := r.Snapshot().Record
	if use() {
		for _, ticket := range []string{record.Ticket, record.Origin} {
			if !slices.ContainsFunc(r.options.Store.Scores().Recent, func(f game.Finished) bool { return f.Game.Ticket == ticket }) {
				r.helped[ticket], r.unsaved = true, append(r.unsaved, ticket)
			}
			delete(r.owed, ticket)
		}
	}
}

// replace checks that the game replaced, scored or not, is kept as it stood.
func (r *trial) replace(command func()) {
	before := r.Snapshot()
	if command(); before.WouldDrop != nil && !slices.Contains(r.texts(), before.WouldDrop.Game.String()) {
		delete(r.owed, before.WouldDrop.Game.Ticket)
	}
	if before.CanUndo && !before.Over && !slices.Contains(r.texts(), before.Record.String()) {
		r.t.Fatalf("this was not kept:\n%v", before.Record)
	}
}

func (r *trial) texts() (texts []string) {
	for _, record := range r.all() {
		texts = append(texts, record.String())
	}
	return texts
}

func (r *trial) step() {
	now, kept := r.Snapshot(), r.options.Store.Kept()
	seats := []game.Seat{{}, {}, game.CPU(player.Hard)}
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
		r.replace(func() {
			r.Start(game.Setup{Shape: board3d.Flat(), X: seats[r.random.IntN(3)], O: seats[r.random.IntN(3)], First: board3d.X})
		})
	case n < 76:
		r.replace(r.PlayAgain)
	case n < 78:
		r.replace(func() { r.Open(now.Record) })
	case n < 85 && len(kept) > 0:
		r.replace(func() { r.Continue(kept[r.random.IntN(len(kept))].ID) })
	case n < 86 && len(kept) > 0:
		r.Delete(kept[0].ID)
		delete(r.owed, kept[0].Game.Ticket)
	case n < 88:
		r.disk.broken.Store([]string{"current.ttt", "games.json", "scores.json"}[r.random.IntN(3)])
	case n < 91:
		r.disk.allowance.Store(r.random.Int64N(4)) // and so a later restart is a crash between two writes
	case n < 94:
		r.disk.mend()
	default:
		r.restart()
	}
	synctest.Wait()
}

func (r *trial) restart() {
	r.Close()
	for _, ticket := range r.unsaved {
		delete(r.helped, ticket)
	}
	r.disk.mend()
	r.Match = start(&r.disk)
}

func (r *trial) check() {
	all, scores := r.all(), r.options.Store.Scores()
	counted, results := map[string]bool{}, 0
	for _, finished := range scores.Recent {
		if ticket := finished.Game.Ticket; ticket != "" {
			if counted[ticket] || r.helped[ticket] {
				r.t.Fatalf("counted twice, or after help (%v):\n%v", r.helped[ticket], finished.Game)
			}
			counted[ticket] = true
			delete(r.owed, ticket)
		}
	}
	for _, tally := range scores.Tallies {
		results += tally.Wins + tally.Losses + tally.Draws
	}
	if results != len(counted) {
		r.t.Fatalf("%d results from %d games", results, len(counted))
	}
	for ticket, owed := range r.owed {
		if !slices.ContainsFunc(all, func(record game.Record) bool { return record.Ticket == ticket && record.Continues(owed) }) {
			r.t.Fatalf("lost:\n%v", owed)
		}
	}
	if r.Snapshot().Trouble == nil {
		r.unsaved = nil
		for _, record := range all {
			if record.Scored() && record.UnderWay() && len(record.Moves) > 1 {
				r.owed[record.Ticket] = record
			}
		}
	}
}

// No game is lost, no result counts twice, and a helped game never scores.
func TestRandomCommandsRestartsAndFailingDisks(t *testing.T) {
	for seed := range uint64(20) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := &trial{t: t, random: rand.New(rand.NewPCG(seed, 0)), owed: map[string]game.Record{}, helped: map[string]bool{}}
				r.disk.mend()
				r.Match = start(&r.disk)
				defer func() { r.Close() }()
				for range 600 {
					r.step()
					r.check()
				}
			})
		})
	}
}
