package variation

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
)

const shortGame = "board: 3x3\nmoves: 1 2 5\n"

func parsed(t *testing.T, text string) Tree {
	t.Helper()
	tree, err := Parse(text)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return tree
}

func played(t *testing.T, tree Tree, squares ...int) Tree {
	t.Helper()
	for _, number := range squares {
		var err error
		tree, err = tree.Play(board3d.Cell(number - 1))
		if err != nil {
			t.Fatal(err)
		}
	}
	return tree
}

func expectEnding(t *testing.T, tree Tree, want string) {
	t.Helper()
	if !strings.HasSuffix(tree.String(), want+"\n") {
		t.Errorf("got\n%swant it to end in\n%s", tree, want)
	}
}

func TestAnotherMoveMakesAVariationAndAKnownOneFollowsItsLine(t *testing.T) {
	first := played(t, parsed(t, shortGame).GoTo(2), 9, 5)
	second := played(t, first.GoTo(3), 4)
	expectEnding(t, second, "moves: 1 2 5\nvariations: 0.2.9-5 1.3.4\nanalysis: 2.4")
	expectEnding(t, played(t, second.GoTo(3), 5, 7), "variations: 0.2.9-5-7 1.3.4\nanalysis: 1.5")
	expectEnding(t, played(t, second.GoTo(2), 5), "variations: 0.2.9-5 1.3.4\nanalysis: 0.3")
	expectEnding(t, second.BackToGame(), "1.3.4\nanalysis: 0.2")
	expectEnding(t, first, "variations: 0.2.9-5\nanalysis: 1.4")
}

func TestDeletingAVariationLeavesThoseThatGrewFromIt(t *testing.T) {
	tree := parsed(t, shortGame+"variations: 0.2.9-5 1.3.4\nanalysis: 2.4")
	expectEnding(t, tree.Delete(1), "variations: 0.2.9-4\nanalysis: 1.4")
	expectEnding(t, tree.Delete(2), "variations: 0.2.9-5\nanalysis: 1.3")
	expectEnding(t, tree.Delete(2).Delete(1), "moves: 1 2 5\nanalysis: 0.2")
}

func TestVariationsStayWhenTheGameGoesOn(t *testing.T) {
	tree := parsed(t, shortGame+"variations: 0.2.9-5 0.3.9 0.3.3")
	later := parsed(t, "board: 3x3\nmoves: 1 2 5 9 4").Position()
	expectEnding(t, tree.WithGame(later), "moves: 1 2 5 9 4\nvariations: 0.2.9-5 0.3.3\nanalysis: 0.5")
}

func TestAFullTreeRefusesOnlyNewVariations(t *testing.T) {
	tree := parsed(t, "board: 15x15\nmoves:")
	for square := 1; square <= Most; square++ {
		tree = played(t, tree.GoTo(0), square)
	}
	if _, err := tree.GoTo(0).Play(Most); !errors.Is(err, ErrFull) {
		t.Errorf("one more gave %v", err)
	}
	expectEnding(t, parsed(t, played(t, tree, 100).String()), "0.0.30-100\nanalysis: 30.2")
}

func TestWhateverIsDoneToATreeItsTextReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, shape := range []*board3d.Shape{board3d.Flat(), board3d.DropFour()} {
		tree := New(game.Record{Setup: game.Setup{Shape: shape, First: board3d.O}})
		for range 300 {
			switch choice := random.IntN(20); {
			case choice == 0 && tree.Variations() > 0:
				tree = tree.Delete(1 + random.IntN(tree.Variations()))
			case choice == 1:
				tree = tree.WithGame(tree.Position())
			case choice < 5:
				tree = tree.Follow(random.IntN(tree.Variations() + 1)).GoTo(random.IntN(6))
			default:
				tree, _ = tree.Play(board3d.Cell(random.IntN(shape.Cells()))) // a refused move changes nothing
			}
			if again := parsed(t, tree.String()); again.String() != tree.String() {
				t.Fatalf("wrote\n%sand read\n%s", tree, again)
			}
		}
	}
}

var faults = map[string]string{
	"variations: 9-5":                            "variation-form",
	"variations: 1.0.5":                          "variation-place",
	"variations: 0.4.9":                          "variation-place",
	"variations: 0.2.9 0.2.1":                    "in-variation(Number=2): at-move(Move=3): taken",
	"variations: 0.2.99":                         "off-board",
	"variations: 0.1.2":                          "variation-twice",
	"variations: 0.1.9 1.2.3":                    "variation-twice",
	"analysis: 0.99999999999999999999":           "variation-place",
	"analysis: 1.0":                              "at-line(Line=3): variation-place",
	"analysis: 0.1\nanalysis: 0.2":               "twice",
	"variations:" + strings.Repeat(" 0", Most+1): "variations-many",
	strings.Repeat(" ", LongestText):             "analysis-long",
}

func TestAFaultNamesItsCause(t *testing.T) {
	for ending, want := range faults {
		if _, err := Parse(shortGame + ending); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gave %v, want %s", ending, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(shortGame + "set-up-moves: 2\nvariations: 0.2.9-5 1.3.4 0.0.7\nanalysis: 2.4")
	f.Add("board: 3x3\nmoves:\nvariations: 0.0.1-2-3-5-8-7-4-6-9\nanalysis: 1.8")
	for ending := range faults {
		if len(ending) < 100 {
			f.Add(shortGame + ending)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		tree, err := Parse(text)
		if err != nil {
			return
		}
		for line := range tree.Variations() + 1 {
			tree.Record(line).Board() // panics at an illegal move
		}
		if again := parsed(t, tree.String()); again.String() != tree.String() {
			t.Errorf("wrote\n%sand read\n%s", tree, again)
		}
	})
}
