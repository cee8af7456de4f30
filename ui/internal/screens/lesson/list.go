package lesson

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/game/course"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
)

// list is the screen that offers every lesson, and ticks those that are finished.
type list struct {
	*nav.Page
	course  Course
	buttons *fyne.Container
	count   *widgets.Text
}

func (c Course) showList() {
	l := &list{course: c}
	l.Reword()
	c.Host.Nav.Show(l)
}

// Reword builds the page, which Enter fills.
func (l *list) Reword() {
	l.buttons = widgets.Beside()
	l.count = widgets.Caption("")
	l.Page = l.course.Host.Nav.NewPage(lang.Text("lesson.title"), widgets.Column(l.count, l.buttons))
	l.Card.Width = 760
}

// Enter lists the lessons afresh, as one may just have been finished.
func (l *list) Enter() {
	l.count.SetText(words.Lessons(l.course.Store.Player().Lessons))
	l.buttons.Objects = nil
	for _, lesson := range course.Lessons() {
		l.buttons.Objects = append(l.buttons.Objects, l.button(lesson))
	}
	l.Card.Refresh()
}

func (l *list) button(lesson course.Lesson) fyne.CanvasObject {
	picture, detail := boardview.Picture(lesson.Steps[0].Board), words.Board(lastShape(lesson))
	if l.course.finished(lesson) {
		picture, detail = widgets.Badge(icon.Tick, 1), lang.Text("lesson.ticked")
	}
	return widgets.New(&widgets.Button{
		Picture:  picture,
		Text:     lang.Text(lesson.Title),
		Detail:   detail,
		Kind:     widgets.Raised,
		Form:     widgets.Strip,
		Height:   64,
		OnTapped: func() { l.course.Push(lesson) },
	})
}
