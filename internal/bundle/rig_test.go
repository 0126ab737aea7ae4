package bundle

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	opa "github.com/open-policy-agent/opa/v1/bundle"

	"regate/internal/bundle/archive"
	"regate/internal/bundle/fetch"
	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/policy"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type keyPair struct{ private, public string }

func newKey() keyPair {
	key := must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))
	encode := func(kind string, der []byte) string {
		return string(pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der}))
	}
	return keyPair{encode("PRIVATE KEY", must(x509.MarshalPKCS8PrivateKey(key))), encode("PUBLIC KEY", must(x509.MarshalPKIXPublicKey(key.Public())))}
}

func writeFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// saying is a policy that denies with this reason, by which a test tells which one is in force.
func saying(reason string) string {
	return fmt.Sprintf("package regate\n\ndecision := {\"verdict\": \"deny\", \"reasons\": [%q]}\n", reason)
}

// signed builds what Build would refuse, too.
func signed(t *testing.T, key keyPair, rego string, serial any) []byte {
	t.Helper()
	b := must(archive.ReadSource(writeFile(t, "policy.rego", rego)))
	if serial != nil {
		b.Manifest.Metadata = map[string]any{archive.SerialKey: serial}
	}
	if key.private != "" {
		if err := b.GenerateSignature(opa.NewSigningConfig(key.private, "ES256", ""), "default", true); err != nil {
			t.Fatal(err)
		}
	}
	return must(archive.Write(b))
}

// repack returns an archive with these files added or replaced; an empty one is removed.
func repack(tarball []byte, changes map[string]string) []byte {
	var out bytes.Buffer
	zipped := gzip.NewWriter(&out)
	files := tar.NewWriter(zipped)
	add := func(name string, content []byte) {
		_ = files.WriteHeader(&tar.Header{Name: name, Size: int64(len(content)), Mode: 0o600})
		must(files.Write(content))
	}
	old := tar.NewReader(must(gzip.NewReader(bytes.NewReader(tarball))))
	for header, err := old.Next(); err == nil; header, err = old.Next() {
		if _, changed := changes[header.Name]; !changed {
			var content bytes.Buffer
			must(content.ReadFrom(old))
			add(header.Name, content.Bytes())
		}
	}
	for name, content := range changes {
		if content != "" {
			add(name, []byte(content))
		}
	}
	_, _ = files.Close(), zipped.Close()
	return out.Bytes()
}

// rig is a server, and a store with an entry for it.
type rig struct {
	*testing.T
	key    keyPair
	entry  config.Bundle
	store  Store
	server *httptest.Server

	mu       sync.Mutex
	handler  http.HandlerFunc
	requests []*http.Request
}

func newRig(t *testing.T) *rig {
	r := &rig{T: t, key: newKey(), store: Store{Dir: t.TempDir()}}
	r.server = httptest.NewServer(r)
	t.Cleanup(r.server.Close)
	r.entry = config.Bundle{Name: "acme", URL: r.server.URL + "/acme.tar.gz", PublicKeys: []string{r.key.public}, Algorithm: "ES256"}
	return r
}

func (r *rig) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	r.mu.Lock()
	r.requests = append(r.requests, request)
	handler := r.handler
	r.mu.Unlock()
	handler(w, request)
}

func (r *rig) answer(handler http.HandlerFunc) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.handler, r.requests = handler, nil
}

func (r *rig) seen() []*http.Request {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.requests
}

func file(tarball []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, request *http.Request) {
		w.Header().Set("ETag", `"`+archive.Digest(tarball)+`"`)
		http.ServeContent(w, request, "", time.Time{}, bytes.NewReader(tarball))
	}
}

func (r *rig) publish(reason string, serial any) {
	r.answer(file(signed(r.T, r.key, saying(reason), serial)))
}

func (r *rig) pull(want Outcome) {
	r.Helper()
	if got, _, err := r.store.Pull(r.Context(), r.entry, PullOptions{Fetch: get}); err != nil || got != want {
		r.Fatalf("pull: outcome %d, %v; want %d", got, err, want)
	}
}

func (r *rig) refused(cause string) {
	r.Helper()
	if _, _, err := r.store.Pull(r.Context(), r.entry, PullOptions{Fetch: get}); err == nil || !strings.Contains(err.Error(), cause) {
		r.Fatalf("pull: %v; want an error with %q", err, cause)
	}
}

// inForce checks what Open gives: a policy that says reason, and an error that holds failure.
func (r *rig) inForce(now time.Time, reason, failure string) {
	r.Helper()
	b, err := r.store.Open(r.entry, now)
	if (err == nil) != (failure == "") || err != nil && !strings.Contains(err.Error(), failure) {
		r.Fatalf("open: %v; want %q", err, failure)
	}
	got := ""
	if b != nil {
		got = must(b.Decide(r.Context(), policy.NewInput(&document.Input{}), nil, policy.Options{})).Reasons[0].Message
	}
	if got != reason {
		r.Fatalf("%q is in force, want %q", got, reason)
	}
}

func get(ctx context.Context, e config.Bundle, etag string) (archive.Download, error) {
	return fetch.Get(ctx, e, etag, nil)
}
