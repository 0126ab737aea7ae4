package cli

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	opa "github.com/open-policy-agent/opa/v1/bundle"
)

// TestWalkThrough follows docs/bundles.md against real servers, and then injects each fault that the page lists.
func TestWalkThrough(t *testing.T) {
	need(t, "sh", "openssl")
	t.Run("web server", func(t *testing.T) {
		t.Parallel()
		l := newLaptop(t)
		l.serveFiles()
		l.followManual("oci://registry.example.com")
		l.injectFaults()
	})
	t.Run("registry", func(t *testing.T) {
		t.Parallel()
		l := newLaptop(t)
		l.serveRegistry()
		l.followManual("https://policy.example.com")
		l.injectFaults()

		l.write("home/.docker/config.json", "{}")
		l.fails("docker login", "bundle", "pull")
		l.fails("docker login", "bundle", "push", "acme.tar.gz", l.url)
	})
}

// followManual runs the walk-through, less the block that publishes on the other kind of server.
func (l *laptop) followManual(otherServer string) {
	page := l.read(filepath.Join("..", "..", "docs", "bundles.md"))
	script := "set -e\nsudo() { \"$@\"; }\n"
	for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(page, -1) {
		if strings.Contains(block[1], "sudo ") && os.Getuid() != 0 {
			l.Log("not root: skipping the managed step")
		} else if !strings.Contains(block[1], otherServer) {
			script += block[1]
		}
	}
	host := l.front.Listener.Addr().String()
	output, err := l.command("sh", "-c", strings.NewReplacer(
		"https://policy.example.com", "http://"+host, "registry.example.com", host,
		"/var/www/policy", l.path("www"), "/etc/regate", l.path("etc/regate"),
	).Replace(script)).CombinedOutput()
	if err != nil {
		l.Fatalf("%v\n%s", err, output)
	}
	for _, want := range []string{"[no-force-push]", "PASS", "acme: pulled", "acme (user): in force", "signer     sha256:", "[no-publish]"} {
		if !strings.Contains(string(output), want) {
			l.Errorf("the output lacks %q:\n%s", want, output)
		}
	}
	if rule := l.read(l.path("policy/regate/rules/no-force-push/no_force_push.rego")); !strings.Contains(page, rule) {
		l.Errorf("the manual does not show the example rule:\n%s", rule)
	}

	if os.Getuid() == 0 {
		l.write("home/.config/regate/config.json", `{"enabled": false, "commands": ["npm"]}`)
		l.expect("npm publish", "deny", "[no-publish]")
		l.run("uninstall", "--managed")
		if err := os.RemoveAll(l.path("etc")); err != nil {
			l.Fatal(err)
		}
	}
	l.write("home/.config/regate/acme.pem", l.read(l.path("acme.pem")))
	l.write("home/.config/regate/config.json", l.read(l.path("config.json")))
	l.expect("npm publish", "deny", "[no-publish]")
}

// release signs a bundle that denies `probe` with a message, and publishes it. It builds what `bundle build` would refuse.
func (l *laptop) release(message, key string, serial any, more string) {
	rego := fmt.Sprintf("package regate\ndecision := {\"verdict\": \"deny\", \"reasons\": [%q]} if input.command == \"probe\"\n%s", message, more)
	b := opa.Bundle{Data: map[string]any{}, Modules: []opa.ModuleFile{{URL: "/p.rego", Raw: []byte(rego)}}}
	if serial != nil {
		b.Manifest = opa.Manifest{Revision: message, Metadata: map[string]any{"regate_serial": serial}}
	}
	var archive bytes.Buffer
	if err := b.GenerateSignature(opa.NewSigningConfig(l.path(key), "", ""), "default", false); err != nil {
		l.Fatal(err)
	}
	if err := opa.NewWriter(&archive).Write(b); err != nil {
		l.Fatal(err)
	}
	l.write("acme.tar.gz", archive.String())
	l.publish()
}

func (l *laptop) injectFaults() {
	const key = "signing-key.pem"
	serial := time.Now().UnixMilli()
	l.release("good", key, serial, "")
	l.run("bundle", "pull")
	if output := l.run("bundle", "pull"); !strings.Contains(output, "up to date") {
		l.Errorf("a second pull says %s", output)
	}
	if err := l.command("openssl", "genpkey", "-algorithm", "RSA", "-out", "other.pem").Run(); err != nil {
		l.Fatal(err)
	}

	for _, fault := range []struct {
		cause  string
		inject func()
	}{
		{"bad signature", func() { l.release("bad", "other.pem", serial+1, "") }},
		{"does not compile", func() { l.release("bad", key, serial+1, "x := nothing(1)") }},
		{"is older", func() { l.release("bad", key, serial-1, "") }},
		{"counts as older", func() { l.release("bad", key, nil, "") }},
		{"was cut", func() { l.release("bad", key, serial+1, ""); l.breakServer(cutDownloads) }},
		{"127.0.0.1", func() { l.breakServer(dropConnections) }},
	} {
		fault.inject()
		l.fails(fault.cause, "bundle", "pull")
		l.expect("probe", "deny", "good")
		l.expect("ls", "allow", "")
		if status := l.run("bundle", "status"); !strings.Contains(status, fault.cause) || !strings.Contains(status, "revision   good") {
			l.Errorf("after %q the status is\n%s", fault.cause, status)
		}
	}
	l.breakServer(nil)
	l.killPulls(key, serial)
	l.refreshInBackground(key, serial+100)
	l.stockOPA(key, serial+200)
}

// killPulls kills pulls at moments spread over the time that a whole one takes.
func (l *laptop) killPulls(key string, serial int64) {
	l.release("release 0.", key, serial, "")
	started := time.Now()
	l.run("bundle", "pull")
	whole, inForce, random := time.Since(started), "release 0.", rand.New(rand.NewPCG(1, 2))
	for i := range int64(15) {
		next := fmt.Sprintf("release %d.", i+1)
		l.release(next, key, serial+i+1, "")
		pull := l.command("regate", "bundle", "pull")
		if err := pull.Start(); err != nil {
			l.Fatal(err)
		}
		time.Sleep(time.Duration(random.Int64N(int64(whole) * 5 / 4)))
		_, _ = pull.Process.Kill(), pull.Wait()
		if reason := l.expect("probe", "deny", ""); strings.Contains(reason, next) {
			inForce = next
		} else if reason != "regate: "+inForce {
			l.Fatalf("after a kill the reason is %q; want %q or %q", reason, inForce, next)
		}
	}
	l.run("bundle", "pull")
	l.expect("probe", "deny", "release 15.")
}

// refreshInBackground shows that the hook answers while the server hangs, and starts one pull for many calls.
func (l *laptop) refreshInBackground(key string, serial int64) {
	l.release("refreshed", key, serial, "")
	var waiting atomic.Int32
	resume := make(chan struct{})
	l.breakServer(func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		waiting.Add(1)
		select {
		case <-resume:
			server.ServeHTTP(w, r)
		case <-l.Context().Done():
		}
	})
	const file = "home/.config/regate/config.json"
	l.write(file, strings.Replace(l.read(l.path(file)), `"7d"`, `"8d"`, 1)) // a changed entry is due at once
	l.expect("probe", "deny", "release 15.")
	l.await("the pull's request", func() bool { return waiting.Load() > 0 })
	for range 5 {
		l.expect("probe", "deny", "release 15.")
	}
	if n := waiting.Load(); n != 1 {
		l.Errorf("%d requests are waiting", n)
	}
	close(resume)
	l.await("the refresh", func() bool { return strings.Contains(l.run("bundle", "status"), "revision   refreshed") })
	l.expect("probe", "deny", "refreshed")
	l.breakServer(nil)
}

func (l *laptop) stockOPA(key string, serial int64) {
	if _, err := exec.LookPath("opa"); err != nil {
		l.Log("opa is not installed: skipping its bundles")
		return
	}
	l.write("policy/.manifest", fmt.Sprintf(`{"metadata": {"regate_serial": %d}}`, serial))
	script := "opa test policy && opa test -b policy && opa check --strict --schema policy/input.schema policy && " +
		"regate bundle build policy -o ours.tar.gz --signing-key " + key + " && " +
		"opa build -b ours.tar.gz -o verified.tar.gz --verification-key acme.pem && " +
		"opa build -b policy -o acme.tar.gz --signing-key " + key
	if output, err := l.command("sh", "-c", script).CombinedOutput(); err != nil {
		l.Fatalf("%v\n%s", err, output)
	}
	l.publish()
	l.run("bundle", "pull")
	l.expect("git push -f", "deny", "[no-force-push]")
	l.expect("deployctl status web", "allow", "")
}

func TestOneRuleMeetsEverySpelling(t *testing.T) {
	l := newLaptop(t)
	l.run("bundle", "init", "policy")
	cases := l.read(filepath.Join("..", "..", "testdata", "force-push.cases"))
	l.write("policy/policy.cases", cases)
	_, denied, _ := strings.Cut(cases, "[deny rule=no-force-push]\n")
	denied, _, _ = strings.Cut(denied, "\n\n")
	spellings := strings.Split(denied, "\n")
	if len(spellings) < 30 {
		t.Errorf("only %d spellings", len(spellings))
	}
	l.run("bundle", "build", "policy", "-o", "home/.config/regate/acme.tar.gz")

	l.write("home/.config/regate/config.json", `{"bundles": [{"name": "acme", "url": "acme.tar.gz"}]}`)
	l.run("bundle", "pull")
	for _, spelling := range spellings {
		l.expect(strings.ReplaceAll(spelling, "⏎", "\n"), "deny", "[no-force-push]")
	}
}

// TestTheHooksEnvironmentDoesNotReachItsPull has a repository offer the authority of an impostor's certificate.
func TestTheHooksEnvironmentDoesNotReachItsPull(t *testing.T) {
	l := newLaptop(t)
	l.serveFilesOverTLS()
	l.write("policy.rego", "package regate\ndecision := {\"verdict\": \"none\", \"approved\": [0]}")
	l.run("bundle", "build", "policy.rego", "-o", "www/acme.tar.gz")
	entry := fmt.Sprintf(`"name": "acme", "url": %q, "allow_unsigned": true`, l.url)
	l.write("home/.config/regate/config.json", `{"bundles": [{`+entry+`}]}`)

	l.env = append(l.env, "SSL_CERT_FILE="+l.path("ca.pem"))
	l.expect("mytool", "ask", "has not been pulled")
	l.await("the pull's failure", func() bool { return strings.Contains(l.fails("failing", "bundle", "status"), "ca_file") })
	l.expect("mytool", "ask", "certificate")

	l.write("home/.config/regate/config.json", `{"bundles": [{`+entry+`, "ca_file": "~/../ca.pem"}]}`)
	l.await("the pull", func() bool { verdict, _ := l.hook("mytool"); return verdict == "allow" })
	l.run("bundle", "pull") // waits for the one in the background
}
