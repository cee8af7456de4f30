package main

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func TestAFaultIsFoundOnlyWhereItIsCompiled(t *testing.T) {
	folder := t.TempDir()
	err := os.CopyFS(folder, fstest.MapFS{
		"go.mod":         {Data: []byte("module sample\ngo 1.26\n")},
		"main.go":        {Data: []byte("package main\nfunc main() {}\n")},
		"native_ios.go":  {Data: []byte("package main\n// #include <UIKit/UIKit.h>\nimport \"C\"\nfunc _() { C.anything() }\n")},
		"sound_ios.go":   {Data: []byte("//go:build sound\npackage main\nfunc _() { misspelt() }\n")},
		"big_android.go": {Data: []byte("package main\nconst _ int = 1 << 40\n")},
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ target, tags, fault string }{
		{"ios/arm64", "", ""}, {"ios/arm64", "sound", "misspelt"}, {"android/arm64", "sound", ""}, {"android/arm", "", "overflows"},
	} {
		if err := newChecker().check(folder, c.target, c.tags); (err == nil) != (c.fault == "") || (err != nil && !strings.Contains(err.Error(), c.fault)) {
			t.Errorf("%s with %q: %v", c.target, c.tags, err)
		}
	}
}
