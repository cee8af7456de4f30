package launch

import (
	"image"
	_ "image/png"
	"os"
	"regexp"
	"testing"

	"github.com/BurntSushi/toml"
)

// Android and iOS packages cannot be built everywhere, so their rules are held here.
func TestTheManifestSuitsEveryPackager(t *testing.T) {
	t.Chdir(projectRoot)
	var file struct {
		Details struct{ Icon, ID, Version string }
	}
	if _, err := toml.DecodeFile("FyneApp.toml", &file); err != nil {
		t.Fatal(err)
	}
	details := file.Details
	// Android takes no hyphen and no part that begins with a digit; iOS takes no underscore.
	if !regexp.MustCompile(`^[a-z][a-z0-9]*(\.[a-z][a-z0-9]*)+$`).MatchString(details.ID) {
		t.Errorf("the ID %q will not do for phones", details.ID)
	}
	if !regexp.MustCompile(`^\d+\.\d+\.\d+$`).MatchString(details.Version) {
		t.Errorf("the version %q is not x.y.z", details.Version)
	}
	source, err := os.Open(details.Icon)
	if err != nil {
		t.Fatal(err)
	}
	defer source.Close()
	icon, _, err := image.Decode(source)
	if err != nil {
		t.Fatal(err)
	}
	if rgba, ok := icon.(*image.RGBA); !ok || !rgba.Opaque() || icon.Bounds().Size() != image.Pt(1024, 1024) {
		t.Errorf("the icon must be an opaque PNG of 1024 by 1024, not a %T of %v", icon, icon.Bounds())
	}
}
