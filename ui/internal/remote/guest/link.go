package guest

import (
	"errors"
	"net/url"
	"regexp"
	"strings"
)

// ErrNotALink is returned for text that holds no link to a game.
var ErrNotALink = errors.New("it is not a link to a game")

var linkPattern = regexp.MustCompile(`(?i)` +
	`(https?://)?` + // the scheme, which people often leave out
	`[^\s/<>"'(]+` + // the host and port, without a bracket or quote that opens around the link
	`(/[^\s/]+)*` + // a proxy's path
	`/[a-z2-7]{26}\b`) // the secret, in base 32

// ParseLink finds the link in what was typed or pasted, which may be a whole message. It accepts a secret that was
// typed in lower case.
func ParseLink(text string) (string, error) {
	found := linkPattern.FindString(text)
	if found == "" {
		return "", ErrNotALink
	}
	if !strings.Contains(found, "://") {
		found = "http://" + found
	}
	lastSlash := strings.LastIndex(found, "/")
	link, err := url.Parse(found[:lastSlash] + strings.ToUpper(found[lastSlash:]))
	if err != nil || link.Host == "" {
		return "", ErrNotALink
	}
	if link.Scheme != "http" && link.Scheme != "https" {
		return "", ErrNotALink
	}
	return link.String(), nil
}
