package store

import (
	"bytes"
	"strings"
	"testing"

	"tictactoe3d/game/storage"
	"tictactoe3d/game/variation"
)

func treeWith(t *testing.T, variations string) variation.Tree {
	t.Helper()
	tree, err := variation.Parse("board: 3x3\nmoves: 5\nvariations: " + variations)
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

// expectAnalyses checks the variations of each analysis, the latest first.
func expectAnalyses(t *testing.T, s *Store, want string) {
	t.Helper()
	var got []string
	for _, analysis := range s.Analyses() {
		_, variations, _ := strings.Cut(analysis.Tree.String(), "variations: ")
		variations, _, _ = strings.Cut(variations, "\n")
		got = append(got, variations)
	}
	expectText(t, strings.Join(got, "|"), want)
}

func TestANewAnalysisReplacesOnlyOneWithNoWorkInIt(t *testing.T) {
	disk := &storage.Memory{}
	s := open(disk)
	first := s.KeepAnalysis(Analysis{ID: "A", Tree: treeWith(t, "0.1.1")})
	first.Tree = treeWith(t, "0.1.1-2")
	s.KeepAnalysis(first)
	s.KeepAnalysis(Analysis{ID: "B", Tree: treeWith(t, "")})
	expectAnalyses(t, s, "|0.1.1-2")
	s.KeepAnalysis(Analysis{ID: "C", Tree: treeWith(t, "0.1.3")})
	s.Flush()
	expectAnalyses(t, open(disk), "0.1.3|0.1.1-2")
}

func TestTwoCopiesThatChangeOneAnalysisLoseNothing(t *testing.T) {
	disk := &storage.Memory{}
	one := open(disk)
	mine := one.KeepAnalysis(Analysis{ID: "A", Tree: treeWith(t, "0.1.1")})
	one.Flush()
	other := open(disk)
	theirs := other.Analyses()[0]
	theirs.Tree = treeWith(t, "0.1.1 0.1.2")
	other.KeepAnalysis(theirs)
	other.Flush()
	mine.Tree = treeWith(t, "0.1.1 0.1.3")
	one.KeepAnalysis(mine)
	one.Flush()
	expectAnalyses(t, open(disk), "0.1.1 0.1.3|0.1.1 0.1.2")
}

func TestABackupCarriesAnalysesAndReplacesNone(t *testing.T) {
	from, to := open(&storage.Memory{}), open(&storage.Memory{})
	from.KeepAnalysis(Analysis{ID: "A", Tree: treeWith(t, "0.1.1")})
	from.KeepAnalysis(Analysis{ID: "B", Tree: treeWith(t, "0.1.2")})
	to.KeepAnalysis(Analysis{ID: "A", Tree: treeWith(t, "0.1.3")})
	backup, err := ReadBackup(bytes.NewReader(from.Export()))
	if err != nil {
		t.Fatal(err)
	}
	to.Import(backup)
	to.Import(backup)
	expectAnalyses(t, to, "0.1.3|0.1.2|0.1.1")
}
