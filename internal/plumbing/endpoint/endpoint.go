// Package endpoint holds what the settings for reaching a server have in common,
// so that "proxy" and "ca_file" mean the same for a bundle as for the LLM fallback.
package endpoint

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"regate/internal/plumbing/fileio"
)

// Problem is a fault in the value of one key.
type Problem struct {
	Key     string
	Message string
}

func (p Problem) Error() string { return p.Key + ": " + p.Message }

// Loopback reports whether a host is this machine.
func Loopback(host string) bool {
	address, _ := netip.ParseAddr(host)
	return host == "localhost" || address.IsLoopback()
}

// ReadToken returns the bearer token in a token_file, or "" if none is named.
func ReadToken(path string) (string, error) {
	if path == "" {
		return "", nil
	}
	token, err := fileio.ReadText(path)
	if err != nil {
		return "", fmt.Errorf("cannot read the token: %w", err)
	}
	if token = strings.TrimSpace(token); token == "" {
		return "", fmt.Errorf("%s is empty; it must hold the bearer token", path)
	}
	return token, nil
}

// Configure has a transport use a proxy, and trust a file's certificates besides the system's. Either may be empty.
func Configure(transport *http.Transport, proxy, caFile string) error {
	if proxy != "" {
		address, err := url.Parse(proxy)
		if err != nil {
			return err
		}
		transport.Proxy = http.ProxyURL(address)
	}
	if caFile == "" {
		return nil
	}
	text, err := fileio.ReadText(caFile)
	if err != nil {
		return fmt.Errorf("cannot read ca_file: %w", err)
	}
	roots, err := x509.SystemCertPool()
	if err != nil {
		return err
	}
	if !roots.AppendCertsFromPEM([]byte(text)) {
		return fmt.Errorf("%s holds no PEM certificate", caFile)
	}
	transport.TLSClientConfig = &tls.Config{RootCAs: roots, MinVersion: tls.VersionTLS12}
	return nil
}
