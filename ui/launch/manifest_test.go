package launch

import (
	"bytes"
	"encoding/xml"
	"image"
	_ "image/png"
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/BurntSushi/toml"

	"tictactoe3d/ui/internal/tools/launcher"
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

func TestAndroidsManifestAndIconsMatchTheApp(t *testing.T) {
	t.Chdir(projectRoot)
	var app struct {
		Details      struct{ Name, ID string }
		AdaptiveIcon struct{ Foreground, Background string }
		Splash       struct{ Icon string }
	}
	var android struct {
		Package     string `xml:"package,attr"`
		Application struct {
			Label          string `xml:"label,attr"`
			PredictiveBack string `xml:"enableOnBackInvokedCallback,attr"`
		} `xml:"application"`
	}
	_, err := toml.DecodeFile("FyneApp.toml", &app)
	text, _ := os.ReadFile("ui/internal/tools/launcher/AndroidManifest.xml")
	if err != nil || xml.Unmarshal(text, &android) != nil {
		t.Fatal("cannot read the manifests", err)
	}
	if android.Package != app.Details.ID || android.Application.Label != app.Details.Name || android.Application.PredictiveBack != "false" {
		t.Errorf("Android's manifest says %+v of %+v", android, app.Details)
	}
	for path, share := range map[string]float64{app.AdaptiveIcon.Foreground: launcher.Adaptive, app.Splash.Icon: launcher.Adaptive, app.AdaptiveIcon.Background: 0} {
		stored, _ := os.ReadFile(path)
		fresh, _ := launcher.Icon(1024, share)
		if !alike(stored, fresh) {
			t.Errorf(`%q is not the icon's: run "go generate ./ui/internal/tools/launcher"`, path)
		}
	}
}

// alike allows for the rounding of another processor.
func alike(file, other []byte) bool {
	a, _, _ := image.Decode(bytes.NewReader(file))
	b, _, _ := image.Decode(bytes.NewReader(other))
	return a != nil && b != nil && slices.EqualFunc(a.(*image.RGBA).Pix, b.(*image.RGBA).Pix, func(x, y uint8) bool { return max(x, y)-min(x, y) < 2 })
}
