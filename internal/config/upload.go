package config

import (
	"net/url"
	"slices"

	"regate/internal/plumbing/endpoint"
)

// Upload is the configuration's "upload": where the decision log and the status are sent. A project's files never set it.
type Upload struct {
	URL    string `json:"url" format:"required"`
	Format string `json:"format" format:"required" enum:"opa,otlp"`
	// TokenFile holds a bearer token for the server.
	TokenFile string `json:"token_file,omitempty"`
	// CAFile holds certificates to trust besides the system's.
	CAFile string `json:"ca_file,omitempty"`
	// Proxy is the URL of an HTTP or SOCKS5 proxy.
	Proxy string `json:"proxy,omitempty"`
}

// On reports whether anything is sent. Settings with a fault send nothing.
func (o Upload) On() bool { return o.Format != "" && len(o.Validate()) == 0 }

// Validate lists what is wrong with the options. It reads no file.
func (o Upload) Validate() []endpoint.Problem {
	var problems []endpoint.Problem
	switch u, err := url.Parse(o.URL); {
	case err != nil || u.Hostname() == "" || u.Scheme != "https" && (u.Scheme != "http" || !endpoint.Loopback(u.Hostname())):
		problems = append(problems, endpoint.Problem{Key: "url", Message: "must start with https://, or with http:// for this machine only"})
	case u.User != nil:
		problems = append(problems, endpoint.Problem{Key: "url", Message: `it holds credentials, which would show in messages; use "token_file"`})
	}
	return append(problems, checkProxy(o.Proxy)...)
}

func checkProxy(proxy string) []endpoint.Problem {
	if u, err := url.Parse(proxy); proxy != "" && (err != nil || u.Host == "" || !slices.Contains([]string{"http", "https", "socks5"}, u.Scheme)) {
		return []endpoint.Problem{{Key: "proxy", Message: `must be a URL such as "http://proxy.example:3128"`}}
	}
	return nil
}
