// Package fetch moves archives to and from web servers and OCI registries.
package fetch

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	"github.com/cenkalti/backoff/v5"

	"regate/internal/bundle/archive"
	"regate/internal/config"
	"regate/internal/plumbing/endpoint"
)

// Progress is told how many bytes have arrived. The total is -1 if the server gave none.
type Progress func(done, total int64)

const (
	tries          = 3
	attemptTimeout = 2 * time.Minute
	answerTimeout  = 20 * time.Second
)

// Get gets the entry's archive, unless it still has this etag.
func Get(ctx context.Context, e config.Bundle, etag string, progress Progress) (archive.Download, error) {
	if !e.Remote() {
		tarball, err := archive.Local(e.URL)
		return archive.Download{Content: tarball}, err
	}
	once := fetchHTTP
	if e.Scheme() == "oci" {
		once = fetchOCI
	}
	return retry(ctx, e, func(ctx context.Context, c connection) (archive.Download, error) {
		return once(ctx, c, etag, progress)
	})
}

// connection is an entry with its files read.
type connection struct {
	config.Bundle
	client *http.Client
	token  string
}

// retry repeats a whole exchange, so that it also covers a body that is cut short.
func retry[T any](ctx context.Context, e config.Bundle, exchange func(context.Context, connection) (T, error)) (result T, err error) {
	c, err := connect(e)
	if err != nil {
		return result, err
	}
	defer c.client.CloseIdleConnections()
	pauses := backoff.NewExponentialBackOff()
	pauses.InitialInterval = 200 * time.Millisecond
	return backoff.Retry(ctx, func() (T, error) {
		ctx, cancel := context.WithTimeout(ctx, attemptTimeout)
		defer cancel()
		result, err := exchange(ctx, c)
		if untrusted, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
			err = backoff.Permanent(fmt.Errorf(`%w; if the server has a private authority, name it in "ca_file"`, untrusted))
		}
		return result, err
	}, backoff.WithBackOff(pauses), backoff.WithMaxTries(tries), backoff.WithMaxElapsedTime(attemptTimeout*tries))
}

func connect(e config.Bundle) (connection, error) {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.ResponseHeaderTimeout = answerTimeout
	// Some servers label a .tar.gz as gzip-encoded; it must arrive as it was stored.
	transport.DisableCompression = true
	c := connection{Bundle: e, client: &http.Client{Transport: transport, CheckRedirect: checkRedirect}}
	if err := endpoint.Configure(transport, e.Proxy, e.CAFile); err != nil {
		return c, err
	}
	var err error
	c.token, err = endpoint.ReadToken(e.TokenFile)
	return c, err
}

func checkRedirect(next *http.Request, via []*http.Request) error {
	switch {
	case via[0].URL.Scheme == "https" && next.URL.Scheme != "https":
		return backoff.Permanent(errors.New("the server redirects from HTTPS to plain HTTP"))
	case len(via) >= 10:
		return backoff.Permanent(errors.New("the server redirects in a loop"))
	case next.URL.Host != via[0].URL.Host:
		next.Header.Del("Authorization")
	}
	return nil
}

func fetchHTTP(ctx context.Context, c connection, etag string, progress Progress) (archive.Download, error) {
	header := http.Header{}
	if etag != "" {
		header.Set("If-None-Match", etag)
	}
	if c.token != "" {
		header.Set("Authorization", "Bearer "+c.token)
	}
	got, err := c.do(ctx, request{method: http.MethodGet, progress: progress}, c.URL, header, `check "token_file"`)
	switch {
	case got.status == http.StatusNotModified && etag != "":
		return archive.Download{ETag: etag, Unchanged: true}, nil
	case err != nil:
		return archive.Download{}, err
	}
	// The ETag goes into the state file, which every hook call reads, so a long one is dropped.
	if etag = got.header.Get("ETag"); len(etag) > 256 {
		etag = ""
	}
	return archive.Download{Content: got.body, ETag: etag}, nil
}

// answer is a server's response with its body read. location is where it points to, or nil.
type answer struct {
	status   int
	header   http.Header
	location *url.URL
	body     []byte
}

// do makes one request. If the server refuses, its answer comes with the error.
func (c connection) do(ctx context.Context, q request, address string, header http.Header, loginHint string) (answer, error) {
	sent, err := http.NewRequestWithContext(ctx, q.method, address, bytes.NewReader(q.body))
	if err != nil {
		return answer{}, backoff.Permanent(err)
	}
	sent.Header = header
	header.Set("User-Agent", "regate")
	response, err := c.client.Do(sent)
	if err != nil {
		// Unwrapping drops the URL, whose query may be a credential.
		return answer{}, fmt.Errorf("cannot reach %s: %w", sent.URL.Host, errors.Unwrap(err))
	}
	defer func() { _ = response.Body.Close() }()
	status := response.StatusCode
	got := answer{status: status, header: response.Header}
	got.location, _ = response.Location()
	if status == http.StatusOK || q.method != http.MethodGet && status/100 == 2 {
		got.body, err = receive(response.Body, response.ContentLength, q.progress)
		return got, err
	}
	err = fmt.Errorf("%s answered %d %s", sent.URL.Host, status, http.StatusText(status))
	switch status {
	case http.StatusUnauthorized, http.StatusForbidden:
		err = fmt.Errorf("%w; %s", err, loginHint)
	case http.StatusNotFound:
		err = fmt.Errorf("%w; check the URL, and that the bundle was published", err)
	}
	return got, endpoint.Refused(response, err)
}

// receive reads an archive, up to the limit.
func receive(r io.Reader, total int64, progress Progress) ([]byte, error) {
	if total > archive.MaxSize {
		return nil, backoff.Permanent(archive.ErrTooLarge)
	}
	var tarball bytes.Buffer
	for tarball.Len() <= archive.MaxSize {
		_, err := io.CopyN(&tarball, r, 32<<10)
		if progress != nil {
			progress(int64(tarball.Len()), total)
		}
		if errors.Is(err, io.EOF) {
			return tarball.Bytes(), nil
		} else if err != nil {
			return nil, fmt.Errorf("the download was cut after %d bytes: %w", tarball.Len(), err)
		}
	}
	return nil, backoff.Permanent(archive.ErrTooLarge)
}
