//go:build e2e && platforms

package e2e

import (
	"bufio"
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"image"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

var browserShots = flag.String("browser-shots", "", "a folder for pictures of Firefox and WebKit")

// object is a JSON object.
type object = map[string]any

// driven is a browser on a virtual screen, with as much of the WebDriver protocol as these tests use.
type driven struct {
	t       *testing.T
	session string // the URL under which its commands lie
}

// newDesktopWithBus returns a desktop with a session bus. A browser would otherwise start one that outlives the test.
func newDesktopWithBus(t *testing.T) *desktop {
	d := newDesktop(t)
	bus := d.command("dbus-daemon", "--session", "--nofork", "--print-address", "--address=unix:dir="+d.home)
	out, err := bus.StdoutPipe()
	check(t, err)
	d.background(bus)
	address, err := bufio.NewReader(out).ReadString('\n')
	check(t, err)
	d.env = append(d.env, "DBUS_SESSION_BUS_ADDRESS="+strings.TrimSpace(address))
	return d
}

func newFirefox(t *testing.T, d *desktop) driven {
	driver, err := exec.LookPath("geckodriver")
	if err != nil {
		driver, err = filepath.Abs("../../.build/geckodriver/bin/geckodriver") // from .scripts/needs
		check(t, err)
	}
	// Whatever Firefox asks of the internet ends at this proxy. Loopback does not go through it.
	deadEnd := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(deadEnd.Close)
	proxy := deadEnd.Listener.Addr().String()
	return drive(t, d, driver, object{
		"proxy": object{"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy},
		"moz:firefoxOptions": object{"prefs": object{
			"app.update.disabledForTesting":              true,
			"datareporting.policy.dataSubmissionEnabled": false,
			"network.captive-portal-service.enabled":     false,
			"network.connectivity-service.enabled":       false,
			"network.dns.disabled":                       true,
			"network.proxy.allow_bypass":                 false,
			"network.proxy.failover_direct":              false,
			"webgl.force-enabled":                        true, // though it is drawn in software
		}},
	})
}

// newWebKit starts WebKitGTK's MiniBrowser, which makes no requests of its own.
func newWebKit(t *testing.T, d *desktop) driven { return drive(t, d, "WebKitWebDriver", object{}) }

func drive(t *testing.T, d *desktop, driver string, capabilities object) driven {
	listener, err := net.Listen("tcp", "127.0.0.1:0") // only to learn of a free port
	check(t, err)
	address := listener.Addr().(*net.TCPAddr)
	check(t, listener.Close())
	d.background(d.command(driver, "--host=127.0.0.1", fmt.Sprint("--port=", address.Port)))
	root := "http://" + address.String()
	await(t, driver, func() bool { return askDriver(http.MethodGet, root+"/status", nil, nil) == nil })

	var started struct{ SessionID string }
	wanted := object{"capabilities": object{"alwaysMatch": capabilities}}
	check(t, askDriver(http.MethodPost, root+"/session", wanted, &started))
	b := driven{t, root + "/session/" + started.SessionID}
	t.Cleanup(func() {
		if t.Failed() {
			var text string
			_ = askDriver(http.MethodPost, b.session+"/execute/sync", returning("document.body.innerText"), &text)
			t.Log("the page says: ", strings.Join(strings.Fields(text), " "))
		}
		check(t, askDriver(http.MethodDelete, b.session, nil, nil))
	})
	return b
}

// askDriver sends one command, and decodes its value into result. Parameters and result may be nil.
func askDriver(method, url string, parameters object, result any) error {
	var body bytes.Buffer
	if parameters != nil {
		if err := json.NewEncoder(&body).Encode(parameters); err != nil {
			return err
		}
	}
	request, err := http.NewRequest(method, url, &body)
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", url, answer)
	}
	return json.Unmarshal(answer, &struct{ Value any }{result})
}

func returning(expression string) object {
	return object{"script": "return " + expression, "args": []any{}}
}

func (b driven) post(command string, parameters object, result any) {
	b.t.Helper()
	check(b.t, askDriver(http.MethodPost, b.session+command, parameters, result))
}

func (b driven) open(address string) { b.post("/url", object{"url": address}, nil) }

func (b driven) reload() { b.post("/refresh", object{}, nil) }

// holds reports whether a script gives something true.
func (b driven) holds(script string) (held bool) {
	b.t.Helper()
	b.post("/execute/sync", returning("Promise.resolve("+script+").then(Boolean)"), &held)
	return held
}

func (b driven) until(script string) {
	b.t.Helper()
	await(b.t, script, func() bool { return b.holds(script) })
}

// click waits for the element that a script gives, and clicks the mouse at its middle.
func (b driven) click(element string) {
	b.t.Helper()
	b.until(element)
	var at image.Point
	const middleOf = `(r => ({X: Math.round(r.x + r.width/2), Y: Math.round(r.y + r.height/2)}))`
	b.post("/execute/sync", returning(middleOf+"("+element+".getBoundingClientRect())"), &at)
	mouse := object{"id": "mouse", "type": "pointer", "actions": []object{
		{"type": "pointerMove", "x": at.X, "y": at.Y},
		{"type": "pointerDown", "button": 0},
		{"type": "pointerUp", "button": 0},
	}}
	b.post("/actions", object{"actions": []object{mouse}}, nil)
}

// keepPicture saves a picture of the page, if -browser-shots names a folder.
func (b driven) keepPicture(name string) {
	if *browserShots == "" {
		return
	}
	var picture []byte
	check(b.t, askDriver(http.MethodGet, b.session+"/screenshot", nil, &picture))
	check(b.t, os.WriteFile(filepath.Join(*browserShots, name+".png"), picture, 0o644))
}
