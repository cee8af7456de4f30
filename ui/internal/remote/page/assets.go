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
	//go:embed wood.css
	woodSource string
	//go:embed frame.css
	frameSource string
	//go:embed cube.css
	cubeSource string
	//go:embed pegs.css
	pegsSource string
	//go:embed slant.css
	slantSource string
	//go:embed tiles.css
	tilesSource string
	//go:embed page.js
	scriptSource string
)

// The page is fetched again after every move, and must stay under 40 kB on the largest board. So its files are
// written for a reader, and minified when the program starts, and it has only the style that its board needs.
var (
	pageTemplate = template.Must(template.New("page").Parse(stripLayout(templateSource)))
	commonStyle  = minifyStyle(styleSource)
	styleOfKind  = map[kind]string{
		wood:  minifyStyle(woodSource),
		frame: minifyStyle(frameSource),
		cubic: minifyStyle(slantSource + cubeSource),
		pegs:  minifyStyle(slantSource + pegsSource),
		tiled: minifyStyle(tilesSource),
	}
	script = minifyScript(scriptSource)
)

// styleFor returns the style sheet for a board. It holds the board's size, as the policy forbids a style attribute.
func styleFor(shape *board3d.Shape) string {
	size := fmt.Sprintf("main{--n:%d;--rows:%d}", shape.Width(), shape.Height())
	if shape.Levels() > 1 {
		size += slantStyle(shape)
	}
	return commonStyle + styleOfKind[kindOf(shape)] + size
}

// Policy returns a Content-Security-Policy that allows the style, script and requests of a board's page, and
// nothing else.
func Policy(shape *board3d.Shape) string {
	return strings.Join([]string{
		"default-src 'none'",
		"style-src " + hashSource(styleFor(shape)),
		"script-src " + hashSource(script),
		"connect-src 'self'",
		"img-src data:",
		"form-action 'self'",
		"base-uri 'none'",
		"frame-ancestors 'none'",
	}, "; ")
}

// hashSource returns the expression by which a policy allows one inline style or script.
func hashSource(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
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
