package cli

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"strings"
	"testing"
)

func TestSigningAgainPromotesAndRollsBack(t *testing.T) {
	l := newLaptop(t)
	for _, name := range []string{"pilot", "production"} {
		key, _ := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
		private, _ := x509.MarshalPKCS8PrivateKey(key)
		public, _ := x509.MarshalPKIXPublicKey(&key.PublicKey)
		l.write(name+".key", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private})))
		l.write(name+".pem", string(pem.EncodeToMemory(&pem.Block{Type: "PUBLIC KEY", Bytes: public})))
	}
	l.write("home/.config/regate/config.json", fmt.Sprintf(
		`{"bundles": [{"name": "acme", "url": %q, "public_keys": [%q], "algorithm": "ES256", "scope": "laptops"}]}`, l.path("live.tar.gz"), l.path("production.pem")))
	for _, version := range []string{"v1", "v2"} {
		l.write(version+"/data.json", `{"word": "`+version+`"}`)
		l.write(version+"/p.rego", "package regate\ndecision := {\"verdict\": \"deny\", \"reasons\": [data.word]}\n")
		l.run("bundle", "build", version, "-o", version+".tar.gz", "--revision", version, "--signing-key", "pilot.key", "--algorithm", "ES256", "--scope", "laptops")
	}
	sign := func(args string) []string {
		return strings.Fields("bundle sign --algorithm ES256 --signing-key production.key " + args)
	}
	inForce := func(version string) {
		t.Helper()
		pulled := l.run("bundle", "pull")
		if _, reason := l.hook("ls"); !strings.Contains(pulled, "revision "+version) || !strings.Contains(reason, version) {
			t.Fatalf("want %s; the pull says %q and the hook %q", version, pulled, reason)
		}
	}

	l.write("live.tar.gz", l.read(l.path("v2.tar.gz")))
	l.fails("bad signature", "bundle", "pull")
	l.run(sign("live.tar.gz")...)
	inForce("v2")

	if said := l.run(sign("v1.tar.gz -o live.tar.gz --serial 12")...); !strings.Contains(said, "refuses 12") {
		t.Errorf("a lower serial draws no warning: %s", said)
	}
	l.fails("is older than the one in force", "bundle", "pull")
	l.run(sign("v1.tar.gz -o live.tar.gz")...)
	inForce("v1")

	l.fails("give --signing-key", "bundle", "sign", "live.tar.gz")
	l.fails("is no archive", sign("v1")...)
	l.fails("no whole .tar.gz", sign("pilot.pem")...)
	l.fails("would replace", sign("live.tar.gz -o production.key")...)
	l.fails("cannot sign with RS256", "bundle", "sign", "live.tar.gz", "--signing-key", "production.key")
	inForce("v1")

	l.run(sign("v2.tar.gz -o live.tar.gz --scope servers")...)
	l.fails("scope", "bundle", "pull")
}
