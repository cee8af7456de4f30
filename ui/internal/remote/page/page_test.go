package page

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/match"
	"tictactoe3d/ui/internal/remote"
	"tictactoe3d/ui/internal/text/lang"
)

func viewOf(t *testing.T, spec board3d.Spec, moves string) remote.View {
	t.Helper()
	shape, err := board3d.NewShape(spec)
	if err != nil {
		t.Fatal(err)
	}
	board := board3d.NewBoard(shape, board3d.X)
	played, err := board.PlayAll(moves)
	if err != nil {
		t.Fatal(err)
	}
	record := game.Record{Setup: game.Setup{Shape: shape, First: board3d.X}, Moves: played, ID: "T"}
	return remote.View{You: board3d.X, Snapshot: match.SnapshotOf(record)}
}

func draw(t *testing.T, view remote.View) string {
	t.Helper()
	return drawIn(t, lang.Current(), view)
}

func drawIn(t *testing.T, language *lang.Language, view remote.View) string {
	t.Helper()
	var text strings.Builder
	if err := Write(&text, view, Visitor{Language: language, Secret: "SECRET"}); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestWhatThePageShows(t *testing.T) {
	cube := board3d.Cube().Spec()
	gomoku := board3d.Spec{Width: 15}
	gravity := board3d.Qubic().Spec()
	gravity.Gravity = true
	mostLines := cube
	mostLines.MostLines = true
	for _, c := range []struct {
		spec  board3d.Spec
		moves string
		want  []string
	}{
		{
			spec:  cube,
			moves: "",
			want: []string{
				"<h2>Your move",
				"Get three in a row",
				`value=14 aria-label="middle level, row 2, column 2: blank"`,
			},
		},
		{
			spec:  cube,
			moves: "14",
			want: []string{
				"<h2>Player O to move",
				`type=button class="X last"`,
				`type=button aria-label="top level, row 1, column 1: blank"`,
			},
		},
		{
			spec:  cube,
			moves: "14 2 1 5 27",
			want: []string{
				"<h2>You win!",
				"Corner to corner",
				`class="X last won"`,
				`action="SECRET/again">`,
				`id="resign" hidden>`,
				`class="rod" d="M9 5 21 101"`,
			},
		},
		{
			spec:  gomoku,
			moves: "1 113 2 114 3 115 4 116 31 117",
			want:  []string{"<h2>Player O wins", "Across row 8", `class="rod" d="M75 75 115 75"`},
		},
		{
			spec:  board3d.Flat().Spec(),
			moves: "1 2 3 5 4 6 8 7 9",
			want:  []string{"<h2>A draw"},
		},
		{
			spec:  board3d.Spec{Width: 3, Cube: true, NoCentre: true},
			moves: "",
			want:  []string{`type=button class="closed"`},
		},
		{
			spec:  gravity,
			moves: "49 50",
			want: []string{
				`value=33 aria-label="peg 1 (row 1, column 1): X"><i></i><i></i><i class="next"></i><i class="X"></i><`,
			},
		},
		{
			spec:  gravity,
			moves: "",
			want:  []string{"Tap a peg, and your bead falls."},
		},
		{
			spec:  board3d.FourInARow().Spec(),
			moves: "39 32 25 18 11 4 36 37",
			want: []string{
				"O played column 2.",
				"main{--n:7;--rows:6}",
				`value=29 aria-label="column 1: X"><i></i><i></i><i></i><i></i><i class="next"></i><i class="X"></i><`,
				`value=30 aria-label="column 2: O (last move)"`,
				`value=38 aria-label="column 3: blank"`,
				`type=button class="full" aria-label="column 4: X, O, X, O, X, O. That column is full."`,
			},
		},
		{
			spec:  board3d.Spec{Width: 3, Height: 20},
			moves: "58 1 59 2 60",
			want: []string{
				"Across row 1.", `viewBox="0 0 30 200"`, `class="rod" d="M5 195 25 195"`,
				`<text x=25 y=203>c<`, `<text x=-3 y=5>20<`, `aria-label="c20"`,
			},
		},
		{
			spec:  mostLines,
			moves: "1 10 2 11 3 20",
			want:  []string{"<h2>Your move", "You · 1 line<", ">0 lines<", `class="X won"`},
		},
	} {
		text := draw(t, viewOf(t, c.spec, c.moves))
		for _, want := range c.want {
			if !strings.Contains(text, want) {
				t.Errorf("%+v after %q lacks %q", c.spec, c.moves, want)
			}
		}
	}
}

func TestNothingOnThePageBypassesTheCatalogue(t *testing.T) {
	code := regexp.MustCompile(`(?s)<style.*</style>|<script.*</script>`)
	read := regexp.MustCompile(`>([^<]+)<|(?:aria-label|placeholder|title|alt)="([^"]+)"`)
	for _, moves := range []string{"", "14", "14 2 1 5 27"} {
		view := viewOf(t, board3d.Cube().Spec(), moves)
		view.Away = true
		view.Score.Draws = 2
		texts := read.FindAllStringSubmatch(code.ReplaceAllString(drawIn(t, lang.Match("ru"), view), ""), -1)
		for _, text := range texts {
			if regexp.MustCompile(`[A-Za-z]{2}`).MatchString(text[1]+text[2]) || len(texts) < 27 {
				t.Errorf("after %q, among %d texts: %s", moves, len(texts), text[0])
			}
		}
	}
}

func TestANameStaysText(t *testing.T) {
	view := viewOf(t, board3d.Flat().Spec(), "5")
	view.Record.People.X.Name = `"><img src=x>`
	view.Record.People.O.Name = "<script>%d"
	view.Away = true
	text := draw(t, view)
	hasMarkup := strings.Contains(text, "<img") || strings.Contains(text, "<script>")
	if hasMarkup || !strings.Contains(text, "&lt;script&gt;%d is away") {
		t.Error(text[strings.Index(text, "<body"):])
	}
}

func TestThePolicyAllowsThePagesOwnStyleAndScriptAlone(t *testing.T) {
	for _, shape := range []*board3d.Shape{board3d.Flat(), board3d.Cube(), board3d.Gomoku(), board3d.FourInARow()} {
		checkPolicy(t, draw(t, viewOf(t, shape.Spec(), "")), Policy(shape))
	}
}

func checkPolicy(t *testing.T, text, policy string) {
	t.Helper()
	parts := regexp.MustCompile(`(?s)<(style|script)[^>]*>(.*?)</(?:style|script)>`).FindAllStringSubmatch(text, -1)
	for _, part := range parts {
		if !strings.Contains(policy, part[1]+"-src "+hashSource(part[2])+";") {
			t.Errorf("the %s is not allowed by %s", part[1], policy)
		}
	}
	elsewhere := regexp.MustCompile(`//|url\(|\ssrc=|\sstyle=`).FindString(text)
	if len(parts) != 2 || elsewhere != "" {
		t.Errorf("%d styles and scripts, and %q", len(parts), elsewhere)
	}
}

func TestTheLargestPagesAreUnder40kB(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	largest := []board3d.Spec{
		{Width: 20, Win: 8},
		{Width: 20, Win: 20, Rules: board3d.Rules{Gravity: true}},
		{Width: 5, Cube: true, Win: 3, Rules: board3d.Rules{MostLines: true}},
		{Width: 5, Cube: true, Win: 3, Rules: board3d.Rules{Gravity: true, MostLines: true}},
	}
	longName := strings.Repeat("&", remote.MaxNameLength)
	for _, spec := range largest {
		view := viewOf(t, spec, "")
		view.Record.People.X.Name = longName
		view.Record.People.O.Name = longName
		view.Away = true
		for board := view.Record.Board(); !board.Over(); board = view.Record.Board() {
			for _, language := range lang.All() {
				if board.Played()%20 != 0 {
					break
				}
				if size := len(drawIn(t, language, view)); size >= 40_000 {
					t.Fatalf("%+v after %d moves, in %v: %d bytes", spec, board.Played(), language.Tag, size)
				}
			}
			legal := board.Legal()
			view.Snapshot = match.SnapshotOf(view.Record.After(legal[random.IntN(len(legal))]))
		}
	}
}
