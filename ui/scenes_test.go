package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/player"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/uitest"
)

const (
	cubeGame    = scored + "board: 3x3x3\no: cpu hard\nmoves: 14 2 1 27 7 4"
	practice    = "board: 3x3x3\no: cpu hard\nmoves: 14 1 2 26"
	missedBlock = "board: 3x3x3\no: cpu hard\nmoves: 1 5 2 3 7 4 27 6"
	qubicTrap   = "board: 4x4x4\no: cpu hard\nmoves: 1 22 64 23 2 38 5 54 6 39 24 21 55 7"
	dropFour    = "board: 4x4x4\ngravity: yes\nmoves: "
	fourInARow  = "board: 7x6\ngravity: yes\nmoves: "
	lostUpright = "board: 7x6\ngravity: yes\no: cpu hard\nmoves: 36 39 29 40 37 41 30 42"
)

// scene is a screen or dialog, and the way to it from a saved game.
type scene struct {
	name, saved string
	steps       string // menu items after ">", and otherwise buttons
}

var scenes = slices.Concat(generalScenes, analysisScenes, coachingScenes)

var generalScenes = []scene{
	{"first-start", "", ""},
	{"first-game", "", "Play"},
	{"new-game-two", cubeGame, "New|2 players|More boards|Gomoku"},
	{"more-boards", cubeGame, "New|More boards"},
	{"new-game-custom", cubeGame, "New|More boards|Custom|Flat|Gravity|Choose"},
	{"who-starts", cubeGame, "New|Change"},
	{"custom-board", cubeGame, "New|More boards|Custom|Increase the size|Increase the size|Increase the size"},
	{"custom-flat", cubeGame, "New|More boards|Gomoku|More boards|Custom|Decrease the height|Decrease the height"},
	{"custom-upright", cubeGame, "New|More boards|Four in a row|More boards|Custom|Increase the width"},
	{"play", cubeGame, ""},
	{"win", cubeGame, "bottom level, row 1, column 3"},
	{"level-up", strings.Replace(cubeGame, "hard", "champion", 1), "twice before|bottom level, row 1, column 3"},
	{"win-with-moves", cubeGame + " 21", "Moves"},
	{"level-down", scored + "board: 3x3x3\no: cpu impossible\nmoves: 1 14 2 3 4 25", "twice before"},
	{"hint", practice, "Hint"},
	{"values", practice, ">Move values|>Threats"},
	{"show-me", practice, "Hint|Show me|Next"},
	{"flat", twoPlayers + "5 1 9 3", ""},
	{"draw", twoPlayers + "1 2 3 5 4 6 8 7 9", ""},
	{"qubic", scored + "board: 4x4x4\no: cpu impossible\nmoves: 1 43 16 52 23 4 13 49", ""},
	{"largest-cube", "board: 5x5x5\nmoves: 63 1 32 125", ""},
	{"gomoku", scored + "board: 15x15\nx: cpu expert\nmoves: 113 114 129 97 128 98 127 130 126 112 125", ""},
	{"loss", missedBlock, ""},
	{"drop-four", dropFour + "49 50 33 54 17 1 55 39 38", ""},
	{"four-in-a-row", fourInARow + "39 40 32 38 33 25 31 37 26", ">Threats|Hint"},
	{"upright-values", fourInARow + "38 31 39 32", ">Move values"},
	{"upright-loss", lostUpright, ""},
	{"home-upright", lostUpright, "Home"},
	{"upright-wide", "board: 20x3\ngravity: yes\nmoves: 50 30 51", ""},
	{"upright-tall", "board: 3x20\ngravity: yes\nmoves: 59 56 58", ""},
	{"wood-wide", "board: 20x3\nmoves: 30 31 1", ""},
	{"wood-tall", "board: 3x20\nmoves: 29 32 60", ""},
	{"rectangle", "board: 4x3\nmoves: 6 7 12", ""},
	{"most-lines", "board: 3x3x3\ngoal: most lines\no: cpu hard\nmoves: 14 1 5 2 23 3 11 10 17 19", ""},
	{"more", cubeGame, "More"},
	{"ask-first", cubeGame, "Hint"},
	{"resign", cubeGame, ">Resign…"},
	{"names", twoPlayers, "O: "},
	{"own-name", cubeGame, "X: "},
	{"home", cubeGame, "Home"},
	{"next-pair", twoPlayers + "1 4 2 5 3", "O: "},
	{"home-pair", twoPlayers + "1 4 2 5 9 6", "Home"},
	{"home-resigned", dropFour + "49\nresigned: x", "Home"},
	{"players", cubeGame, "Home|Player: "},
	{"add-player", cubeGame, "New|Player: |Add a player"},
	{"name-missing", cubeGame, ">Players…|Add a player|Save"},
	{"edit-player", cubeGame, ">Players…|Edit: Grandma"},
	{"delete-player", cubeGame, ">Players…|Edit: Grandma|Delete this player"},
	{"choose-side", cubeGame, "New|2 players|O: "},
	{"puzzles", cubeGame, ">Puzzles"},
	{"puzzle", cubeGame, "Home|Daily puzzle"},
	{"my-games", cubeGame, ">My games"},
	{"delete", cubeGame, ">My games|Delete"},
	{"finished", cubeGame, ">My games|Finished"},
	{"delete-finished", cubeGame, ">My games|Finished|Delete"},
	{"filter", cubeGame, ">My games|Finished|Board: "},
	{"none-match", cubeGame, ">My games|Finished|Player: |Grandma|Board: |Gomoku|Result: |Drawn"},
	{"second-page", cubeGame, "many games|>My games|Finished|Older"},
	{"export", cubeGame, ">My games|Export"},
	{"exported", cubeGame, "tell backup.exported"},
	{"imported", cubeGame, "tell backup.imported"},
	{"not-imported", cubeGame, "tell backup.not-imported"},
	{"may-clear", cubeGame, "browser may clear"},
	{"reset-scores", cubeGame, ">Progress|Reset"},
	{"progress", cubeGame, "a long climb|>Progress"},
	{"progress-new", twoPlayers, ">Progress|Board: |Drop four"},
	{"progress-custom", "board: 4x3\nmoves: 6", ">Progress"},
	{"progress-boards", cubeGame, ">Progress|Board: "},
	{"progress-level", cubeGame, ">Progress|Impossible"},
	{"extras", cubeGame, "Home|Extras"},
	{"die", cubeGame, "Home|Extras|Die game|Throw"},
	{"guess", cubeGame, "Home|Extras|Guess game|4|0|2|1|3|Guess|7|7"},
	{"help", cubeGame, ">Help"},
	{"help-rules", "board: 3x3x3\ngravity: yes\ngoal: most lines\nmoves: 23", ">Help"},
	{"help-upright", fourInARow + "39", ">Help"},
	{"about", cubeGame, ">About"},
	{"licences", cubeGame, ">About|Licences"},
	{"save-as", cubeGame, ">Save As…"},
	{"settings", cubeGame, "Home|Settings"},
	{"language", cubeGame, ">Language…"},
	{"two-devices", cubeGame, "New|2 players|Two devices"},
	{"invite", cubeGame, "New|2 players|Two devices|Play"},
	{"join", cubeGame, "New|2 players|Two devices|Join a friend"},
	{"main-menu", cubeGame, "F10"},
	{"view-menu", cubeGame, "F10|View"},
	{"menu", cubeGame, "Escape"},
	{"moves", cubeGame, "Moves"},
	{"damaged", damagedLibrary, ""},
	{"not-saved", newerLibrary, "Cancel"},
}

// visit opens a scene, for a player who has been here before, and calls see in each theme.
func (s scene) visit(t *testing.T, size fyne.Size, themes []theme.Name, see func(*harness, theme.Name)) {
	s.visitIn(t, "en", size, themes, see)
}

// A route is where a scene's steps were found in English: each is the number of
// a part or a menu item. It leads to the same scene in any language.
type route struct {
	scene string
	size  fyne.Size
}

var routes = map[route][]int{}

func (s scene) visitIn(
	t *testing.T, language string, size fyne.Size, themes []theme.Name, see func(*harness, theme.Name),
) {
	key, english := route{s.name, size}, language == "en"
	if _, known := routes[key]; !known && !english {
		s.visit(t, size, nil, nil)
	}
	var taken []int
	find := func(inEnglish func() int) int {
		if english {
			taken = append(taken, inEnglish())
		} else {
			taken = routes[key][:len(taken)+1]
		}
		return taken[len(taken)-1]
	}
	uitest.Run(t, func(t *testing.T) {
		env := environment{storage: storageWith(s.saved), language: language, knowledge: knowledgeOf(s.saved)}
		h := launchWith(t, env, size, nil)
		press := func(label string) {
			h.Pass(500 * time.Millisecond)
			h.TapPart(h.Parts()[find(func() int {
				button := h.Find(label).CanvasObject
				return slices.IndexFunc(h.Parts(), func(p uitest.Part) bool { return p.CanvasObject == button })
			})])
		}
		h.addHistory()
		for step := range strings.SplitSeq(s.steps, "|") {
			switch item, inMenu := strings.CutPrefix(step, ">"); {
			case inMenu:
				h.items()[find(func() int { return slices.Index(h.items(), h.item(item)) })].Action()
				h.Settle()
			case strings.HasPrefix(step, "tell "): // a notice that only a file could bring about
				h.nav.Tell(lang.Text(strings.TrimPrefix(step, "tell ")), lang.Text("backup.unchanged"))
			case step == "many games":
				for range 20 {
					plant(h.store, recordOf(h.store, twoPlayers+"1 4 2 5 3"))
				}
			case step == "a long climb":
				h.climb()
			case step == "browser may clear":
				h.warnOfClearing()
			case step == "twice before":
				h.endedTwiceBefore()
			case step == "Escape" || step == "End" || step == "F10":
				h.Key(fyne.KeyName(step))
			case step == "Moves": // they are under More where they have no place of their own
				if !strings.Contains(h.Text(), lang.Text("view.moves")+"\n") {
					press("More")
					press(step)
				}
			case step != "":
				press(step)
			}
		}
		if h.Settle(); english {
			routes[key] = taken
		}
		for _, name := range themes {
			theme.Use(name)
			h.menu.Main.Refresh()
			for _, layer := range append(h.Canvas().Overlays().List(), h.Content()) {
				layer.Refresh()
			}
			see(h, name)
		}
	})
}

// addHistory gives the device two named players, and some finished and unfinished games.
func (h *harness) addHistory() {
	h.store.RenamePlayer(h.store.Player().ID, "Zoë", 0)
	pair := game.People{X: h.store.Player().Person(), O: h.store.AddPlayer("Grandma Josephine", 1).Person()}
	h.match.SetPeople(pair)
	h.store.ChangeSettings(func(s *store.Settings) { s.Pair = pair })
	for _, text := range []string{
		cubeGame + " 21",
		twoPlayers + "1 4 2 5 3",
		"board: 15x15\no: cpu easy\nmoves: 113 114 129 97 128",
		againstCPU + "5 1 9",
	} {
		record := recordOf(h.store, text)
		if record.Setup.TwoPeople() {
			record.People = pair
		}
		plant(h.store, record)
	}
	h.Settle()
}

// climb scores many games on 3×3×3 against ever stronger levels, of which the player wins two in three.
func (h *harness) climb() {
	for i := range 36 {
		loser := []string{"o", "x", "o"}[i%3]
		first := []string{"x", "o"}[i%2]
		const form = "board: 3x3x3\no: cpu %v\nfirst: %s\nmoves: 1 2\nresigned: %s"
		text := fmt.Sprintf(form, player.Level(i/9), first, loser)
		plant(h.store, recordOf(h.store, scored+text))
	}
}

// endedTwiceBefore scores two games that end as the present one has, or will at X's next move.
func (h *harness) endedTwiceBefore() {
	now := h.match.Snapshot()
	record := now.Record
	if !now.Over {
		record = record.After(now.Board.Threats(now.Board.Turn())[0])
	}
	for range 2 {
		record.ID = game.NewID()
		plant(h.store, record)
	}
	h.Settle()
}
