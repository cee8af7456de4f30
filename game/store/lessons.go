package store

import "slices"

// FinishLesson records that the current player has finished the lesson with this ID.
func (s *Store) FinishLesson(id string) {
	s.editCurrentPlayer(func(p *Player) { p.addLesson(id) })
}

func (p *Player) addLesson(id string) {
	if !slices.Contains(p.Lessons, id) {
		p.Lessons = append(slices.Clip(p.Lessons), id)
	}
}
