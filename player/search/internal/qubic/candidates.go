package qubic

import (
	"slices"
	"sync"
	"sync/atomic"

	"tictactoe3d/board3d"
)

// fewDefences is the most defences that a first look at a move lists.
const fewDefences = 14

// candidate is a move of the attacker and the positions that the defender can reach
// from it without losing to threats alone.
type candidate struct {
	move      board3d.Cell
	strategic bool       // neither a threat nor a forced block
	defences  []Position // canonical and distinct, the attacker to move
	deferred  bool       // it has many defences, which are not listed yet
	refuted   bool       // the defender wins by threats
}

// candidates expects a position that the attacker, to move, does not win by threats
// alone. It runs a goroutine for each search; the result does not depend on how many.
func candidates(p Position, searches []ThreatSearch) []candidate {
	attacker, defender := sideOf(p.Mover), sideOf(p.Opponent)
	moves := defender.threats(&attacker)
	forced := moves != 0
	if moves.size() > 1 {
		return nil
	}
	if !forced {
		moves = p.distinctMoves()
	}
	var all []candidate
	for move := range moves.cells() {
		all = append(all, candidate{move: move, strategic: !forced})
	}
	var next atomic.Int32
	var workers sync.WaitGroup
	work := func(search *ThreatSearch) {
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
func (c *candidate) examine(search *ThreatSearch, p Position, thorough bool) {
	c.deferred = false
	after := p.play(c.move)
	defender, attacker := sideOf(after.Mover), sideOf(after.Opponent)
	if block := attacker.threats(&defender); block != 0 {
		c.strategic = false
		c.defences = []Position{after.play(block.first()).canonical()}
		return
	}
	var wins [][]board3d.Cell
	if win := search.Find(after.pass(), Unlimited); win != nil {
		wins = append(wins, slices.Clone(win))
	} else if !thorough {
		c.deferred = true
		return
	}
	if c.refuted = search.Find(after, Unlimited) != nil; c.refuted {
		return
	}
	for reply := range after.free().cells() {
		replied := defender
		replied.add(reply)
		if slices.ContainsFunc(wins, func(win []board3d.Cell) bool { return stillWins(attacker, replied, win) }) {
			continue
		}
		next := after.play(reply)
		if win := search.Find(next, Unlimited); win != nil {
			wins = append(wins, slices.Clone(win))
		} else if next = next.canonical(); !slices.Contains(c.defences, next) {
			c.defences = append(c.defences, next)
			if len(c.defences) > fewDefences && !thorough {
				c.deferred, c.defences = true, nil
				return
			}
		}
	}
}
