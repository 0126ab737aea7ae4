package fetch

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"regate/internal/config"
)

// registry is a mock that serves one bundle behind an index, to those who log in as it wants.
type registry struct {
	// challenge is Basic or Bearer. accepts is the header that the registry takes, and serviceAccepts the one that its token service takes.
	challenge, accepts, serviceAccepts string
}

func (g registry) serve(t *testing.T, tarball []byte) string {
	image, _ := json.Marshal(manifest{MediaType: manifestType, Layers: []descriptor{describe(layerType, tarball)}})
	index, _ := json.Marshal(manifest{MediaType: indexType, Manifests: []descriptor{describe(manifestType, image)}})
	content := map[string][]byte{"latest": index, describe("", image).Digest: image, describe("", tarball).Digest: tarball}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch given := cmp.Or(r.FormValue("refresh_token"), r.Header.Get("Authorization")); {
		case r.URL.Path == "/token" && given == g.serviceAccepts && r.FormValue("scope") == "repository:team/policy:pull" && r.FormValue("service") == "a,b":
			_, _ = io.WriteString(w, `{"token": "issued"}`)
		case r.URL.Path != "/token" && given == g.accepts:
			_, _ = w.Write(content[path.Base(r.URL.Path)])
		default:
			w.Header().Set("WWW-Authenticate", g.challenge+` realm="http://`+r.Host+`/token",service="a,b"`)
			w.WriteHeader(http.StatusUnauthorized)
		}
	}))
	t.Cleanup(server.Close)
	return server.Listener.Addr().String()
}

func TestLoggingInToARegistry(t *testing.T) {
	const basic, issued = "Basic dXNlcjpwdw==", "Bearer issued"
	for name, c := range map[string]struct {
		registry
		token, docker, fails string
	}{
		"anonymous":            {registry: registry{"Bearer", issued, ""}},
		"a token, directly":    {registry: registry{"Bearer", "Bearer t-1", "none"}, token: "t-1"},
		"a token, by service":  {registry: registry{"Bearer", issued, "Bearer t-1"}, token: "t-1"},
		"a token, as Basic":    {registry: registry{"Basic", basic, ""}, token: "dXNlcjpwdw=="},
		"a password, as Basic": {registry: registry{"Basic", basic, ""}, token: "user:pw"},
		"a password, service":  {registry: registry{"Bearer", issued, basic}, token: "user:pw"},
		"Docker's file":        {registry: registry{"Bearer", issued, basic}, docker: `{"auths": {"https://HOST/v1/": {"auth": "dXNlcjpwdw=="}}}`},
		"Docker's identity":    {registry: registry{"Bearer", issued, "id"}, docker: `{"auths": {"HOST": {"identitytoken": "id"}}}`},
		"Docker's helper":      {registry: registry{"Basic", basic, ""}, docker: `{"credHelpers": {"HOST": "test"}}`},
		"another host's login": {registry: registry{"Basic", basic, ""}, docker: `{"auths": {"other": {"auth": "dXNlcjpwdw=="}}}`, fails: "docker login"},
		"a wrong token":        {registry: registry{"Bearer", issued, basic}, token: "t-2", fails: "401"},
	} {
		t.Run(name, func(t *testing.T) {
			dir, host := t.TempDir(), c.serve(t, []byte("archive"))
			t.Setenv("DOCKER_CONFIG", dir)
			t.Setenv("PATH", dir)
			for file, text := range map[string]string{
				"token": c.token + "\n", "config.json": strings.ReplaceAll(c.docker, "HOST", host),
				"docker-credential-test": "#!/bin/sh\necho '{\"Username\": \"user\", \"Secret\": \"pw\"}'\n",
			} {
				if err := os.WriteFile(filepath.Join(dir, file), []byte(text), 0o700); err != nil {
					t.Fatal(err)
				}
			}
			entry := config.Bundle{URL: "oci://" + host + "/team/policy"}
			if c.token != "" {
				entry.TokenFile = filepath.Join(dir, "token")
			}
			got, err := Get(t.Context(), entry, "", nil)
			if c.fails != "" && !strings.Contains(fmt.Sprint(err), c.fails) || c.fails == "" && string(got.Content) != "archive" {
				t.Fatalf("got %q, %v", got.Content, err)
			}
			if again, _ := Get(t.Context(), entry, got.ETag, nil); again.Unchanged != (c.fails == "") {
				t.Errorf("a second pull: got %+v", again)
			}
		})
	}
}
