package config

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"net/url"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"regate/internal/plumbing/endpoint"
)

// Bundle is one item of the configuration's "bundles".
type Bundle struct {
	// Name names the bundle in reasons, logs and the store.
	Name string `json:"name"`
	// URL is https://, http://, oci://, or the path of an archive or a directory.
	URL string `json:"url"`
	// PublicKeys are PEM texts or files. A signature by any of them is accepted.
	PublicKeys []string `json:"public_keys,omitempty"`
	// Algorithm is the signature's; DefaultAlgorithm if empty.
	Algorithm string `json:"algorithm,omitempty"`
	// Scope is the "scope" claim that the signature must carry.
	Scope string `json:"scope,omitempty"`
	// AllowUnsigned lets a remote bundle go without a key.
	AllowUnsigned bool `json:"allow_unsigned,omitempty"`
	// TokenFile holds a bearer token for the server.
	TokenFile string `json:"token_file,omitempty"`
	// CAFile holds certificates to trust besides the system's.
	CAFile string `json:"ca_file,omitempty"`
	// Proxy is the URL of an HTTP proxy.
	Proxy string `json:"proxy,omitempty"`
	// PlainHTTP reaches an OCI registry without TLS.
	PlainHTTP bool `json:"plain_http,omitempty"`
	// Refresh is the time between pulls, such as "15m".
	Refresh string `json:"refresh,omitempty" format:"duration"`
	// MaxAge is how long the bundle holds after its last good pull, such as "7d"; for ever if empty.
	MaxAge string `json:"max_age,omitempty" format:"duration"`
	// Enforce, when false, only logs what the bundle would have decided.
	Enforce *bool `json:"enforce,omitempty"`

	// Layer is that of the file which lists the bundle.
	Layer Layer `json:"-"`
}

// Defaults of a Bundle.
const (
	DefaultAlgorithm = "RS256"
	DefaultRefresh   = 15 * time.Minute
)

// Algorithms lists OPA's signature algorithms, less HMAC, with which whoever can verify can also sign.
var Algorithms = []string{"RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512"}

// Validate lists what is wrong with the entry. It reads no file.
func (e Bundle) Validate() []endpoint.Problem {
	var problems []endpoint.Problem
	add := func(key, format string, args ...any) {
		problems = append(problems, endpoint.Problem{Key: key, Message: fmt.Sprintf(format, args...)})
	}
	if !IsBundleName(e.Name) {
		add("name", `%q is no name: use up to 64 letters, digits, "-", "_" and ".", starting with a letter or digit`, e.Name)
	}
	signed := len(e.PublicKeys) > 0
	switch err := e.CheckURL(); {
	case err != nil:
		add("url", "%v", err)
	case !signed && e.Cleartext():
		add("public_keys", "a bundle fetched over plain HTTP needs a key; add the publisher's")
	case !signed && e.Remote() && !e.AllowUnsigned:
		add("public_keys", `a remote bundle needs a key; add the publisher's, or set "allow_unsigned": true to trust the server`)
	case e.TokenFile != "" && e.Cleartext() && !e.loopback():
		add("token_file", "the token would cross the network in the clear; use TLS")
	}
	if signed && e.AllowUnsigned {
		add("allow_unsigned", `it contradicts "public_keys"; remove one of them`)
	}
	for _, key := range e.PublicKeys {
		if strings.TrimSpace(key) == "" {
			add("public_keys", "an item is empty; give PEM text or a file's path")
		} else if strings.Contains(key, "PRIVATE KEY-----") {
			add("public_keys", "%v", ErrPrivateKey)
		}
	}
	if !slices.Contains(Algorithms, e.SignedWith()) {
		add("algorithm", "%q is not one of %s", e.Algorithm, strings.Join(Algorithms, ", "))
	}
	if u, err := url.Parse(e.Proxy); e.Proxy != "" && (err != nil || u.Host == "") {
		add("proxy", "it is no URL; write it like http://proxy.example.com:3128")
	}
	if _, err := parseDuration(e.Refresh); err != nil {
		add("refresh", "%v", err)
	}
	if _, err := parseDuration(e.MaxAge); err != nil {
		add("max_age", "%v", err)
	}
	return problems
}

// ErrPrivateKey is the error for a private key where a public one belongs.
var ErrPrivateKey = errors.New("this is a private key; give its public half (openssl pkey -in KEY -pubout)")

// Resolve returns the entry with its files' paths made absolute: from home
// where they start with ~, else from dir, the directory of the configuration file.
func (e Bundle) Resolve(dir, home string) Bundle {
	absolute := func(path string) string {
		if rest, ok := strings.CutPrefix(filepath.ToSlash(path), "~/"); ok {
			return filepath.Join(home, rest)
		}
		if path == "" || filepath.IsAbs(path) {
			return path
		}
		return filepath.Join(dir, path)
	}
	if e.Scheme() == "" {
		e.URL = absolute(e.URL)
	}
	e.TokenFile, e.CAFile = absolute(e.TokenFile), absolute(e.CAFile)
	e.PublicKeys = slices.Clone(e.PublicKeys)
	for i, key := range e.PublicKeys {
		if !IsPEM(key) {
			e.PublicKeys[i] = absolute(key)
		}
	}
	return e
}

// Enforced reports whether the bundle's decision counts.
func (e Bundle) Enforced() bool { return e.Enforce == nil || *e.Enforce }

// Remote reports whether the bundle comes over the network.
func (e Bundle) Remote() bool { return e.Scheme() != "" }

// Interval is the time between pulls. By default, and in place of a refresh that would
// come too late, it leaves room for one pull to fail before max_age.
func (e Bundle) Interval() time.Duration {
	refresh, _ := parseDuration(e.Refresh)
	if maxAge := e.Lifetime(); maxAge != 0 && (refresh == 0 || refresh >= maxAge) {
		return min(cmp.Or(refresh, DefaultRefresh), maxAge/3)
	}
	return cmp.Or(refresh, DefaultRefresh)
}

// Lifetime is max_age, or 0 for ever.
func (e Bundle) Lifetime() time.Duration {
	maxAge, _ := parseDuration(e.MaxAge)
	return maxAge
}

// SignedWith is the signature's algorithm.
func (e Bundle) SignedWith() string { return cmp.Or(e.Algorithm, DefaultAlgorithm) }

// Scheme is empty for a local path.
func (e Bundle) Scheme() string {
	if scheme, _, ok := strings.Cut(e.URL, "://"); ok {
		return strings.ToLower(scheme)
	}
	return ""
}

// CheckURL says what is wrong with the URL.
func (e Bundle) CheckURL() error {
	switch e.Scheme() {
	case "":
		if e.URL == "" {
			return errors.New("it is missing; give https://..., oci://... or a local path")
		}
		return nil
	case "https", "http", "oci":
	default:
		return fmt.Errorf("%q is not supported; give https://..., oci://... or a plain local path", e.Scheme()+"://")
	}
	u, err := url.Parse(e.URL)
	switch {
	case err != nil || u.Hostname() == "":
		return errors.New("it is no URL; write it like https://example.com/bundle.tar.gz")
	case u.User != nil:
		return errors.New(`it holds credentials, which would show in messages; use "token_file"`)
	case u.Scheme == "oci" && len(u.Path) < 2:
		return errors.New("it names no repository; write it like oci://registry.example.com/policy:latest")
	}
	return nil
}

// Cleartext reports whether the bundle travels without TLS.
// A registry on loopback is taken to have none, unless the entry names its certificate.
func (e Bundle) Cleartext() bool {
	return e.Scheme() == "http" || e.Scheme() == "oci" && (e.PlainHTTP || e.loopback() && e.CAFile == "")
}

func (e Bundle) loopback() bool {
	u, err := url.Parse(e.URL)
	return err == nil && endpoint.Loopback(u.Hostname())
}

// IsPEM tells a key's own text from the path of its file.
func IsPEM(text string) bool { return strings.Contains(text, "-----BEGIN ") }

// IsBundleName admits only what is safe as a directory's name.
func IsBundleName(name string) bool {
	for i, c := range name {
		alphanumeric := c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9'
		if !alphanumeric && (i == 0 || !strings.ContainsRune("-_.", c)) {
			return false
		}
	}
	return name != "" && len(name) <= 64
}

// parseDuration reads Go's durations, and whole days. The empty text is zero.
func parseDuration(text string) (time.Duration, error) {
	if text == "" {
		return 0, nil
	}
	const day = 24 * time.Hour
	d, err := time.ParseDuration(text)
	if number, ok := strings.CutSuffix(text, "d"); ok {
		var days int64
		days, err = strconv.ParseInt(number, 10, 64)
		d = time.Duration(min(max(days, 0), math.MaxInt64/int64(day))) * day
	}
	if err != nil || d <= 0 {
		return 0, fmt.Errorf(`%q is no length of time; write it like "30s", "15m", "12h" or "7d"`, text)
	}
	return d, nil
}
