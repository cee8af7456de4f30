package boardview

import (
	"fmt"
	"strconv"
	"strings"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
)

// describe says what a square shows, for a screen reader.
func describe(f *art.Face) string {
	parts := []string{f.Mark.String()}
	if f.Mark == board3d.Blank {
		parts[0] = lang.Text("face.blank")
	}
	addIf := func(applies bool, id lang.ID, mark board3d.Square) {
		if applies {
			parts = append(parts, lang.Text(id, words.Mark(mark)))
		}
	}
	addIf(f.Closed, "face.closed", f.Mark)
	addIf(f.Last, "face.last", f.Mark)
	addIf(f.Won, "face.won", f.Mark)
	addIf(f.Scored, "face.scored", f.Mark)
	addIf(f.Selected, "face.selected", f.Mark)
	addIf(f.Hint, "face.hint", f.Mark)
	addIf(f.Reply && !f.Hint, "face.reply", f.Ghost)
	addIf(f.ThreatX, "face.threat", board3d.X)
	addIf(f.ThreatO, "face.threat", board3d.O)
	addIf(f.Unsupported, "face.unsupported", f.Mark)
	if f.Valued {
		parts = append(parts, valueInWords(f))
	}
	return strings.Join(parts, ", ")
}

// valueText returns a square's value, in words or as a bare figure. It is "" if there is nothing to write.
func valueText(f *art.Face, inWords bool) string {
	switch {
	case !f.Valued:
		return ""
	case inWords:
		return valueInWords(f)
	}
	return valueFigure(f)
}

// valueFigure returns the number that sums up a value: an estimate's rank, the final lead under the most-lines
// rule, or the moves until the game ends. A draw has none, and nor has a lead that is not known exactly.
func valueFigure(f *art.Face) string {
	value := f.Value
	switch {
	case f.Estimate > 0:
		return strconv.Itoa(f.Estimate)
	case value.Verdict == engine.Draw, value.Lead != 0 && !value.Shortest:
		return ""
	case value.Lead != 0:
		return fmt.Sprintf("%+d", value.Lead)
	case !value.Shortest:
		return "<" + strconv.Itoa(value.Moves()+1) // the bundled font has no ≤
	}
	return strconv.Itoa(value.Moves())
}

func valueInWords(f *art.Face) string {
	figure := valueFigure(f)
	wins := f.Value.Verdict == engine.Win
	switch {
	case f.Estimate > 0:
		return lang.Text("face.estimate", lang.With{"Rank": figure})
	case f.Value.Verdict == engine.Draw:
		return lang.Text("face.draw")
	case figure == "" && wins:
		return lang.Text("face.win")
	case figure == "":
		return lang.Text("face.loss")
	case f.Value.Lead != 0:
		return lang.Text("face.lead", lang.With{"Lead": figure})
	case wins:
		return lang.Text("face.win-in", lang.With{"Moves": figure})
	}
	return lang.Text("face.loss-in", lang.With{"Moves": figure})
}
