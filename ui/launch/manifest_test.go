package launch

import (
	"encoding/xml"
	"image"
	"image/png"
	"os"
	"regexp"
	"testing"

	"github.com/BurntSushi/toml"
)

// Android and iOS packages cannot be built on every machine, so these tests check their packagers' rules instead.

// androidFolder holds what only Android's packager needs. A test in tools/makeassets keeps its icons up to date.
const androidFolder = "ui/internal/theme/assets/android/"

// appManifest is the part of FyneApp.toml that the tests check.
type appManifest struct {
	Details      struct{ Name, ID, Version, Icon string }
	AdaptiveIcon struct{ Foreground, Background string }
	Splash       struct{ Icon string }
}

// readAppManifest also changes to the project's root, to which the manifest's paths are relative.
func readAppManifest(t *testing.T) appManifest {
	t.Helper()
	t.Chdir(projectRoot)
	var app appManifest
	if _, err := toml.DecodeFile("FyneApp.toml", &app); err != nil {
		t.Fatal(err)
	}
	return app
}

func TestTheManifestSuitsEveryPackager(t *testing.T) {
	details := readAppManifest(t).Details
	// Android allows no hyphen and no part that begins with a digit; iOS allows no underscore.
	if !regexp.MustCompile(`^[a-z][a-z0-9]*(\.[a-z][a-z0-9]*)+$`).MatchString(details.ID) {
		t.Errorf("the ID %q will not do for phones", details.ID)
	}
	if !regexp.MustCompile(`^\d+\.\d+\.\d+$`).MatchString(details.Version) {
		t.Errorf("the version %q is not x.y.z", details.Version)
	}
	file, err := os.Open(details.Icon)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	icon, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	rgba, ok := icon.(*image.RGBA)
	if !ok || !rgba.Opaque() || icon.Bounds().Size() != image.Pt(1024, 1024) {
		t.Errorf("the icon must be an opaque PNG of 1024 by 1024, not a %T of %v", icon, icon.Bounds())
	}
}

func TestAndroidsManifestMatchesTheApp(t *testing.T) {
	details := readAppManifest(t).Details
	text, err := os.ReadFile(androidFolder + "AndroidManifest.xml")
	if err != nil {
		t.Fatal(err)
	}
	var android struct {
		Package     string `xml:"package,attr"`
		Application struct {
			Label          string `xml:"label,attr"`
			PredictiveBack string `xml:"enableOnBackInvokedCallback,attr"`
		} `xml:"application"`
	}
	if err := xml.Unmarshal(text, &android); err != nil {
		t.Fatal(err)
	}
	if android.Package != details.ID {
		t.Errorf("Android's package is %q, but the app's ID is %q", android.Package, details.ID)
	}
	if android.Application.Label != details.Name {
		t.Errorf("Android's label is %q, but the app's name is %q", android.Application.Label, details.Name)
	}
	if android.Application.PredictiveBack != "false" {
		t.Error("enableOnBackInvokedCallback must be false, or Back never reaches Fyne")
	}
}

func TestAndroidsIconsAreTheGeneratedOnes(t *testing.T) {
	app := readAppManifest(t)
	check := func(key, path, name string) {
		if path != androidFolder+name {
			t.Errorf("%s is %q, not %q", key, path, androidFolder+name)
		}
	}
	check("AdaptiveIcon.Foreground", app.AdaptiveIcon.Foreground, "foreground.png")
	check("AdaptiveIcon.Background", app.AdaptiveIcon.Background, "background.png")
	check("Splash.Icon", app.Splash.Icon, "foreground.png")
}
