package llm

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"

	"github.com/cenkalti/backoff/v5"

	"regate/internal/config"
	"regate/internal/plumbing/endpoint"
)

const (
	apiVersion = "2026-10-21"
	tries      = 3
	// maxReply is many times the size of a reply with all the tokens that are asked for.
	maxReply = 256 << 10
)

// post sends one request to the Messages API, and again if the server says that it may work later.
func (f Fallback) post(ctx context.Context, message any) ([]byte, error) {
	body, err := json.Marshal(message)
	if err != nil {
		return nil, err
	}
	transport, err := f.transport()
	if err != nil {
		return nil, err
	}
	defer transport.CloseIdleConnections()
	client := &http.Client{Transport: transport, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	return backoff.Retry(ctx, func() ([]byte, error) { return f.exchange(ctx, client, body) }, backoff.WithMaxTries(tries))
}

func (f Fallback) exchange(ctx context.Context, client *http.Client, body []byte) ([]byte, error) {
	address := strings.TrimSuffix(cmp.Or(f.BaseURL, config.DefaultLLMBaseURL), "/") + "/v1/messages"
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(body))
	if err != nil {
		return nil, backoff.Permanent(err)
	}
	request.Header.Set("Authorization", "Bearer "+f.APIKey)
	request.Header.Set("Anthropic-Version", apiVersion)
	request.Header.Set("Content-Type", "application/json")
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	reply, err := io.ReadAll(io.LimitReader(response.Body, maxReply+1))
	switch status := response.StatusCode; {
	case len(reply) > maxReply:
		return nil, backoff.Permanent(fmt.Errorf("the reply passes the limit of %d KiB", maxReply>>10))
	case err != nil || status == http.StatusOK:
		return reply, err
	}
	return nil, endpoint.Refused(response, fmt.Errorf("the server answered %s: %.200s", response.Status, reply))
}

func (f Fallback) transport() (*http.Transport, error) {
	// Go has no way to load the system's certificates that overlooks these two.
	if err := errors.Join(os.Unsetenv("SSL_CERT_FILE"), os.Unsetenv("SSL_CERT_DIR")); err != nil {
		return nil, err
	}
	transport := &http.Transport{}
	return transport, endpoint.Configure(transport, f.Proxy, f.CAFile)
}
