package upload

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"regate/internal/config"
	"regate/internal/plumbing/endpoint"
)

const (
	requestTimeout = time.Minute
	// A server that asks for no longer than shortRetryAfter is waited for, so many times for one request.
	shortRetryAfter, tries = 30 * time.Second, 3
	longestAnswer          = 64 << 10
)

// server is where uploads go, in either format.
type server struct {
	base   *url.URL
	otlp   bool
	token  string
	client *http.Client
	zipper *gzip.Writer
}

func connect(o config.Upload) (*server, error) {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	// With HTTPS_PROXY and SSL_CERT_FILE, a user could send a managed upload elsewhere.
	transport.Proxy = nil
	// A redirect may turn the POST into a GET, whose success would pass for a delivery.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	s := &server{otlp: o.Format == "otlp", client: &http.Client{Transport: transport, CheckRedirect: stay, Timeout: requestTimeout}}
	var err error
	if s.base, err = url.Parse(o.URL); err != nil {
		return nil, err
	}
	if s.token, err = endpoint.ReadToken(o.TokenFile); err != nil {
		return nil, err
	}
	return s, endpoint.Configure(transport, o.Proxy, o.CAFile)
}

// sendDecisions returns how many of them the server has answered for, but thrown away.
func (s *server) sendDecisions(ctx context.Context, labels map[string]string, events []event) (rejected int, err error) {
	if len(events) == 0 {
		return 0, nil
	}
	if s.otlp {
		records := make([]record, len(events))
		for i, e := range events {
			records[i] = decisionRecord(e)
		}
		return s.export(ctx, labels, records)
	}
	texts := make([]json.RawMessage, len(events))
	for i, e := range events {
		texts[i] = e.text
	}
	_, err = s.post(ctx, s.base.JoinPath("logs"), texts, true)
	return 0, err
}

func (s *server) sendStatus(ctx context.Context, labels map[string]string, report status) error {
	if !s.otlp {
		_, err := s.post(ctx, s.base.JoinPath("status"), report, false)
		return err
	}
	text, err := json.Marshal(report)
	if err == nil {
		_, err = s.export(ctx, labels, []record{newRecord("regate.status", time.Now(), text, report.Plugins["doctor"].State != "OK")})
	}
	return err
}

func (s *server) export(ctx context.Context, labels map[string]string, records []record) (rejected int, err error) {
	address := s.base
	if !strings.HasSuffix(address.Path, "/v1/logs") {
		address = address.JoinPath("v1", "logs")
	}
	answer, err := s.post(ctx, address, exportRequest(labels, records), true)
	return int(min(max(gjson.GetBytes(answer, "partialSuccess.rejectedLogRecords").Int(), 0), int64(len(records)))), err
}

// post sends a value as JSON, and returns the start of the answer.
func (s *server) post(ctx context.Context, address *url.URL, content any, zipped bool) ([]byte, error) {
	body, err := json.Marshal(content)
	if err != nil {
		return nil, err
	}
	header := http.Header{"Content-Type": {"application/json"}, "User-Agent": {"regate"}}
	if s.token != "" {
		header.Set("Authorization", "Bearer "+s.token)
	}
	if zipped {
		header.Set("Content-Encoding", "gzip")
		body = s.zip(body)
	}
	for try := 1; ; try++ {
		answer, err := s.postOnce(ctx, address, header, body)
		wait := retryAfter(err)
		if wait == 0 || wait > shortRetryAfter || try == tries {
			return answer, err
		}
		time.Sleep(wait + rand.N(wait/2+1))
	}
}

// zip writes to memory, which cannot fail. It keeps its compressor, which takes a megabyte.
func (s *server) zip(content []byte) []byte {
	var zipped bytes.Buffer
	if s.zipper == nil {
		s.zipper = gzip.NewWriter(nil)
	}
	s.zipper.Reset(&zipped)
	_, _ = s.zipper.Write(content)
	_ = s.zipper.Close()
	return zipped.Bytes()
}

func (s *server) postOnce(ctx context.Context, address *url.URL, header http.Header, body []byte) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address.String(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header = header
	response, err := s.client.Do(request)
	if _, untrusted := errors.AsType[*tls.CertificateVerificationError](err); untrusted {
		return nil, fmt.Errorf(`cannot trust %s: %w; if it has a private authority, name that in "ca_file"`, address.Host, errors.Unwrap(err))
	} else if err != nil {
		// Unwrapping drops the URL, whose query may be a credential.
		return nil, fmt.Errorf("cannot reach %s: %w", address.Host, errors.Unwrap(err))
	}
	defer func() { _ = response.Body.Close() }()
	answer, _ := io.ReadAll(io.LimitReader(response.Body, longestAnswer))
	if response.StatusCode/100 != 2 {
		return nil, &refusal{address.Host + "/" + strings.TrimPrefix(address.Path, "/"), response.StatusCode, endpoint.RetryAfter(response)}
	}
	return answer, nil
}

// refusal is an answer that is no success.
type refusal struct {
	place      string
	status     int
	retryAfter time.Duration
}

func (r *refusal) Error() string {
	text := fmt.Sprintf("%s answered %d %s", r.place, r.status, http.StatusText(r.status))
	switch {
	case r.retryAfter > 0:
		return fmt.Sprintf("%s, and asks for a pause of %s", text, r.retryAfter.Round(time.Second))
	case r.status == http.StatusUnauthorized, r.status == http.StatusForbidden:
		return text + `; check "token_file"`
	case r.status == http.StatusNotFound, r.status == http.StatusMethodNotAllowed, r.status/100 == 3:
		return text + `; check "url" and "format"`
	}
	return text
}

func retryAfter(err error) time.Duration {
	if r, ok := errors.AsType[*refusal](err); ok {
		return r.retryAfter
	}
	return 0
}

// refusesContent reports whether the server objects to what was sent, so that sending the same again cannot help.
func refusesContent(err error) bool {
	r, ok := errors.AsType[*refusal](err)
	return ok && r.retryAfter == 0 &&
		(r.status == http.StatusBadRequest || r.status == http.StatusRequestEntityTooLarge || r.status == http.StatusUnprocessableEntity)
}
