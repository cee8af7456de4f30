package launch

import (
	"encoding/xml"
	"image"
	"image/png"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
)

// Android and iOS packages cannot be built on every machine, so these tests check their packagers' rules instead.

// androidFolder holds what only Android's packager needs. A test in tools/makeassets keeps its icons up to date.
const androidFolder = "ui/internal/theme/assets/android/"

const iosSettings = "ui/internal/theme/assets/ios.xcconfig"

// appManifest is the part of FyneApp.toml that the tests check.
type appManifest struct {
	Details      struct{ Name, ID, Version, Icon string }
	AdaptiveIcon struct{ Foreground, Background string }
	Splash       struct{ Icon string }
	LinuxAndBSD  struct{ ExecParams string }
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

func readText(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestTheManifestSuitsEveryPackager(t *testing.T) {
	details := readAppManifest(t).Details
	// Given a digit first, the packager makes -D-Tic-Tac-Toe.app, which codesign takes for a flag.
	if !regexp.MustCompile(`^[A-Za-z]`).MatchString(details.Name) {
		t.Errorf("the name %q does not begin with a letter", details.Name)
	}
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

func TestTheLinuxMenuEntryKeepsTheProgramApartFromItsFile(t *testing.T) {
	params := readAppManifest(t).LinuxAndBSD.ExecParams
	if !strings.HasPrefix(params, " ") {
		t.Errorf("the menu would run %q", "tictactoe3d"+params)
	}
}

func TestSavedDataStaysUnderTheReleasedID(t *testing.T) {
	t.Chdir(projectRoot)
	id := metadataOf(readText(t, "FyneApp.toml")).ID
	if id != "org.tictactoe3d.app" {
		t.Errorf("the ID is %q, under which no release has saved anything", id)
	}
}

func TestPackagesShowTheWindowsName(t *testing.T) {
	t.Chdir(projectRoot)
	name := metadataOf(readText(t, "FyneApp.toml")).Name
	for path, want := range map[string]string{
		".scripts/package": `-name "` + name + `"`,
		iosSettings:        "\nINFOPLIST_KEY_CFBundleDisplayName = " + name + "\n",
	} {
		if !strings.Contains(readText(t, path), want) {
			t.Errorf("%s lacks %q", path, want)
		}
	}
}

func TestAnIPhoneIsToldWhyTheGameUsesTheLocalNetwork(t *testing.T) {
	t.Chdir(projectRoot)
	if !strings.Contains(readText(t, iosSettings), "\nINFOPLIST_KEY_NSLocalNetworkUsageDescription = ") {
		t.Errorf("%s gives no reason, which Join needs", iosSettings)
	}
}

func TestAndroidsManifestMatchesTheApp(t *testing.T) {
	details := readAppManifest(t).Details
	text := readText(t, "ui/internal/theme/assets/android/AndroidManifest.xml")
	var android struct {
		Package     string `xml:"package,attr"`
		Application struct {
			Label          string `xml:"label,attr"`
			PredictiveBack string `xml:"enableOnBackInvokedCallback,attr"`
			Debuggable     bool   `xml:"debuggable,attr"`
		} `xml:"application"`
		Permissions []struct {
			Name string `xml:"name,attr"`
		} `xml:"uses-permission"`
	}
	if err := xml.Unmarshal([]byte(text), &android); err != nil {
		t.Fatal(err)
	}
	if android.Package != details.ID {
		t.Errorf("Android's package is %q, but the app's ID is %q", android.Package, details.ID)
	}
	if android.Application.Label != shownName {
		t.Errorf("Android's label is %q, but the app's name is %q", android.Application.Label, shownName)
	}
	if android.Application.PredictiveBack != "false" {
		t.Error("enableOnBackInvokedCallback must be false, or Back never reaches Fyne")
	}
	if android.Application.Debuggable {
		t.Error("the app is debuggable")
	}
	if len(android.Permissions) != 1 || android.Permissions[0].Name != "android.permission.INTERNET" {
		t.Errorf("the app asks for %v, but needs only the network", android.Permissions)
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
