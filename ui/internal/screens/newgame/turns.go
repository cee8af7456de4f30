package newgame

import (
	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/nav"
)

// describeTurns says who has which mark, and who starts.
func (a answers) describeTurns() string {
	own := board3d.O
	if a.opponentIsO() {
		own = board3d.X
	}
	switch {
	case a.mode == oneDevice && a.opponentStarts:
		return lang.Text("new.mark-first", words.Mark(board3d.O))
	case a.mode == oneDevice:
		return lang.Text("new.mark-first", words.Mark(board3d.X))
	case a.opponentStarts:
		return lang.Text("new.you-second", words.Mark(own))
	}
	return lang.Text("new.you-first", words.Mark(own))
}

// sides names the two who may move first, the opponent last.
func (a answers) sides() []string {
	switch a.mode {
	case againstCPU:
		return []string{lang.Text("players.you"), words.Opponent(a.level)}
	case twoDevices:
		return []string{lang.Text("players.you"), lang.Text("new.friend")}
	}
	return []string{"X", "O"}
}

// askTurns opens the dialog that asks who starts and, against the CPU, who has which mark.
func askTurns(n *nav.Navigator, a answers, chosen func(answers)) {
	const width = 340
	body := widgets.Column()
	if a.mode == againstCPU {
		body.Add(widgets.Labelled(lang.Text("new.mark"), oneOfTwo(&a.playAsO, "X", "O").Container))
	}
	body.Add(widgets.Labelled(lang.Text("new.first"), oneOfTwo(&a.opponentStarts, a.sides()...).Container))
	n.Ask(lang.Text("new.who-starts"), body, lang.Text("action.done"), func() { chosen(a) }).SetWidth(width)
}

// oneOfTwo returns a choice that keeps in second whether its second option is chosen.
func oneOfTwo(second *bool, options ...string) *widgets.Choice {
	var choice *widgets.Choice
	choice = widgets.NewChoice(func(i int) {
		*second = i == 1
		choice.Select(i)
	}, options...)
	selectOneOfTwo(choice, *second)
	return choice
}
