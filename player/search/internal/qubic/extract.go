package qubic

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/bitboard"
)

// Extract writes down the strategy that winningMove plays from p, against every
// defence. It returns nil if winningMove gives up, by returning NoCell.
func Extract(p bitboard.Position, winningMove func(bitboard.Position) board3d.Cell) Book {
	e := extraction{winningMove: winningMove, book: Book{}, seen: map[bitboard.Position]bool{}}
	if e.threats.Find(p, bitboard.Unlimited) == nil && !e.attack(p) {
		return nil
	}
	return e.book
}

type extraction struct {
	winningMove func(bitboard.Position) board3d.Cell
	book        Book
	seen        map[bitboard.Position]bool // by canonical position
	threats     bitboard.ThreatSearch
}

// attack expects that threats alone do not win p. It keeps to the image that it is
// given, which is the one that the prover is likely to remember.
func (e *extraction) attack(p bitboard.Position) bool {
	canonical := p.Canonical()
	if e.seen[canonical] {
		return true
	}
	e.seen[canonical] = true
	attacker, defender := bitboard.SideOf(p.Mover), bitboard.SideOf(p.Opponent)
	if block := defender.Threats(&attacker); block != 0 {
		return e.defend(p.Play(block.First()))
	}
	move := e.winningMove(p)
	if move == board3d.NoCell {
		return false
	}
	e.book[canonical] = p.Mappings(canonical)[0][move]
	return e.defend(p.Play(move))
}

func (e *extraction) defend(p bitboard.Position) bool {
	defender, attacker := bitboard.SideOf(p.Mover), bitboard.SideOf(p.Opponent)
	var wins [][]board3d.Cell
	for reply := range p.Free().Cells() {
		replied := defender
		replied.Add(reply)
		if slices.ContainsFunc(wins, func(win []board3d.Cell) bool { return bitboard.StillWins(attacker, replied, win) }) {
			continue
		}
		if win := e.threats.Find(p.Play(reply), bitboard.Unlimited); win != nil {
			wins = append(wins, slices.Clone(win))
		} else if !e.attack(p.Play(reply)) {
			return false
		}
	}
	return true
}
