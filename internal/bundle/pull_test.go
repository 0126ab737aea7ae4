package bundle

import (
	"encoding/pem"
	"fmt"
	"math"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"regate/internal/bundle/archive"
	"regate/internal/bundle/build"
	"regate/internal/config"
)

func TestFaultsLeaveTheLastGoodBundle(t *testing.T) {
	key := newKey()
	next := signed(t, key, saying("next"), 6)
	status := func(code int) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }
	}
	for name, fault := range map[string]struct {
		handler  http.HandlerFunc
		cause    string
		requests int
	}{
		"another key":       {file(signed(t, newKey(), saying("next"), 6)), "bad signature", 1},
		"no signature":      {file(signed(t, keyPair{}, saying("next"), 6)), "no signature", 1},
		"empty signatures":  {file(repack(next, map[string]string{"/.signatures.json": "{}"})), "bad signature", 1},
		"changed file":      {file(repack(next, map[string]string{"/policy.rego": saying("evil")})), "digest mismatch", 1},
		"added file":        {file(repack(next, map[string]string{"/more.rego": "package more"})), "not included", 1},
		"removed file":      {file(repack(next, map[string]string{"/policy.rego": ""})), "not found", 1},
		"raised serial":     {file(repack(next, map[string]string{"/.manifest": `{"metadata": {"regate_serial": 9}}`})), "digest mismatch", 1},
		"delta":             {file(repack(next, map[string]string{"/patch.json": `{"data": [{"op": "remove", "path": "/a"}]}`})), "delta", 1},
		"broken policy":     {file(signed(t, key, "package regate\ndecision := nothing(1)", 6)), "does not compile", 1},
		"no decision":       {file(signed(t, key, "package other\nx := 1", 6)), "no rule defines", 1},
		"older":             {file(signed(t, key, saying("next"), 4)), "is older", 1},
		"no serial":         {file(signed(t, key, saying("next"), nil)), "counts as older", 1},
		"fractional serial": {file(signed(t, key, saying("next"), 6.5)), "must be an integer", 1},
		"text serial":       {file(signed(t, key, saying("next"), "6")), "must be an integer", 1},
		"login page":        {file([]byte("<html>Sign in")), "<html>", 1},
		"empty file":        {file(nil), "no whole", 1},
		"truncated file":    {file(next[:len(next)-4]), "no whole", 1},
		"bomb":              {file(repack(next, map[string]string{"/a": strings.Repeat("0", archive.MaxUnpacked)})), "too large", 1},
		"not found":         {status(http.StatusNotFound), "404", 1},
		"forbidden":         {status(http.StatusForbidden), "token_file", 1},
		"server error":      {status(http.StatusBadGateway), "502", 3},
		"cut download": {func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Length", fmt.Sprint(len(next)))
			_, _ = w.Write(next[:100])
		}, "cut after 100 bytes", 3},
		"endless download": {func(w http.ResponseWriter, _ *http.Request) {
			for err := error(nil); err == nil; {
				_, err = w.Write(make([]byte, 1<<20))
			}
		}, "too large", 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t)
			r.key, r.entry.PublicKeys = key, []string{key.public}
			r.publish("good", 5)
			r.pull(Updated)

			r.answer(fault.handler)
			r.refused(fault.cause)
			r.inForce(time.Now(), "good", "")
			if got := len(r.seen()); got != fault.requests {
				t.Errorf("%d requests, want %d", got, fault.requests)
			}
			if state := must(r.store.State(r.entry)); state.Failures != 1 || !strings.Contains(state.Error, fault.cause) {
				t.Errorf("the state is %+v", state)
			}

			r.answer(file(next))
			r.pull(Updated)
			r.inForce(time.Now(), "next", "")
		})
	}
}

func TestMaxAge(t *testing.T) {
	r := newRig(t)
	r.entry.MaxAge = "1d"
	r.inForce(time.Now(), "", "has not been pulled")
	r.publish("good", 1)
	r.pull(Updated)
	r.inForce(time.Now().Add(23*time.Hour), "good", "")
	r.inForce(time.Now().Add(25*time.Hour), "good", "past its max_age")

	state := must(r.store.State(r.entry))
	state.Current.Checked = time.Now().Add(-25 * time.Hour)
	if err := r.store.save(r.entry, state); err != nil {
		t.Fatal(err)
	}
	r.pull(Unchanged)
	if r.seen()[1].Header.Get("If-None-Match") == "" {
		t.Error("the second pull sent no ETag")
	}
	r.inForce(time.Now(), "good", "")
}

func TestRetry(t *testing.T) {
	r := newRig(t)
	good := file(signed(t, r.key, saying("good"), 1))
	r.answer(func(w http.ResponseWriter, request *http.Request) {
		if len(r.seen()) == 1 {
			panic(http.ErrAbortHandler)
		}
		good(w, request)
	})
	r.pull(Updated)
}

func TestRotationAndRevocation(t *testing.T) {
	r := newRig(t)
	stolen, fresh := r.key, newKey()
	keyFile := writeFile(t, "keys.pem", "\ufeff"+strings.ReplaceAll(fresh.public+stolen.public, "\n", "\r\n"))
	r.entry.PublicKeys = []string{keyFile}
	r.publish("evil", int64(math.MaxInt64))
	r.pull(Updated)

	r.key = fresh
	r.publish("good", 2)
	r.refused("is older")
	if err := os.WriteFile(keyFile, []byte(fresh.public), 0o644); err != nil {
		t.Fatal(err)
	}
	r.inForce(time.Now(), "evil", "not signed by any")
	r.pull(Updated)
	r.inForce(time.Now(), "good", "")
}

func TestUnsignedCopyDoesNotPassForASignedOne(t *testing.T) {
	r := newRig(t)
	keys := r.entry.PublicKeys
	r.entry.URL, r.entry.PublicKeys = writeFile(t, "b.tar.gz", string(signed(t, keyPair{}, saying("unsigned"), nil))), nil
	r.pull(Updated)
	r.entry.URL, r.entry.PublicKeys = r.server.URL, keys
	r.inForce(time.Now(), "unsigned", "not signed by any")
}

func TestScope(t *testing.T) {
	r := newRig(t)
	r.entry.Scope = "laptops"
	r.publish("for anyone", 1)
	r.refused("scope mismatch")
}

func TestAllowOlder(t *testing.T) {
	r := newRig(t)
	for serial := range 4 {
		r.publish("new", serial)
		r.pull(Updated)
	}
	if copies := must(filepath.Glob(r.store.path(r.entry, "*", archiveName))); len(copies) != 2 {
		t.Errorf("the store keeps %v", copies)
	}
	r.publish("old", 1)
	if _, _, err := r.store.Pull(t.Context(), r.entry, PullOptions{Fetch: get, AllowOlder: true}); err != nil {
		t.Fatal(err)
	}
	r.inForce(time.Now(), "old", "")
}

func TestDamagedStore(t *testing.T) {
	r := newRig(t)
	r.publish("good", 1)
	r.pull(Updated)
	overwrite := func(pattern, content string) {
		files := must(filepath.Glob(r.store.path(r.entry, pattern)))
		if len(files) != 1 || os.WriteFile(files[0], []byte(content), 0o600) != nil {
			t.Fatalf("cannot overwrite %s: %v", pattern, files)
		}
	}
	overwrite("*/*.policy", "regate-cache 1 another-build\n")
	r.inForce(time.Now(), "good", "")

	overwrite("*/*.policy", "")
	overwrite("*/"+archiveName, string(signed(t, keyPair{}, saying("evil"), 1)))
	r.inForce(time.Now(), "", "damaged")
	r.pull(Unchanged)
	r.inForce(time.Now(), "good", "")

	overwrite("state.json", "{")
	r.inForce(time.Now(), "", "damaged")
	r.pull(Updated)

	overwrite("state.json", `{"version": 2, "current": []}`)
	r.inForce(time.Now(), "", "newer regate")
	r.refused("newer regate")
}

func TestLocalBundle(t *testing.T) {
	r := newRig(t)
	source := writeFile(t, "policy.rego", saying("local"))
	for _, path := range []string{source, filepath.Dir(source), writeFile(t, "b.tar.gz", string(must(build.Bundle(source, build.Release{})).Archive))} {
		r.entry = config.Bundle{Name: "local", URL: path}
		r.inForce(time.Now(), "local", "")
		r.store.Dir = t.TempDir()
		r.pull(Updated)
		r.inForce(time.Now(), "local", "")
	}
	r.entry = config.Bundle{Name: "empty", URL: t.TempDir()}
	r.inForce(time.Now(), "", "neither Rego nor")
}

func TestBackOff(t *testing.T) {
	r := newRig(t)
	r.entry.Refresh = "1h"
	dueAfter := func(pause time.Duration) {
		t.Helper()
		attempted := must(r.store.State(r.entry)).Attempted
		if r.store.Due(r.entry, attempted.Add(pause-time.Second), false) || !r.store.Due(r.entry, attempted.Add(pause), false) {
			t.Errorf("the pause is not %v", pause)
		}
	}
	r.answer(http.NotFound)
	for _, seconds := range []time.Duration{15, 30, 60, 120, 240, 480, 900, 900} {
		r.refused("404")
		dueAfter(seconds * time.Second)
	}
	if r.store.Due(r.entry, time.Now(), true) {
		t.Error("a missing bundle cuts the pause short")
	}
	r.publish("good", 1)
	r.pull(Updated)
	dueAfter(time.Hour)
	if !r.store.Due(r.entry, time.Now().Add(-time.Hour), false) || !r.store.Due(r.entry, time.Now(), true) {
		t.Error("no pull is due with the clock set back, or for an unfit copy")
	}
	r.entry.URL += "?moved"
	if !r.store.Due(r.entry, time.Now(), false) {
		t.Error("no pull is due for a changed entry")
	}
}

func TestOnePullAtATime(t *testing.T) {
	r := newRig(t)
	r.publish("good", 1)
	var pulls sync.WaitGroup
	for range 20 {
		pulls.Go(func() {
			if _, _, err := r.store.Pull(t.Context(), r.entry, PullOptions{Fetch: get, IfDue: true}); err != nil {
				t.Error(err)
			}
		})
	}
	pulls.Wait()
	if got := len(r.seen()); got != 1 {
		t.Errorf("%d requests", got)
	}
}

func TestTLSAndToken(t *testing.T) {
	r := newRig(t)
	server := httptest.NewTLSServer(r)
	defer server.Close()
	r.entry.URL, r.entry.TokenFile = server.URL, writeFile(t, "token", "s3cret\r\n")
	r.publish("good", 1)
	r.refused("ca_file")

	r.entry.CAFile = writeFile(t, "ca.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})))
	r.pull(Updated)
	if got := r.seen()[0].Header.Get("Authorization"); got != "Bearer s3cret" {
		t.Errorf("Authorization is %q", got)
	}
	r.answer(http.RedirectHandler(r.server.URL, http.StatusFound).ServeHTTP)
	r.refused("to plain HTTP")
}

func TestTokenStaysWithItsHost(t *testing.T) {
	r, mirror := newRig(t), newRig(t)
	r.entry.TokenFile = writeFile(t, "token", "s3cret")
	r.answer(http.RedirectHandler(mirror.server.URL, http.StatusFound).ServeHTTP)
	mirror.answer(file(signed(t, r.key, saying("good"), 1)))
	r.pull(Updated)
	if got := mirror.seen()[0].Header.Get("Authorization"); got != "" {
		t.Errorf("the mirror got %q", got)
	}
}

func TestProxy(t *testing.T) {
	r, proxy := newRig(t), newRig(t)
	r.entry.Proxy = proxy.server.URL
	r.answer(http.NotFound)
	proxy.answer(file(signed(t, r.key, saying("good"), 1)))
	r.pull(Updated)
}
