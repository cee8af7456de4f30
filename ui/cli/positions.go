package cli

import (
	"errors"
	"fmt"
	"io"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/text/words"
)

// answerFunc returns the line to print for a position in which the game is not over.
type answerFunc func(board3d.Board) (string, error)

// answerPositions reads one position from each line of the input. It prints the answer before it reads the next line,
// so that another program can play through a pipe. A bad line is answered with "error: " and the reason, and makes the
// command fail once the input ends.
func (r *run) answerPositions(notation notation, answer answerFunc) error {
	lines := newLineReader(r.ctx, r.In)
	var result error
	for {
		line, err := lines.next()
		if errors.Is(err, io.EOF) {
			return result
		}
		if err != nil && !errors.Is(err, errLongLine) {
			return err
		}

		var reply string
		if err == nil {
			reply, err = answerPosition(notation, line, answer)
		}
		if r.ctx.Err() != nil {
			return r.ctx.Err() // Ctrl-C cut the search short, so its answer is not printed.
		}
		if err != nil {
			reply = "error: " + words.EnglishError(err)
			result = errReported
		}
		if _, err := fmt.Fprintln(r.Out, reply); err != nil {
			return err
		}
	}
}

func answerPosition(notation notation, line string, answer answerFunc) (string, error) {
	board, err := notation.parse(line)
	switch {
	case err != nil:
		return "", err
	case board.Winner() != board3d.Blank:
		return "", fmt.Errorf("%w: %v has won", board3d.ErrGameOver, board.Winner())
	case board.Over():
		return "", fmt.Errorf("%w: it is a draw", board3d.ErrGameOver)
	}
	return answer(board)
}
