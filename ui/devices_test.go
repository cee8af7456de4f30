package ui

import (
	"context"
	"fmt"
	"image/color"
	"net"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/cryptotest"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"
	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"

	"tictactoe3d/game/storage"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/remote/remotetest"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/uitest"
)

// device is the whole window, on a network in memory.
type device struct {
	*harness
	lan *remotetest.Network
}

func newDevice(t testing.TB, lan *remotetest.Network, storage storage.Storage, size fyne.Size) *device {
	h := launchWith(t, environment{storage: storage, network: onNetwork(lan)}, size, nil)
	h.Settle()
	return &device{h, lan}
}

// quit returns what starts the device again.
func (d *device) quit() (again func()) {
	d.closing()
	d.finish()
	synctest.Wait()
	return func() { *d = *newDevice(d.T, d.lan, d.storage, d.Canvas().Size()) }
}

// invite hosts a game of 3×3, and returns the link that is shown.
func (d *device) invite() string {
	d.choose("New Game")
	d.Press("2 players", "Two devices", "2D", "Play")
	return d.link()
}

func (d *device) link() string { return regexp.MustCompile(`http\S+`).FindString(d.Text()) }

func (d *device) join(link string) {
	d.choose("New Game")
	fyne.CurrentApp().Clipboard().SetContent(link)
	d.Press("2 players", "Two devices", "Join a friend", "Paste", "Join")
}

// name gives the device's one player a name, in the middle of a game.
func (d *device) name(name string) {
	d.choose("Players…")
	d.Press("Edit: ")
	d.enterName(name)
	d.Press("Close")
}

// sees lets a broken stream mend, and then expects the texts.
func (d *device) sees(texts ...string) {
	d.T.Helper()
	d.Pass(3 * time.Second)
	d.Expect(texts...)
}

// twoDevicesPlaying runs a test on a host, who has a game against the CPU under way, and a guest who has joined.
func twoDevicesPlaying(t *testing.T, test func(host, guest *device)) {
	uitest.Run(t, func(t *testing.T) {
		lan := &remotetest.Network{}
		host := newDevice(t, lan, storageWith(againstCPU+"5 1"), uitest.Desktop)
		guest := newDevice(t, lan, storageWith(twoPlayers), uitest.Phone)
		guest.join(host.invite())
		host.sees("Your move", "no away")
		test(host, guest)
	})
}

func alternate(first, second *device, squares ...int) {
	for _, number := range squares {
		first.mark(number)
		first, second = second, first
	}
	first.Settle()
}

func TestAppAgainstAppThroughARestartOfEach(t *testing.T) {
	twoDevicesPlaying(t, func(host, guest *device) {
		host.name("Zoë")
		guest.name("Al")
		guest.mark(5)
		guest.Expect("Wait for Zoë")
		alternate(host, guest, 1, 4, 2)

		again := host.quit()
		guest.sees("No connection")
		guest.mark(5)
		guest.Expect("No answer yet")
		again()
		guest.sees("Your move", "no No connection")
		again = guest.quit()
		host.sees("Al is away")
		again()
		host.sees("no away")

		alternate(guest, host, 5, 3)
		host.Expect("You win!", "X: Zoë, 1 win")
		guest.Expect("Zoë wins", "X: Zoë, 1 win")
		for d, want := range map[*device]sound.Effect{host: sound.Win, guest: sound.Loss} {
			finished := d.store.Finished(store.Filter{})
			if len(finished) != 1 || finished[0].People.O.Name != "Al" || !finished[0].Counts() {
				t.Errorf("the finished games are %+v", finished)
			}
			if d.Heard[len(d.Heard)-1] != want {
				t.Errorf("heard %v", d.Heard)
			}
		}

		host.Press("Review")
		guest.Press("Play again")
		guest.sees("Your move", "Zoë is away")
		host.nav.Pop()
		host.sees("Al to move", "You won the last game")
		guest.sees("Zoë won the last game")
		host.Press("Resign", "Resign")
		guest.sees("You win!", "Zoë resigned.")
	})
}

func TestAHostedGameComesBackAfterASuspensionAndAtANewAddress(t *testing.T) {
	uitest.Run(t, func(t *testing.T) {
		lan := &remotetest.Network{}
		host := newDevice(t, lan, storageWith(twoPlayers), uitest.Phone)
		guest := newDevice(t, lan, storageWith(twoPlayers), uitest.Phone)
		var address atomic.Value
		address.Store("192.168.1.7")
		host.devices.(*devices).network.Addresses = func() []string { return []string{address.Load().(string)} }
		host.touch = true
		guest.join(host.invite())
		host.sees("Your move")
		alternate(host, guest, 1, 4)

		host.setInFront(false)
		lan.RevokeAllPorts()
		again := guest.quit()
		host.setInFront(true)
		again()
		guest.sees("no No connection")
		alternate(host, guest, 2, 5)

		address.Store("127.0.0.1") // The Wi-Fi drops, and comes back.
		host.Pass(5 * time.Second)
		guest.sees("No connection")
		host.sees("is away", "no Invite a friend")
		address.Store("192.168.1.7")
		host.Pass(5 * time.Second)
		guest.sees("no No connection")
		host.sees("Your move", "no away")

		address.Store("192.168.1.9")
		host.Pass(5 * time.Second)
		host.sees("The link has changed", "http://192.168.1.9:40001/")
		guest.sees("No connection")
		guest.join(host.link())
		host.sees("Your move")
		host.mark(3)
		guest.sees("Player X wins")
	})
}

// slowConn holds back what is written to it while slow is true.
type slowConn struct {
	net.Conn
	slow *atomic.Bool
}

func (c slowConn) Write(data []byte) (int, error) {
	if c.slow.Load() {
		<-time.After(4 * time.Second)
	}
	return c.Conn.Write(data)
}

func TestOnASlowNetworkAMoveShowsAtOnce(t *testing.T) {
	uitest.Run(t, func(t *testing.T) {
		lan := &remotetest.Network{}
		host := newDevice(t, lan, storageWith(twoPlayers), uitest.Desktop)
		guest := newDevice(t, lan, storageWith(twoPlayers), uitest.Desktop)
		var slow atomic.Bool
		guest.devices.(*devices).network.Dial = func(ctx context.Context, kind, address string) (net.Conn, error) {
			conn, err := lan.Device().Dial(ctx, kind, address)
			return slowConn{conn, &slow}, err
		}
		guest.join(host.invite())
		host.sees("Your move")
		alternate(host, guest, 1)
		slow.Store(true)
		guest.mark(5)
		slow.Store(false)
		guest.Expect("row 2, column 2: O")
		host.Expect("no O played")
		host.Pass(4 * time.Second)
		host.Expect("O played row 2, column 2")
	})
}

func TestNoMenuGivesHelpOnAGameBetweenDevices(t *testing.T) {
	twoDevicesPlaying(t, func(host, guest *device) {
		alternate(host, guest, 1, 4)
		help := []string{"Undo", "Hint", "Move values", "Threats", "Review this game", "Copy game", "Save As…"}
		for _, d := range []*device{host, guest} {
			for _, label := range help {
				if !d.item(label).Disabled {
					t.Errorf("%s is offered", label)
				}
			}
			d.Press("More")
			d.Expect("Close this game", "no Review")
		}
	})
}

func TestTheHostListensOnlyWhileTheGameIsOpenAndLosesNeitherGame(t *testing.T) {
	twoDevicesPlaying(t, func(host, guest *device) {
		expect := func(ports int, texts ...string) {
			t.Helper()
			host.sees(texts...)
			if len(host.lan.Listening()) != ports {
				t.Fatalf("%v are open", host.lan.Listening())
			}
		}
		alternate(host, guest, 9, 8)
		host.Press("Home")
		expect(0, "Two players")
		host.Press("Continue")
		expect(2, "O played row 3, column 2")

		host.choose("My games")
		host.Press("Continue: 3×3 · Against")
		expect(0, "Impossible", "O played row 1, column 1")
		host.quit()()
		expect(0, "Impossible")

		host.choose("My games")
		host.Press("Continue: 3×3 · Two players")
		expect(2, "O played row 3, column 2", "no Hint")
		guest.sees("no No connection")

		host.Press("More", "Close this game", "Close it")
		expect(0, "Against Impossible")
		if left := host.store.AllSeries(); len(left) > 0 {
			t.Errorf("%+v is still kept", left)
		}
	})
}

func TestTheCodeOnTheScreenIsTheLink(t *testing.T) {
	// The link is random, and the decoder now and then mistakes some of a code's dots for one of its corners.
	cryptotest.SetGlobalRandom(t, 1)
	uitest.Run(t, func(t *testing.T) {
		d := newDevice(t, &remotetest.Network{}, storageWith(twoPlayers), uitest.Phone)
		d.prefs.ChangeSettings(func(s *store.Settings) { s.Theme, s.ReduceMotion = string(theme.Dark), true })
		secret := path.Base(d.invite())
		for _, address := range []string{"192.168.1.7", "10.8.0.2"} {
			d.Press("Copy link")
			want := fmt.Sprintf("http://%s:40001/%s", address, secret)
			bitmap, _ := gozxing.NewBinaryBitmapFromImage(d.Canvas().Capture())
			hints := map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_TRY_HARDER: true}
			read, err := qrcode.NewQRCodeReader().Decode(bitmap, hints)
			copied := fyne.CurrentApp().Clipboard().Content()
			if err != nil || read.GetText() != want || d.link() != want || copied != want {
				t.Errorf("read %v (%v) beside %s, and copied %s", read, err, d.link(), copied)
			}
			if open := d.lan.Listening(); len(open) != 2 || !slices.Contains(open, address+":40001") {
				t.Errorf("for %s it listens on %v", address, open)
			}
			d.Press("Other address")
		}
		d.Press("Cancel the invitation")
		if d.lan.Listening() != nil {
			t.Error("it still listens")
		}
	})
}

func TestJoinSaysWhatIsWrongWithALink(t *testing.T) {
	uitest.Run(t, func(t *testing.T) {
		lan := &remotetest.Network{}
		host := newDevice(t, lan, storageWith(twoPlayers), uitest.Desktop)
		guest := newDevice(t, lan, storageWith(twoPlayers), uitest.Phone)
		link := host.invite()
		for text, want := range map[string]string{
			"hello":                                  "not a link",
			strings.Replace(link, ":40001", ":9", 1): "cannot be reached",
			strings.Replace(link, path.Base(link), strings.Repeat("A", 26), 1): "There is no game",
		} {
			guest.join(text)
			guest.Expect(want)
			guest.Press("Cancel", "Cancel")
		}
		host.sees("Invite a friend")
	})
}

func TestTheScreensOfTwoDevicesFit(t *testing.T) {
	for _, size := range gallerySizes {
		uitest.Run(t, func(t *testing.T) {
			lan := &remotetest.Network{}
			host := newDevice(t, lan, storageWith(twoPlayers), size)
			guest := newDevice(t, lan, storageWith(twoPlayers), size)
			check := func(d *device, scene string) {
				d.Pass(3 * time.Second)
				for _, language := range append(otherLanguages(), "en") {
					d.speak(language)
					for _, fault := range d.LayoutFaults() {
						t.Errorf("%s at %v in %s: %s", scene, size, language, fault)
					}
					if language == "ru" {
						d.expectNoEnglish(scene)
					}
				}
			}
			link := host.invite()
			check(host, "the invitation")
			guest.join(link)
			guest.name("Grandma Josephine")
			alternate(host, guest, 1)
			again := guest.quit()
			check(host, "away")
			again()
			alternate(guest, host, 4, 2, 5, 9, 6)
			check(host, "the end")
			host.quit()
			check(guest, "no connection")
		})
	}
}

func TestThePageHasTheAppsColours(t *testing.T) {
	var light, dark string
	for _, name := range []string{"page.css", "frame.css", "cube.css"} {
		sheet, err := os.ReadFile("internal/remote/page/" + name)
		if err != nil {
			t.Fatal(err)
		}
		before, after, _ := strings.Cut(string(sheet), "prefers-color-scheme: dark")
		light += before
		dark += after
	}
	for theme, rules := range map[theme.Name]string{theme.Light: light, theme.Dark: dark} {
		p := theme.Palette(0)
		for name, colours := range map[string][]color.NRGBA{
			"page":   {p.Page},
			"card":   {p.Card},
			"ink":    {p.Ink},
			"accent": {p.Accent},
			"soft":   {p.Soft},
			"won":    {p.Markers.Won},
			"base":   {p.Frame.Base},
			"hole":   {p.Frame.Hole},
			"face":   {p.Levels[0].Face, p.Levels[1].Face, p.Levels[2].Face, p.Levels[3].Face, p.Levels[4].Face},
		} {
			for _, c := range colours {
				if want := fmt.Sprintf("--%s: #%02X%02X%02X", name, c.R, c.G, c.B); !strings.Contains(rules, want) {
					t.Errorf("the %s page lacks %s", theme, want)
				}
			}
		}
	}
}

func TestANameThatIsGivenOrCorrectedKeepsTheScore(t *testing.T) {
	twoDevicesPlaying(t, func(host, guest *device) {
		alternate(host, guest, 1, 4, 2, 5, 3)
		host.Press("Play again")
		guest.sees("Your move")
		alternate(guest, host, 9, 1, 4, 2, 5, 3)
		for _, name := range []string{"Bne", "Ben"} {
			guest.name(name)
			host.sees("X: You, 2 wins", "O: "+name+", 0 wins")
			guest.sees("X: Player X, 2 wins", "O: "+name+", 0 wins")
		}
		host.name("Anna")
		for _, d := range []*device{host, guest} {
			d.sees("X: Anna, 2 wins", "O: Ben, 0 wins")
		}
		for _, d := range []*device{host, guest} {
			if tallies := d.store.Tallies(store.Filter{}); len(tallies) != 1 {
				t.Errorf("the scores are %+v", tallies)
			}
		}
	})
}

func TestAGameBetweenDevicesIsInMyGamesOnBoth(t *testing.T) {
	twoDevicesPlaying(t, func(host, guest *device) {
		host.name("Anna")
		guest.name("Ben")
		alternate(host, guest, 1, 4, 2, 5, 3)
		guest.Press("Play again")
		guest.sees("Your move")
		alternate(guest, host, 5)
		for _, d := range []*device{host, guest} {
			d.quit()()
			d.choose("My games")
			d.Expect("Continue: 3×3 · Anna and Ben")
			d.Press("Finished")
			d.Expect("Review: 3×3 · Anna and Ben", "Anna won", "no practice")
		}
	})
}
