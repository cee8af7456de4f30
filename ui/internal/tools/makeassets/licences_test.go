package main

import (
	"os"
	"strings"
	"testing"
)

func TestTheStoredLicencesHaveNotoSansCopyright(t *testing.T) {
	stored, err := os.ReadFile("../../theme/assets/licences.txt")
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(string(stored), "\nNoto Sans: Copyright ") {
		t.Error(`the notice is missing: run "go generate ./ui/internal/theme/assets"`)
	}
}
