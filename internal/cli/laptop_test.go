package cli

import (
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

// laptop is a throwaway machine that runs regate as a process, with a bundle server on loopback.
type laptop struct {
	*testing.T
	dir string
	env []string

	// front passes requests to the server, through the fault if there is one.
	front   *httptest.Server
	fault   atomic.Pointer[fault]
	url     string
	publish func()
}

type fault func(w http.ResponseWriter, r *http.Request, server http.Handler)

func need(t *testing.T, programs ...string) {
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			t.Skipf("%s is not installed", program)
		}
	}
}

func newLaptop(t *testing.T) *laptop {
	l := &laptop{T: t, dir: t.TempDir()}
	l.env = []string{"PATH=" + os.Getenv("PATH"), "WORK=" + l.dir, "HOME=" + l.path("home"), "GOCOVERDIR=" + os.Getenv("GOCOVERDIR")}
	for _, name := range []string{"home/project/src/a.go", "home/.config/regate/.keep", "www/.keep"} {
		l.write(name, "")
	}
	return l
}

func (l *laptop) path(name string) string { return filepath.Join(l.dir, name) }

func (l *laptop) read(path string) string {
	l.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		l.Fatal(err)
	}
	return string(content)
}

func (l *laptop) write(name, content string) {
	l.Helper()
	if err := os.MkdirAll(filepath.Dir(l.path(name)), 0o755); err != nil {
		l.Fatal(err)
	}
	if err := os.WriteFile(l.path(name), []byte(content), 0o644); err != nil {
		l.Fatal(err)
	}
}

func (l *laptop) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env = l.dir, l.env
	return cmd
}

func (l *laptop) run(args ...string) string {
	l.Helper()
	output, err := l.command("regate", args...).CombinedOutput()
	if err != nil {
		l.Fatalf("regate %s: %v\n%s", args, err, output)
	}
	return string(output)
}

func (l *laptop) fails(cause string, args ...string) string {
	l.Helper()
	output, err := l.command("regate", args...).CombinedOutput()
	if err == nil || !strings.Contains(string(output), cause) {
		l.Fatalf("regate %s: want a failure with %q, got %v\n%s", args, cause, err, output)
	}
	return string(output)
}

func (l *laptop) hook(text string) (verdict, reason string) {
	l.Helper()
	payload, _ := json.Marshal(map[string]any{
		"hook_event_name": "PreToolUse", "cwd": l.path("home/project"), "tool_name": "Bash", "tool_input": map[string]string{"command": text},
	})
	hook := l.command("regate", "hook")
	hook.Stdin = strings.NewReader(string(payload))
	output, err := hook.Output()
	if err != nil {
		l.Fatal(err)
	}
	var answer struct{ HookSpecificOutput map[string]string }
	_ = json.Unmarshal(output, &answer) // none prints nothing
	return answer.HookSpecificOutput["permissionDecision"], answer.HookSpecificOutput["permissionDecisionReason"]
}

func (l *laptop) expect(text, wantVerdict, wantReason string) string {
	l.Helper()
	verdict, reason := l.hook(text)
	if verdict != wantVerdict || !strings.Contains(reason, wantReason) {
		l.Errorf("%s: got %q with %q, want %s with %q", text, verdict, reason, wantVerdict, wantReason)
	}
	return reason
}

func (l *laptop) await(what string, done func() bool) {
	l.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			l.Fatalf("%s never came", what)
		}
	}
}

func (l *laptop) newFront(server http.Handler) {
	l.front = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if f := l.fault.Load(); f != nil && *f != nil {
			(*f)(w, r, server)
		} else {
			server.ServeHTTP(w, r)
		}
	}))
	l.front.Config.ErrorLog = log.New(io.Discard, "", 0)
	l.Cleanup(l.front.Close)
}

func (l *laptop) breakServer(f fault) { l.fault.Store(&f) }

func dropConnections(http.ResponseWriter, *http.Request, http.Handler) { panic(http.ErrAbortHandler) }

func cutDownloads(w http.ResponseWriter, r *http.Request, server http.Handler) {
	whole := httptest.NewRecorder()
	server.ServeHTTP(whole, r)
	for name, values := range whole.Header() {
		w.Header()[name] = values
	}
	w.WriteHeader(whole.Code)
	if body := whole.Body.Bytes(); strings.HasPrefix(string(body), "\x1f\x8b") {
		whole.Body.Truncate(len(body) / 2)
	}
	_, _ = whole.Body.WriteTo(w)
}

func (l *laptop) serveFiles() {
	l.newFront(http.FileServer(http.Dir(l.path("www"))))
	l.front.Start()
	l.url = l.front.URL + "/acme.tar.gz"
	l.publish = func() { l.write("www/acme.tar.gz", l.read(l.path("acme.tar.gz"))) }
}

func (l *laptop) serveFilesOverTLS() {
	l.newFront(http.FileServer(http.Dir(l.path("www"))))
	l.front.StartTLS()
	l.url = l.front.URL + "/acme.tar.gz"
	l.write("ca.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: l.front.Certificate().Raw})))
}

func (l *laptop) freeAddress() string {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		l.Fatal(err)
	}
	defer func() { _ = free.Close() }()
	return free.Addr().String()
}

// serveRegistry starts Debian's docker-registry, behind a login that Docker's configuration holds.
func (l *laptop) serveRegistry() {
	need(l.T, "docker-registry")
	address := l.freeAddress()
	l.write("registry.yml", fmt.Sprintf("version: 0.1\nstorage: {filesystem: {rootdirectory: %q}}\nhttp: {addr: %q, relativeurls: true}\n", l.path("registry"), address))
	registry := l.command("docker-registry", "serve", "registry.yml")
	if err := registry.Start(); err != nil {
		l.Fatal(err)
	}
	l.Cleanup(func() { _, _ = registry.Process.Kill(), registry.Wait() })
	l.await("the registry", func() bool {
		connection, err := net.Dial("tcp", address)
		return err == nil && connection.Close() == nil
	})

	login := base64.StdEncoding.EncodeToString([]byte("dev:secret"))
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: address})
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	l.newFront(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") == "Basic "+login {
			proxy.ServeHTTP(w, r)
			return
		}
		w.Header().Set("WWW-Authenticate", `Basic realm="registry"`)
		w.WriteHeader(http.StatusUnauthorized)
	}))
	l.front.Start()
	host := l.front.Listener.Addr().String()
	l.write("home/.docker/config.json", fmt.Sprintf(`{"auths": {%q: {"auth": %q}}}`, host, login))
	l.url = "oci://" + host + "/security/regate:latest"
	l.publish = func() { l.run("bundle", "push", "acme.tar.gz", l.url) }
}
