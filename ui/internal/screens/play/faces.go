package play

import (
	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/widgets/portrait"
)

// face returns how the CPU looks that plays mark, or nil if a person does.
func (s *Screen) face(mark board3d.Square) *portrait.Look {
	now := &s.now
	seat := now.Record.Setup.Seat(mark)
	if !seat.CPU {
		return nil
	}
	look := portrait.Look{Level: seat.Level}
	switch {
	case now.Over && now.Winner == mark:
		look.Mood = portrait.Pleased
	case now.Over && now.Winner == board3d.Blank:
		look.Mood = portrait.Surprised
	case now.Over:
		look.Mood = portrait.Sad
	case now.Board.Turn() == mark:
		look.Mood = portrait.Thinking
	}
	return &look
}

// opponent returns the face for the status card. It is nil unless a person plays the CPU.
func (s *Screen) opponent() *portrait.Look {
	if !s.now.Record.Setup.AgainstCPU() {
		return nil
	}
	look := s.face(board3d.X)
	if look == nil {
		look = s.face(board3d.O)
	}
	look.Numbered = true
	return look
}

// avatar returns nil unless one of this device's players plays mark.
func (s *Screen) avatar(mark board3d.Square) *boardscreen.Avatar {
	for _, p := range s.needs.Settings.Players() {
		if p.ID == s.now.Record.People.Of(mark).PlayerID {
			return &boardscreen.Avatar{Name: p.Name, Colour: p.Colour}
		}
	}
	return nil
}
