package fetch

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/cenkalti/backoff/v5"
)

// repository speaks the few requests of the OCI distribution API that a bundle takes.
// The libraries for it compile patterns when the program starts, which would add a tenth to every hook call.
type repository struct {
	connection
	// base is the URL below which the repository's manifests and blobs are.
	base *url.URL
	// reference is a tag or a digest, and scope what a token service is asked for.
	reference, scope string
	authorization    string
}

func (c connection) repository(actions string) (*repository, error) {
	address, err := url.Parse(c.URL)
	if err != nil {
		return nil, backoff.Permanent(err)
	}
	name, digest, _ := strings.Cut(strings.Trim(address.Path, "/"), "@")
	name, tag, _ := strings.Cut(name, ":")
	if name == "" || strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789._-/") != "" || strings.Contains(name, "..") {
		return nil, backoff.Permanent(fmt.Errorf("%q is no repository; write it like oci://registry.example.com/policy:latest", name))
	}
	base := &url.URL{Scheme: "https", Host: address.Host, Path: "/v2/" + name + "/"}
	if c.Cleartext() {
		base.Scheme = "http"
	}
	if base.Host == dockerHub {
		base.Host = "registry-1." + dockerHub
	}
	return &repository{connection: c, base: base, reference: cmp.Or(digest, tag, "latest"), scope: "repository:" + name + ":" + actions}, nil
}

// request is one exchange. Its path is relative to the repository, or a whole URL.
type request struct {
	method, path, contentType string
	body                      []byte
	progress                  Progress
}

// send makes a request, and makes it again with each way of logging in while the registry refuses it.
func (r *repository) send(ctx context.Context, q request) (answer, error) {
	address, err := r.base.Parse(q.path)
	if err != nil {
		return answer{}, backoff.Permanent(err)
	}
	// An upload may be sent on to another host, which must not get the login.
	ownHost := address.Host == r.base.Host && address.Scheme == r.base.Scheme
	authorization := ""
	if ownHost {
		authorization = r.authorization
	}
	got, err := r.exchange(ctx, q, address, authorization)
	if got.status == http.StatusUnauthorized && ownHost {
		for _, login := range r.logins(ctx, got.header.Get("WWW-Authenticate")) {
			if r.authorization, err = login(); err != nil {
				return answer{}, err
			}
			if got, err = r.exchange(ctx, q, address, r.authorization); got.status != http.StatusUnauthorized {
				break
			}
		}
	}
	return got, err
}

func (r *repository) exchange(ctx context.Context, q request, address *url.URL, authorization string) (answer, error) {
	header := http.Header{"Accept": {manifestType + ", " + indexType + ", */*"}}
	for name, value := range map[string]string{"Authorization": authorization, "Content-Type": q.contentType} {
		if value != "" {
			header.Set(name, value)
		}
	}
	return r.do(ctx, q, address.String(), header, `log in with docker login, or check "token_file"`)
}
