package foreign

import (
	"regexp"
	"strings"
)

var (
	// listTag matches a tag such as [Black "Anna"], and captures its name and value.
	listTag = regexp.MustCompile(`\[\s*(\w+)\s*["“]((?:[^"”\\]|\\.)*)["”]\s*\]`)
	// sizeInText finds a size such as "19x19".
	sizeInText = regexp.MustCompile(`(?i)\b\d+ ?[x×] ?\d+( ?[x×] ?\d+)?\b`)
	// numberedGameType matches a site's number for the game, and captures the board's side that follows it.
	numberedGameType = regexp.MustCompile(`^\d+,(\d+)`)
	// swapOpening matches the name of an opening in which the players may exchange colours.
	swapOpening = regexp.MustCompile(`(?i)swap ?2?`)
)

// listHeading is what a list's title and tags say of its game.
type listHeading struct {
	size         string
	sizeLine     int
	black, white string
}

// readTag takes in a tag whose name is in lower case. It refuses another rule.
func (h *listHeading) readTag(name, value string, line int) error {
	if value == "" || value == "?" { // the value is not known
		return nil
	}
	switch name {
	case "black":
		h.black = value
	case "white":
		h.white = value
	case "size", "boardsize":
		h.setSize(value, line)
	case "rule", "rules", "ruleset", "variant":
		if !freestyle.MatchString(swapOpening.ReplaceAllString(value, "")) {
			return otherRule(value)
		}
	case "game", "gametype", "board":
		if match := numberedGameType.FindStringSubmatch(value); match != nil {
			h.setSize(match[1], line)
		}
		return h.readTitle(value, line)
	}
	return nil
}

// readTitle takes in free text, which may give the board's size. It refuses another rule.
func (h *listHeading) readTitle(text string, line int) error {
	if size := sizeInText.FindString(text); size != "" {
		h.setSize(size, line)
	}
	if rule := otherRules.FindString(text); rule != "" {
		return otherRule(rule)
	}
	return nil
}

// setSize takes a side such as "19", or a whole size.
func (h *listHeading) setSize(size string, line int) {
	if !strings.ContainsAny(size, "xX×") {
		size += "x" + size
	}
	h.size, h.sizeLine = size, line
}
