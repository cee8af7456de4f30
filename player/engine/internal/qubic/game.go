package qubic

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/dfpn"
	"tictactoe3d/player/engine/internal/qubic/bitboard"
	"tictactoe3d/player/engine/internal/search"
)

const (
	mostKillers = 32 // how many recent wins by threats are tried before a fresh search
	fewDefences = 4  // with more than these a move is unpromising, and the rest are not sought yet
)

type finding = dfpn.Finding[bitboard.Set]

// game asks whether one side wins against every defence.
type game struct {
	line      []bitboard.Position // the last is the present one
	keys      keys
	attacking bool
	thread    *search.Thread
	useBook   bool
	threats   bitboard.ThreatSearch
	killers   [][]board3d.Cell // the latest first
}

func (g *game) now() bitboard.Position { return g.line[len(g.line)-1] }

func (g *game) Attacking() bool { return g.attacking }

func (g *game) Play(c board3d.Cell) {
	next := g.now().Play(c)
	g.keys.push(imagesOf(c, g.attacking), symmetric(next))
	g.line, g.attacking = append(g.line, next), !g.attacking
}

func (g *game) Undo() {
	g.keys.pop()
	g.line, g.attacking = g.line[:len(g.line)-1], !g.attacking
}

func (g *game) Key() (key, plain uint64) {
	return g.keys.with(&noMark, symmetric(g.now())), g.keys.with(&noMark, false)
}

func (g *game) threatWin(p bitboard.Position) []board3d.Cell {
	return g.threats.Find(p, bitboard.Unlimited)
}

func movesOf(line []board3d.Cell) int { return (len(line) + 1) / 2 }

func (g *game) Examine() finding {
	p := g.now()
	mover, other := bitboard.SideOf(p.Mover), bitboard.SideOf(p.Opponent)
	attacker, defender, forMover, forOther := &mover, &other, dfpn.Won, dfpn.Failed
	if !g.attacking {
		attacker, defender, forMover, forOther = defender, attacker, forOther, forMover
	}
	if win := g.threatWin(p); win != nil {
		return finding{Answer: forMover, Length: movesOf(win)}
	}
	switch blocks := other.Threats(&mover); {
	case blocks.Size() > 1:
		return finding{Answer: forOther, Length: 1}
	case blocks != 0:
		return finding{Moves: blocks, Length: 1}
	case g.attacking && g.useBook && winsEarly(p):
		return finding{Answer: dfpn.Won, Length: (p.Free().Size() + 1) / 2}
	case g.blocked(attacker, defender):
		return finding{Answer: dfpn.Failed}
	}
	// A move on no open line is a pass, and an extra mark never hurts its owner.
	moves, _ := bitboard.AllLines.Without(mover.One.And(other.One)).Cover()
	if moves &= p.Free(); symmetric(p) {
		moves &= p.DistinctMoves()
	}
	return g.withoutBlunders(moves, mover, other)
}

// withoutBlunders drops the moves after which the other side still has the win by
// threats that it would have after a pass. A defender's other losing moves go too.
func (g *game) withoutBlunders(moves bitboard.Set, mover, other bitboard.Side) finding {
	p, f := g.now(), finding{Moves: moves}
	after := func(c board3d.Cell) bitboard.Side {
		moved := mover
		moved.Add(c)
		return moved
	}
	drop := func(win []board3d.Cell) {
		f.Length = max(f.Length, movesOf(win))
		for c := range f.Moves.Cells() {
			if bitboard.StillWins(other, after(c), win) {
				f.Moves &^= bitboard.Only(c)
			}
		}
	}
	win := g.threatWin(p.Pass())
	if win == nil {
		return f
	}
	drop(win)
	for kept := bitboard.Set(0); !g.attacking && f.Moves&^kept != 0 && kept.Size() <= fewDefences; {
		c := (f.Moves &^ kept).First()
		if win := g.refutation(p.Play(c), other, after(c)); win != nil {
			f.Moves &^= bitboard.Only(c)
			drop(win)
		} else {
			kept |= bitboard.Only(c)
		}
	}
	return f
}

// refutation returns the attacker's win by threats in p, or nil.
func (g *game) refutation(p bitboard.Position, attacker, defender bitboard.Side) []board3d.Cell {
	for i, win := range g.killers {
		if bitboard.StillWins(attacker, defender, win) {
			copy(g.killers[1:], g.killers[:i])
			g.killers[0] = win
			return win
		}
	}
	win := slices.Clone(g.threatWin(p))
	if win != nil {
		g.killers = slices.Insert(g.killers[:min(len(g.killers), mostKillers)], 0, win)
	}
	return win
}

func (g *game) Children(moves bitboard.Set, list []dfpn.Child) []dfpn.Child {
	p := g.now()
	mover, other := bitboard.SideOf(p.Mover), bitboard.SideOf(p.Opponent)
	for c := range moves.Cells() {
		g.thread.Enter()
		proof, disproof := estimate(mover, other, c, g.attacking)
		key := g.keys.with(imagesOf(c, g.attacking), symmetric(p.Play(c)))
		list = append(list, dfpn.NewChild(c, key, proof, disproof))
	}
	return list
}
