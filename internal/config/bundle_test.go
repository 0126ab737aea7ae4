package config

import (
	"encoding/json"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"
)

func TestValidate(t *testing.T) {
	const key = `"public_keys": ["k.pem"]`
	for fields, want := range map[string]string{
		`"url": "https://example.com/b.tar.gz", ` + key:          "",
		`"url": "http://example.com/b.tar.gz", ` + key:           "",
		`"url": "oci://example.com/acme/policy:1", ` + key:       "",
		`"url": "https://example.com/b", "allow_unsigned": true`: "",
		`"url": "policy/"`:                                          "",
		`"url": "C:\\policy\\b.tar.gz"`:                             "",
		`"url": "b", "refresh": "1h30m", "max_age": "7d"`:           "",
		`"url": "http://127.0.0.1:80/b", "token_file": "t", ` + key: "",
		`"url": ""`:                                                          "url",
		`"url": "ftp://example.com/b"`:                                       "url",
		`"url": "https:///b", ` + key:                                        "url",
		`"url": "https://me:secret@example.com/b", ` + key:                   "url",
		`"url": "oci://example.com", ` + key:                                 "url",
		`"url": "https://example.com/b"`:                                     "public_keys",
		`"url": "oci://example.com/b"`:                                       "public_keys",
		`"url": "HTTP://example.com/b", "allow_unsigned": true`:              "public_keys",
		`"url": "oci://h/b", "plain_http": true, "allow_unsigned": true`:     "public_keys",
		`"url": "http://example.com/b", "token_file": "t", ` + key:           "token_file",
		`"url": "b", "allow_unsigned": true, ` + key:                         "allow_unsigned",
		`"url": "b", "public_keys": [" "]`:                                   "public_keys",
		`"url": "b", "public_keys": ["-----BEGIN RSA PRIVATE KEY-----\nAA"]`: "public_keys",
		`"url": "b", "algorithm": "HS256"`:                                   "algorithm",
		`"url": "b", "proxy": "proxy"`:                                       "proxy",
		`"url": "b", "refresh": "15", "max_age": "-1d"`:                      "refresh max_age",
		`"url": "b", "refresh": "2h", "max_age": "1h"`:                       "",
		`"url": "b", "name": "../x"`:                                         "name",
		`"url": "b", "name": ""`:                                             "name",
	} {
		entry := Bundle{Name: "acme"}
		if err := json.Unmarshal([]byte("{"+fields+"}"), &entry); err != nil {
			t.Fatal(err)
		}
		var keys []string
		for _, problem := range entry.Validate() {
			keys = append(keys, problem.Key)
		}
		if got := strings.Join(keys, " "); got != want {
			t.Errorf("%s: problems in %q, want %q", fields, got, want)
		}
	}
}

func TestResolve(t *testing.T) {
	dir, home := t.TempDir(), t.TempDir()
	const pem = "-----BEGIN PUBLIC KEY-----\n"
	got := Bundle{URL: "b.tar.gz", PublicKeys: []string{pem, "~/k.pem"}, TokenFile: home}.Resolve(dir, home)
	want := Bundle{URL: filepath.Join(dir, "b.tar.gz"), PublicKeys: []string{pem, filepath.Join(home, "k.pem")}, TokenFile: home}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestInterval(t *testing.T) {
	for want, entry := range map[time.Duration]Bundle{
		DefaultRefresh: {MaxAge: "7d"},
		48 * time.Hour: {Refresh: "2d"},
		time.Minute:    {MaxAge: "3m"},
		time.Hour:      {Refresh: "1d", MaxAge: "3h"},
	} {
		if got := entry.Interval(); got != want {
			t.Errorf("%+v: got %v, want %v", entry, got, want)
		}
	}
}
