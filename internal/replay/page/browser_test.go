package page

import (
	"bufio"
	"encoding/json"
	"os"
	"os/exec"
	"runtime"
	"testing"
	"time"
)

// browser is a headless Chromium with one tab, driven over its DevTools pipe.
type browser struct {
	*testing.T
	to      *os.File
	from    *bufio.Reader
	session string
	lastID  int
	// requests are the URLs that the page asked for, and faults its errors and breaches of its security policy.
	requests, faults []string
}

func newBrowser(t *testing.T) *browser {
	path, err := exec.LookPath("chromium")
	if err != nil || runtime.GOOS == "windows" {
		t.Skip("chromium is not installed")
	}
	profile := t.TempDir()
	cmd := exec.Command(path, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--host-resolver-rules=MAP * ~NOTFOUND", "--remote-debugging-pipe", "--user-data-dir="+profile)
	if os.Geteuid() == 0 {
		cmd.Args = append(cmd.Args, "--no-sandbox")
	}
	theirIn, to, _ := os.Pipe()
	from, theirOut, _ := os.Pipe()
	cmd.ExtraFiles, cmd.Env = []*os.File{theirIn, theirOut}, append(os.Environ(), "HOME="+profile)
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	_, _ = theirIn.Close(), theirOut.Close()
	// Chromium ends when its pipe does.
	t.Cleanup(func() { _, _, _ = to.Close(), cmd.Wait(), from.Close() })
	_ = from.SetReadDeadline(time.Now().Add(time.Hour))

	b := &browser{T: t, to: to, from: bufio.NewReader(from)}
	target := b.call("Target.createTarget", object{"url": "about:blank"})["targetId"]
	b.session, _ = b.call("Target.attachToTarget", object{"targetId": target, "flatten": true})["sessionId"].(string)
	for _, domain := range []string{"Page", "Network", "Runtime", "Log"} {
		b.call(domain+".enable", object{})
	}
	return b
}

type object = map[string]any

type message struct {
	ID                    int
	Method                string
	Params, Result, Error object
}

func (b *browser) until(done func(message) bool) message {
	b.Helper()
	for {
		var m message
		text, err := b.from.ReadBytes(0)
		if err != nil || json.Unmarshal(text[:len(text)-1], &m) != nil {
			b.Fatalf("reading from chromium: %v", err)
		}
		switch m.Method {
		case "Network.requestWillBeSent":
			b.requests = append(b.requests, m.Params["request"].(object)["url"].(string))
		case "Runtime.exceptionThrown", "Log.entryAdded", "Page.javascriptDialogOpening":
			b.faults = append(b.faults, string(text))
		}
		if done(m) {
			return m
		}
	}
}

func (b *browser) call(method string, params object) object {
	b.Helper()
	b.lastID++
	request := object{"id": b.lastID, "method": method, "params": params}
	if b.session != "" {
		request["sessionId"] = b.session
	}
	text, _ := json.Marshal(request)
	if _, err := b.to.Write(append(text, 0)); err != nil {
		b.Fatal(err)
	}
	reply := b.until(func(m message) bool { return m.ID == b.lastID })
	if reply.Error != nil {
		b.Fatalf("%s: %v", method, reply.Error)
	}
	return reply.Result
}

func (b *browser) open(path string) {
	b.Helper()
	b.requests = nil
	b.call("Page.navigate", object{"url": "file://" + path})
	for b.eval(`location.protocol + document.readyState`) != "file:complete" {
		time.Sleep(10 * time.Millisecond)
	}
}

// eval returns the value of an expression as text, once a promise has settled.
func (b *browser) eval(expression string) string {
	b.Helper()
	reply := b.call("Runtime.evaluate", object{"expression": "Promise.resolve(" + expression + ").then(String)", "awaitPromise": true})
	if thrown := reply["exceptionDetails"]; thrown != nil {
		b.Fatalf("%s: %v", expression, thrown)
	}
	text, _ := reply["result"].(object)["value"].(string)
	return text
}

func (b *browser) expect(expression, want string) {
	b.Helper()
	if got := b.eval(expression); got != want {
		b.Errorf("%s\n got %q\nwant %q", expression, got, want)
	}
}

func (b *browser) press(key string, code int, text string) {
	b.call("Input.dispatchKeyEvent", object{"type": "keyDown", "key": key, "windowsVirtualKeyCode": code, "text": text})
	b.call("Input.dispatchKeyEvent", object{"type": "keyUp", "key": key, "windowsVirtualKeyCode": code})
}
