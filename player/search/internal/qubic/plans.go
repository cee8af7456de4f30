package qubic

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"tictactoe3d/board3d"
)

// fewDefences is the most defences that a first look at a plan lists.
const fewDefences = 14

// plan is a move of the attacker and the positions that the defender can reach
// from it without losing to threats alone.
type plan struct {
	move      board3d.Cell
	strategic bool       // neither a threat nor a forced block
	defences  []Position // canonical and distinct, the attacker to move
	wide      bool       // it has many defences, which are not listed yet
	refuted   bool       // the defender wins by threats
}

// planner lists the attacker's plans on all cores. The result does not depend
// on how many there are.
type planner struct{ searches []ThreatSearch }

func newPlanner() *planner {
	return &planner{searches: make([]ThreatSearch, runtime.GOMAXPROCS(0))}
}

// plans expects a position that the attacker, to move, does not win by threats alone.
func (pl *planner) plans(p Position) []plan {
	attacker, defender := armyOf(p.Mover), armyOf(p.Waiter)
	moves := defender.threats(&attacker)
	forced := moves != 0
	if moves.size() > 1 {
		return nil
	}
	if !forced {
		moves = p.distinctMoves()
	}
	var plans []plan
	for move := range moves.cells() {
		plans = append(plans, plan{move: move, strategic: !forced})
	}
	var next atomic.Int32
	var workers sync.WaitGroup
	work := func(search *ThreatSearch) {
		for i := int(next.Add(1)) - 1; i < len(plans); i = int(next.Add(1)) - 1 {
			plans[i].examine(search, p, false)
		}
	}
	for i := 1; i < min(len(pl.searches), len(plans)); i++ {
		workers.Go(func() { work(&pl.searches[i]) })
	}
	work(&pl.searches[0])
	workers.Wait()
	return slices.DeleteFunc(plans, func(p plan) bool { return p.refuted })
}

// examine finds the defences to the plan's move in p. Unless thorough, it
// leaves a plan with many of them wide.
func (pn *plan) examine(search *ThreatSearch, p Position, thorough bool) {
	pn.wide = false
	after := p.play(pn.move)
	defender, attacker := armyOf(after.Mover), armyOf(after.Waiter)
	if block := attacker.threats(&defender); block != 0 {
		pn.strategic = false
		pn.defences = []Position{after.play(block.first()).canonical()}
		return
	}
	var wins [][]board3d.Cell
	if win := search.Find(after.pass(), Unlimited); win != nil {
		wins = append(wins, slices.Clone(win))
	} else if !thorough {
		pn.wide = true
		return
	}
	if pn.refuted = search.Find(after, Unlimited) != nil; pn.refuted {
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
		} else if next = next.canonical(); !slices.Contains(pn.defences, next) {
			pn.defences = append(pn.defences, next)
			if len(pn.defences) > fewDefences && !thorough {
				pn.wide, pn.defences = true, nil
				return
			}
		}
	}
}
