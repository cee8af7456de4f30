package page

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"regexp"
	"strings"

	"tictactoe3d/board3d"
)

var (
	//go:embed page.html
	templateSource string
	//go:embed page.css
	styleSource string
	//go:embed page.js
	scriptSource string
)

// The page is fetched again after every move, and must stay under 40 kB on the largest board. So its three files are
// written for a reader, and minified when the program starts.
var (
	pageTemplate = template.Must(template.New("page").Parse(stripLayout(templateSource)))
	style        = minifyStyle(styleSource) + sideClasses()
	script       = minifyScript(scriptSource)
)

// Policy is a Content-Security-Policy that allows the page's own style, script and requests, and nothing else.
var Policy = strings.Join([]string{
	"default-src 'none'",
	"style-src " + hashSource(style),
	"script-src " + hashSource(script),
	"connect-src 'self'",
	"img-src data:",
	"form-action 'self'",
	"base-uri 'none'",
	"frame-ancestors 'none'",
}, "; ")

// hashSource returns the expression by which a policy allows one inline style or script.
func hashSource(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// sideClasses returns a rule for each size of board, such as .n3{--n:3}. The style sheet needs the size as a number,
// and the policy forbids passing it in a style attribute.
func sideClasses() string {
	var rules strings.Builder
	for side := board3d.MinSide; side <= board3d.MaxFlatSide; side++ {
		fmt.Fprintf(&rules, ".n%d{--n:%d}", side, side)
	}
	return rules.String()
}

// stripLayout removes indentation, blank lines, and comments that fill exactly one line.
func stripLayout(source string) string {
	var stripped strings.Builder
	for line := range strings.Lines(source) {
		line = strings.TrimSpace(line)
		if line == "" || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "/*") {
			continue
		}
		stripped.WriteString(line + "\n")
	}
	return stripped.String()
}

// These patterns match punctuation together with the spaces around it that the language does not need. A string is
// matched first, so that the punctuation inside it is left alone.
var (
	stylePunctuation  = regexp.MustCompile(`("[^"]*")|\s*([{};,])\s*|([:(])\s+`)
	scriptPunctuation = regexp.MustCompile(`("[^"]*")|\s*([{}();,=<>?:&|])\s*`)
)

func minifyStyle(source string) string {
	minified := stylePunctuation.ReplaceAllString(stripLayout(source), "$1$2$3")
	return strings.ReplaceAll(minified, ";}", "}")
}

// minifyScript joins lines, so the script must end every statement with a semicolon. Its strings must be in double
// quotes, and its comments on lines of their own.
func minifyScript(source string) string {
	minified := scriptPunctuation.ReplaceAllString(stripLayout(source), "$1$2")
	return strings.ReplaceAll(minified, ";}", "}")
}
