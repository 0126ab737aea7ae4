package bundle

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v5"

	"regate/internal/plumbing/endpoint"
	"regate/internal/plumbing/fileio"
)

// Progress is told how many bytes have arrived. The total is -1 if the server gave none.
type Progress func(done, total int64)

// download is what a source answered.
type download struct {
	archive []byte
	// etag lets the next fetch learn that nothing changed.
	etag      string
	unchanged bool
}

const (
	tries          = 3
	attemptTimeout = 2 * time.Minute
	answerTimeout  = 20 * time.Second
)

// fetch gets the entry's archive, unless it still has this etag.
func fetch(ctx context.Context, e Entry, etag string, progress Progress) (download, error) {
	if !e.Remote() {
		archive, err := readLocal(e.URL)
		return download{archive: archive}, err
	}
	once := fetchHTTP
	if e.scheme() == "oci" {
		once = fetchOCI
	}
	return retry(ctx, e, func(ctx context.Context, c connection) (download, error) {
		return once(ctx, c, etag, progress)
	})
}

// connection is an entry with its files read.
type connection struct {
	Entry
	client *http.Client
	token  string
}

// retry repeats a whole exchange, so that it also covers a body that is cut short.
func retry[T any](ctx context.Context, e Entry, exchange func(context.Context, connection) (T, error)) (result T, err error) {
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
	}, backoff.WithBackOff(pauses), backoff.WithMaxTries(tries))
}

func connect(e Entry) (connection, error) {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.ResponseHeaderTimeout = answerTimeout
	// Some servers label a .tar.gz as gzip-encoded; it must arrive as it was stored.
	transport.DisableCompression = true
	c := connection{Entry: e, client: &http.Client{Transport: transport, CheckRedirect: checkRedirect}}
	if err := endpoint.Configure(transport, e.Proxy, e.CAFile); err != nil {
		return c, err
	}
	if e.TokenFile != "" {
		var err error
		if c.token, err = fileio.ReadText(e.TokenFile); err != nil {
			return c, fmt.Errorf("cannot read the token: %w", err)
		}
		c.token = strings.TrimSpace(c.token)
		if c.token == "" {
			return c, fmt.Errorf("%s is empty; it must hold the bearer token", e.TokenFile)
		}
	}
	return c, nil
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

func fetchHTTP(ctx context.Context, c connection, etag string, progress Progress) (download, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.URL, nil)
	if err != nil {
		return download{}, backoff.Permanent(err)
	}
	request.Header.Set("User-Agent", "regate")
	if etag != "" {
		request.Header.Set("If-None-Match", etag)
	}
	if c.token != "" {
		request.Header.Set("Authorization", "Bearer "+c.token)
	}
	response, err := c.client.Do(request)
	if err != nil {
		// Unwrapping drops the URL, whose query may be a credential.
		return download{}, fmt.Errorf("cannot reach %s: %w", request.URL.Host, errors.Unwrap(err))
	}
	defer func() { _ = response.Body.Close() }()
	switch status := response.StatusCode; {
	case status == http.StatusNotModified && etag != "":
		return download{etag: etag, unchanged: true}, nil
	case status != http.StatusOK:
		err := fmt.Errorf("%s answered %d %s", request.URL.Host, status, http.StatusText(status))
		return download{}, refusal(err, status, `check "token_file"`)
	}
	archive, err := receive(response.Body, response.ContentLength, progress)
	etag = response.Header.Get("ETag")
	if len(etag) > 256 { // it goes into the state file, which every hook call reads
		etag = ""
	}
	return download{archive: archive, etag: etag}, err
}

// refusal adds a hint to a server's error, and ends the retries unless it may pass.
func refusal(err error, status int, loginHint string) error {
	switch {
	case status >= 500, status == http.StatusRequestTimeout, status == http.StatusTooManyRequests:
		return err
	case status == http.StatusUnauthorized, status == http.StatusForbidden:
		err = fmt.Errorf("%w; %s", err, loginHint)
	case status == http.StatusNotFound:
		err = fmt.Errorf("%w; check the URL, and that the bundle was published", err)
	}
	return backoff.Permanent(err)
}

// receive reads an archive, up to the limit.
func receive(r io.Reader, total int64, progress Progress) ([]byte, error) {
	if total > maxArchive {
		return nil, backoff.Permanent(errTooLarge)
	}
	var archive bytes.Buffer
	for archive.Len() <= maxArchive {
		_, err := io.CopyN(&archive, r, 32<<10)
		if progress != nil {
			progress(int64(archive.Len()), total)
		}
		if errors.Is(err, io.EOF) {
			return archive.Bytes(), nil
		} else if err != nil {
			return nil, fmt.Errorf("the download was cut after %d bytes: %w", archive.Len(), err)
		}
	}
	return nil, backoff.Permanent(errTooLarge)
}

// readLocal returns the archive at path, or makes one of a directory or a Rego file.
func readLocal(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case isSource(path, info):
		b, err := readSource(path)
		if err != nil {
			return nil, err
		}
		return write(b)
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is neither a file nor a directory", path)
	case info.Size() > maxArchive:
		return nil, errTooLarge
	}
	return os.ReadFile(path)
}
