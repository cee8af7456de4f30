package main

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func TestAFaultIsFoundOnlyWhereItIsCompiled(t *testing.T) {
	const usesC = "package main\n// #include <UIKit/UIKit.h>\nimport \"C\"\nfunc _() { C.anything() }\n"
	folder := t.TempDir()
	err := os.CopyFS(folder, fstest.MapFS{
		"go.mod":         {Data: []byte("module sample\ngo 1.26\n")},
		"main.go":        {Data: []byte("package main\nfunc main() {}\n")},
		"native_ios.go":  {Data: []byte(usesC)},
		"sound_ios.go":   {Data: []byte("//go:build sound\npackage main\nfunc _() { misspelt() }\n")},
		"big_android.go": {Data: []byte("package main\nconst _ int = 1 << 40\n")},
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ target, tags, fault string }{
		{target: "ios/arm64"},
		{target: "ios/arm64", tags: "sound", fault: "misspelt"},
		{target: "android/arm64", tags: "sound"},
		{target: "android/arm", fault: "overflows"},
	} {
		err := newChecker().check(folder, c.target, c.tags)
		if c.fault == "" && err != nil {
			t.Errorf("%s with %q: %v", c.target, c.tags, err)
		}
		if c.fault != "" && (err == nil || !strings.Contains(err.Error(), c.fault)) {
			t.Errorf("%s with %q: got %v, want an error about %q", c.target, c.tags, err, c.fault)
		}
	}
}
