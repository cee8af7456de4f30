package shrink

import (
	"slices"
	"sync"
	"sync/atomic"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/qubic/bitboard"
)

// fewDefences is the most defences that a first look at a move lists.
const fewDefences = 14

// candidate is a move of the attacker and the positions that the defender can reach
// from it without losing to threats alone.
type candidate struct {
	move      board3d.Cell
	strategic bool                // neither a threat nor a forced block
	defences  []bitboard.Position // canonical and distinct, the attacker to move
	deferred  bool                // it has many defences, which are not listed yet
	refuted   bool                // the defender wins by threats
}

// candidates expects a position that the attacker, to move, does not win by threats
// alone. It runs a goroutine for each search; the result does not depend on how many.
func candidates(p bitboard.Position, searches []bitboard.ThreatSearch) []candidate {
	attacker, defender := bitboard.SideOf(p.Mover), bitboard.SideOf(p.Opponent)
	moves := defender.Threats(&attacker)
	forced := moves != 0
	if moves.Size() > 1 {
		return nil
	}
	if !forced {
		moves = p.DistinctMoves()
	}
	var all []candidate
	for move := range moves.Cells() {
		all = append(all, candidate{move: move, strategic: !forced})
	}
	var next atomic.Int32
	var workers sync.WaitGroup
	work := func(search *bitboard.ThreatSearch) {
		for i := int(next.Add(1)) - 1; i < len(all); i = int(next.Add(1)) - 1 {
			all[i].examine(search, p, false)
		}
	}
	for i := 1; i < min(len(searches), len(all)); i++ {
		workers.Go(func() { work(&searches[i]) })
	}
	work(&searches[0])
	workers.Wait()
	return slices.DeleteFunc(all, func(c candidate) bool { return c.refuted })
}

// examine finds the defences to the candidate's move in p. Unless thorough, it
// defers a candidate with many of them.
func (c *candidate) examine(search *bitboard.ThreatSearch, p bitboard.Position, thorough bool) {
	c.deferred = false
	after := p.Play(c.move)
	defender, attacker := bitboard.SideOf(after.Mover), bitboard.SideOf(after.Opponent)
	if block := attacker.Threats(&defender); block != 0 {
		c.strategic = false
		c.defences = []bitboard.Position{after.Play(block.First()).Canonical()}
		return
	}
	var wins [][]board3d.Cell
	if win := search.Find(after.Pass(), bitboard.Unlimited); win != nil {
		wins = append(wins, slices.Clone(win))
	} else if !thorough {
		c.deferred = true
		return
	}
	if c.refuted = search.Find(after, bitboard.Unlimited) != nil; c.refuted {
		return
	}
	for reply := range after.Free().Cells() {
		replied := defender
		replied.Add(reply)
		stillWins := func(win []board3d.Cell) bool { return bitboard.StillWins(attacker, replied, win) }
		if slices.ContainsFunc(wins, stillWins) {
			continue
		}
		next := after.Play(reply)
		if win := search.Find(next, bitboard.Unlimited); win != nil {
			wins = append(wins, slices.Clone(win))
		} else if next = next.Canonical(); !slices.Contains(c.defences, next) {
			c.defences = append(c.defences, next)
			if len(c.defences) > fewDefences && !thorough {
				c.deferred, c.defences = true, nil
				return
			}
		}
	}
}
