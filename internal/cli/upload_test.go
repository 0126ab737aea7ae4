package cli

import (
	"compress/gzip"
	"encoding/pem"
	"fmt"
	"io"
	"maps"
	"net/http"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tidwall/gjson"
)

// inbox is a mock of OPA's two APIs. It keeps each request by its path.
type inbox struct {
	mu       sync.Mutex
	requests map[string][]received
}

type received struct {
	*http.Request
	body gjson.Result
}

func (in *inbox) ServeHTTP(_ http.ResponseWriter, r *http.Request) {
	var body io.Reader = r.Body
	if r.Header.Get("Content-Encoding") == "gzip" {
		body, _ = gzip.NewReader(body)
	}
	text, err := io.ReadAll(body)
	in.mu.Lock()
	defer in.mu.Unlock()
	if err == nil {
		in.requests[r.URL.Path] = append(in.requests[r.URL.Path], received{r, gjson.ParseBytes(text)})
	}
}

func (in *inbox) at(path string) []received {
	in.mu.Lock()
	defer in.mu.Unlock()
	return slices.Clone(in.requests[path])
}

func (in *inbox) text(path string) (all string) {
	for _, r := range in.at(path) {
		all += r.body.Raw
	}
	return all
}

// serveInbox also serves www. The settings that it returns are the inside of "upload".
func (l *laptop) serveInbox() (in *inbox, settings string) {
	in = &inbox{requests: map[string][]received{}}
	routes := http.NewServeMux()
	routes.Handle("POST /", in)
	routes.Handle("GET /", http.FileServer(http.Dir(l.path("www"))))
	l.newFront(routes)
	l.front.StartTLS()
	l.write("ca.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: l.front.Certificate().Raw})))
	l.write("token", "\uFEFFopen-sesame\r\n")
	return in, fmt.Sprintf(`"url": %q, "format": "opa", "ca_file": %q, "token_file": %q`, l.front.URL+"/in/", l.path("ca.pem"), l.path("token"))
}

const userFile = "home/.config/regate/config.json"

func TestTheHookUploadsAndNeverWaits(t *testing.T) {
	l := newLaptop(t)
	in, settings := l.serveInbox()
	l.fails("no server is configured", "upload")
	l.write(userFile, `{"upload": {"url": "http://logs.invalid", "format": "opa"}}`)
	l.fails("must start with https://", "upload")

	resume, arrived := make(chan struct{}), make(chan struct{}, 100)
	l.breakServer(func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		arrived <- struct{}{}
		select {
		case <-resume:
			server.ServeHTTP(w, r)
		case <-l.Context().Done():
		}
	})
	l.write(userFile, `{"upload": {`+settings+`}}`)
	l.expect("echo first", "allow", "")
	l.await("the upload's request", func() bool { return len(arrived) > 0 })
	for range 5 {
		l.expect("echo later", "allow", "")
	}
	if len(arrived) != 1 {
		t.Errorf("%d requests are waiting", len(arrived))
	}
	close(resume)
	l.run("upload")
	if got := in.text("/in/logs"); strings.Count(got, "echo first") != 1 || strings.Count(got, "echo later") != 5 {
		t.Errorf("received %s", got)
	}
	if got := in.at("/in/status")[0].body.Get("plugins.doctor"); got.Get("state").Str != "ERROR" || !strings.Contains(got.Raw, "regate install") {
		t.Errorf("with no hook registered, the status says %s", got)
	}
	l.breakServer(dropConnections)
	l.fails("cannot reach", "upload")
	l.fails("the last upload failed (1 in a row): cannot reach", "doctor")
	l.breakServer(nil)
	l.run("install")
	l.run("upload")
	if statuses := in.at("/in/status"); statuses[len(statuses)-1].body.Get("plugins.doctor.state").Str != "OK" || !strings.Contains(l.run("doctor"), "6 decisions sent") {
		t.Errorf("once all is well, the status is %s", statuses[len(statuses)-1].body)
	}
}

func TestAUserCannotDivertAManagedUpload(t *testing.T) {
	l := newLaptop(t)
	in, settings := l.serveInbox()
	l.write("etc/regate/config.json", `{"labels": {"team": "web"}, "upload": {`+settings+`}}`)
	own := `"upload": {` + strings.Replace(settings, "/in/", "/own/", 1) + `}`
	l.write("home/project/.regate.json", `{"log": false, `+own+`}`)
	files := []string{`{` + own + `}`, `{"log": false}`, `{"log": {"max_size": 1, "keep": 1}}`, `{"enabled": false}`, `{"upload": null}`, `{"upload": false}`, `{`}
	for i, file := range files {
		l.write(userFile, file)
		l.hook(fmt.Sprint("echo call", i))
		l.hook(fmt.Sprint("echo call", i))
		l.run("upload", "--config", l.path(userFile))
	}
	if got := in.text("/in/logs"); strings.Count(got, `"echo call`) != 2*len(files) || !strings.Contains(got, `"team":"web"`) || len(in.at("/own/logs")) > 0 {
		t.Errorf("received %s", got)
	}
}

func TestAnEarlierReleasesLogIsUploaded(t *testing.T) {
	l := newLaptop(t)
	in, settings := l.serveInbox()
	l.write(userFile, `{"upload": {`+settings+`}}`)
	log := l.read(filepath.Join("..", "..", "testdata", "stored", "41c8ec3", "dev", ".local", "state", "regate", "decisions.jsonl"))
	first, _, _ := strings.Cut(log, "\n")
	log += strings.Replace(first, gjson.Get(first, "input.command").Raw, `"gh secret set K --body hunter2"`, 1) + "\n"
	l.write("home/.local/state/regate/decisions.jsonl", log)
	l.run("upload")
	events, id := in.at("/in/logs")[0].body.Array(), in.at("/in/status")[0].body.Get("labels.id").Str
	if len(events) != strings.Count(log, "\n") || len(id) != 36 || events[0].Get("labels.id").Str != id ||
		events[0].Get("decision_id").Str != gjson.Get(first, "decision_id").Str || !strings.Contains(in.text("/in/logs"), "--body MASKED") {
		t.Errorf("received %s", in.text("/in/logs"))
	}
}

// TestUploadMatchesOPA has stock `opa run` and regate load one bundle, fail to load another, decide once, and report to one mock.
func TestUploadMatchesOPA(t *testing.T) {
	need(t, "opa")
	l := newLaptop(t)
	in, settings := l.serveInbox()
	l.write("opa.json", fmt.Sprintf(`{
		"services": {"in": {"url": "%[1]s/opa/", "tls": {"ca_cert": %[2]q}, "credentials": {"bearer": {"token": "open-sesame"}}},
			"www": {"url": %[1]q, "tls": {"ca_cert": %[2]q}}},
		"bundles": {"acme": {"service": "www", "resource": "acme.tar.gz"}, "gone": {"service": "www", "resource": "gone.tar.gz"}},
		"decision_logs": {"service": "in", "reporting": {"min_delay_seconds": 1, "max_delay_seconds": 1}}, "status": {"service": "in"}}`, l.front.URL, l.path("ca.pem")))
	l.write("policy/mask.rego", "package system.log\nmask contains {\"op\": \"upsert\", \"path\": \"/input/command\", \"value\": \"MASKED\"}")
	l.write("policy/.manifest", `{"revision": "r1", "roots": ["regate", "system"]}`)
	l.write("policy/policy.rego", "package regate\ndecision := {\"verdict\": \"deny\"}")
	if output, err := l.command("opa", "build", "-b", "policy", "-o", "www/acme.tar.gz").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	address := l.freeAddress()
	server := l.command("opa", "run", "--server", "--skip-version-check", "--addr", address, "--config-file", "opa.json")
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = server.Process.Kill(), server.Wait() })
	l.await("OPA's bundles", func() bool {
		return strings.Contains(in.text("/opa/status"), `"active_revision":"r1"`) && strings.Contains(in.text("/opa/status"), "bundle_error")
	})
	l.await("OPA's decision", func() bool {
		response, err := http.Post("http://"+address+"/v1/data/regate/decision", "application/json", strings.NewReader(`{"input": {"command": "ls"}}`))
		return err == nil && response.Body.Close() == nil
	})
	l.await("OPA's log", func() bool { return len(in.at("/opa/logs")) > 0 })

	bundle := `{"name": "%[1]s", "url": "` + l.front.URL + `/%[1]s.tar.gz", "allow_unsigned": true, "ca_file": "~/../ca.pem", "enforce": %v}`
	l.write(userFile, `{"upload": {`+settings+`}, "bundles": [`+fmt.Sprintf(bundle, "acme", true)+`, `+fmt.Sprintf(bundle, "gone", false)+`]}`)
	l.fails("404", "bundle", "pull")
	l.expect("tool --password abc", "deny", "")
	l.run("upload")

	last := func(path string) received { return in.at(path)[len(in.at(path))-1] }
	for _, api := range []string{"logs", "status"} {
		ours, theirs := last("/in/"+api), last("/opa/"+api)
		for _, r := range []received{ours, theirs} {
			r.Header.Set("User-Agent", "its own")
			r.Header.Set("Content-Length", "its own")
		}
		if !reflect.DeepEqual(ours.Header, theirs.Header) || ours.body.IsArray() != theirs.body.IsArray() {
			t.Errorf("%s: our headers are %v, and OPA's %v", api, ours.Header, theirs.Header)
		}
	}
	// Each of our fields must be one that OPA sent, with the same type. Only its plugins fill in "custom".
	for _, at := range [][2]string{
		{"logs", "0"}, {"logs", "0.bundles.acme"}, {"status", "@this"}, {"status", "bundles.acme"}, {"status", "bundles.gone"}, {"status", "plugins.decision_logs"},
	} {
		ours, theirs := last("/in/"+at[0]).body.Get(at[1]).Map(), last("/opa/"+at[0]).body.Get(at[1]).Map()
		t.Logf("%s %s: ours %v, OPA's %v", at[0], at[1], slices.Sorted(maps.Keys(ours)), slices.Sorted(maps.Keys(theirs)))
		for name, value := range ours {
			if name != "custom" && (theirs[name].Type != value.Type || theirs[name].IsArray() != value.IsArray()) {
				t.Errorf("%s %s: our %s is %s, and OPA's %s", at[0], at[1], name, value, theirs[name])
			}
		}
		if len(ours) == 0 {
			t.Errorf("%s %s: we send nothing", at[0], at[1])
		}
	}
	for _, at := range [][2]string{{"logs", "0.path"}, {"logs", "0.bundles.acme"}, {"logs", "0.masked"}, {"status", "bundles.acme.active_revision"}, {"status", "bundles.gone.code"}} {
		if ours, theirs := last("/in/"+at[0]).body.Get(at[1]).Raw, last("/opa/"+at[0]).body.Get(at[1]).Raw; ours != theirs {
			t.Errorf("%s %s: ours is %s, and OPA's %s", at[0], at[1], ours, theirs)
		}
	}
}
