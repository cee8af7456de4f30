// Package widgets holds the small widgets and layouts that every screen is built from.
//
// It builds on Fyne's Entry, Scroll and its stack, border and padded layouts. Where it replaces
// one of Fyne's own, the doc comment of the replacement says what a player would otherwise lose.
package widgets
