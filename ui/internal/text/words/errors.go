package words

import (
	"errors"
	"io/fs"
	"strings"
	"syscall"

	"tictactoe3d/board3d/fault"
	"tictactoe3d/ui/internal/text/lang"
)

// systemErrors are the operating system's errors that a player is likely to meet.
var systemErrors = map[error]lang.ID{
	fs.ErrNotExist:     "system.missing",
	fs.ErrPermission:   "system.forbidden",
	syscall.ENOSPC:     "system.full",
	syscall.EROFS:      "system.read-only",
	syscall.EADDRINUSE: "system.port-taken",
}

// Error says what went wrong, in a sentence. Of a rare error from the system, it gives the system's own words.
func Error(err error) string { return Sentence(errorPhrase(err)) }

// errorPhrase words an error in the window's language, to go inside a sentence.
func errorPhrase(err error) string {
	if known, ok := errors.AsType[*fault.Error](err); ok {
		with := lang.With{}
		if known.Cause != nil {
			with["Cause"] = errorPhrase(known.Cause)
		}
		return lang.Text("error."+string(known.Kind), known.Facts, with)
	}
	for system, id := range systemErrors {
		if errors.Is(err, system) {
			return lang.Text(id)
		}
	}
	return err.Error()
}

// EnglishError words an error for the terminal or for a script: in English whatever
// the window's language, with no capital or full stop added, and with the system's
// errors in the system's own words. Text that was wrapped round a fault is kept.
func EnglishError(err error) string {
	known, ok := errors.AsType[*fault.Error](err)
	if !ok {
		return err.Error()
	}
	with := lang.With{}
	if known.Cause != nil {
		with["Cause"] = EnglishError(known.Cause)
	}
	worded := lang.English().Text("error."+string(known.Kind), known.Facts, with)

	// A wrapper such as fmt.Errorf has already copied the fault's text into its own.
	// It puts its words first, and they may hold a file's name, so the last match is the fault.
	text := err.Error()
	start := strings.LastIndex(text, known.Error())
	if start < 0 {
		return text
	}
	return text[:start] + worded + text[start+len(known.Error()):]
}

// Trouble says why something is not being saved, and is empty if all is well.
func Trouble(err error) string {
	if err == nil {
		return ""
	}
	return lang.Text("game.trouble", lang.With{"Cause": errorPhrase(err)})
}
