package twodevices

import (
	"errors"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/match"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/remote"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
)

// play sends a move, unless it is plain from here that the host would refuse it.
func (s *Screen) play(cell board3d.Cell) {
	if s.view.Over || s.awaitsAnswer() {
		return
	}
	board := s.view.Board
	if err := board.Check(cell); err != nil {
		s.Refuse(err)
		return
	}
	if board.Turn() != s.view.You {
		s.Refuse(match.ErrNotYourTurn)
		s.Say(s.narrator().AboutOpponent("friend.wait"))
		return
	}
	s.sent = remote.Command{Verb: remote.Move, GameID: s.view.Record.ID, Square: cell, Ply: board.Played()}
	s.send(s.sent)
	s.Update()
}

// awaitsAnswer reports whether a move is on its way to the host. The board shows it meanwhile.
func (s *Screen) awaitsAnswer() bool {
	sameGame := s.sent.Verb == remote.Move && s.sent.GameID == s.view.Record.ID
	return sameGame && !s.view.Over && s.sent.Ply == s.view.Board.Played() && s.view.Board.Check(s.sent.Square) == nil
}

// resign asks before it gives up the game. The command names the game that is
// shown now, so it cannot end another that starts while the question is open.
func (s *Screen) resign() {
	command := remote.Command{Verb: remote.Resign, GameID: s.view.Record.ID}
	warning := words.Sentences(lang.Text("play.your-loss"), lang.Text("play.is-scored"))
	s.Nav.Confirm(lang.Text("play.give-up"), warning, lang.Text("action.resign"), func() { s.send(command) })
}

func (s *Screen) playAgain() {
	s.send(remote.Command{Verb: remote.Again, GameID: s.view.Record.ID})
}

// ChoosePlayer asks which of this device's players has the seat, and sends their name to the host.
func (s *Screen) ChoosePlayer() {
	s.needs.AskPlayer(func(person game.Person) {
		s.send(remote.Command{Verb: remote.Rename, Name: remote.CleanName(person.Name), PlayerID: person.PlayerID})
	})
}

// end asks before it closes the game for good.
func (s *Screen) end() {
	warning := lang.Text("friend.close-as-guest")
	if s.isHost() {
		warning = lang.Text("friend.close-as-host")
	}
	s.Nav.Confirm(lang.Text("friend.ask-close"), warning, lang.Text("friend.close-it"), s.needs.End)
}

// send sends a command in the background.
func (s *Screen) send(command remote.Command) {
	seat := s.needs.Seat
	worker := s.Queue.Worker() // a worker of its own, so that no command cancels another
	worker.Start(func(job jobs.Job) {
		err := seat.Send(job, command)
		job.Deliver(func() {
			worker.Stop() // releases the job's context
			if err != nil {
				s.failed(command, err)
			}
		})
	})
}

// failed takes back a move that got no answer, and tells the player if the host cannot be reached. A refusal needs no
// words, as it means that a newer view is on its way.
func (s *Screen) failed(command remote.Command, err error) {
	if command.Verb == remote.Move {
		if command != s.sent || !s.awaitsAnswer() {
			return // The move did arrive, and only its answer was lost.
		}
		s.sent = remote.Command{}
		s.Update()
	}
	if errors.Is(err, remote.ErrUnreachable) {
		s.Refuse(err)
		s.Say(lang.Text("friend.not-sent"))
	}
}
