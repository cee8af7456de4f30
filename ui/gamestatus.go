package ui

import (
	"cmp"
	"fmt"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/game/coach"
	"tictactoe3d/player"
	"tictactoe3d/player/search"
	"tictactoe3d/ui/internal/boardview"
	"tictactoe3d/ui/internal/kit"
)

func (s *gameScreen) redraw() {
	board := s.game.Board()
	state := boardview.State{Board: board, Values: s.help.values, Threats: s.help.showThreats}
	_, personToMove := s.game.ToMove().(*player.HumanPlayer)
	if personToMove {
		state.Ghost = board.Turn()
	}
	message, coachButton := lastMove(&board), s.hintButton
	if hint := s.help.hint; hint != nil {
		state.Hints, state.Trace, message = []board3d.Cell{hint.Move}, hint.Line, hint.Text
		if hint.Verdict == search.Win && hint.Reason != coach.WinsNow {
			coachButton = s.showButton
		}
	} else if s.help.wantHint {
		message = "Looking for a hint…"
	} else if s.displaced != nil {
		message = "This game has replaced your unfinished one.\n" + message
	}
	s.view.Present(state)
	s.say(message)
	s.showStatus()

	s.undoButton.SetEnabled(s.game.CanUndo())
	s.redoButton.SetEnabled(s.game.CanRedo())
	s.hintButton.SetEnabled(personToMove)
	s.valuesButton.SetLit(s.help.showValues)
	s.newButton.SetLit(!board.Over())
	buttons := []*kit.Button{s.newButton, coachButton}
	s.spares = []*kit.Button{s.undoButton, s.redoButton, s.valuesButton}
	if board.Over() {
		buttons, s.spares = []*kit.Button{s.againButton, s.reviewButton}, []*kit.Button{s.newButton, s.undoButton}
	}
	if s.displaced != nil {
		buttons = slices.Insert(buttons, 1, s.backButton)
	}
	s.setButtons(buttons...)
}

// showStatus shows the turn, the score, and whether the game is scored and saved.
func (s *gameScreen) showStatus() {
	board, setup := s.game.Board(), s.game.Setup()
	tally := s.app.store.Scores().Tally(setup.Pairing())
	for i, wins := range []int{tally.Wins, tally.Losses} {
		mark := s.scores[i].mark
		s.scores[i].set(s.name(mark), setup.Seat(mark).CPU, wins, !board.Over() && board.Turn() == mark)
	}
	s.title.SetText(s.headline(&board))
	rules := describeShape(setup.Shape)
	if setup.Shape.CanDraw() {
		rules += " · " + count(tally.Draws, "draw")
	}
	s.subtitle.SetText(rules)

	note, colour := "", kit.Muted
	if trouble := s.app.savingTrouble(); trouble != "" {
		note, colour = trouble, kit.Warning
		if s.game.Practice() {
			note = "Practice. " + note
		}
	} else if s.game.Practice() {
		note = "Practice game: not scored"
	}
	s.note.Style.Colour = colour
	s.note.SetText(note)
}

// againstCPU reports whether mark is the one person in the game.
func (s *gameScreen) againstCPU(mark board3d.Square) bool {
	return !s.game.Setup().Seat(mark).CPU && s.game.Setup().Seat(mark.Other()).CPU
}

func (s *gameScreen) name(mark board3d.Square) string {
	if seat := s.game.Setup().Seat(mark); seat.CPU {
		return seat.Level.String()
	} else if s.againstCPU(mark) {
		return "You"
	}
	settings := s.app.store.Settings()
	typed := map[board3d.Square]string{board3d.X: settings.NameX, board3d.O: settings.NameO}[mark]
	return cmp.Or(oneLine(typed), "Player "+mark.String())
}

func (s *gameScreen) headline(board *board3d.Board) string {
	winner, turn := board.Winner(), board.Turn()
	switch {
	case winner == board3d.Blank && board.Over() && board.Shape().Levels() == 1:
		return "Cat's game: a draw"
	case winner == board3d.Blank && board.Over():
		return "A draw"
	case board.Over() && s.againstCPU(winner):
		return "You win!"
	case board.Over() && s.againstCPU(winner.Other()):
		return "The CPU wins"
	case board.Over():
		return s.name(winner) + " wins!"
	case s.againstCPU(turn):
		return "Your move"
	case s.game.Setup().Seat(turn).CPU:
		return "The CPU is thinking…"
	}
	return s.name(turn) + " to move"
}

// lastMove says what was last played, and at the end names the winning line.
func lastMove(b *board3d.Board) string {
	if b.Played() == 0 {
		return fmt.Sprintf("%v starts. Choose any square.", b.Turn())
	}
	move := fmt.Sprintf("Last move: %v at %s.", b.At(b.Last()), b.Shape().CellName(b.Last()))
	if lines := b.WinningLines(); lines != nil {
		return sentence(b.Shape().LineName(lines[0])) + "\n" + move
	}
	return move
}
