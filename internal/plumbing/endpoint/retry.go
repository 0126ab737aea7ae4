package endpoint

import (
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/cenkalti/backoff/v5"
)

// Transient reports whether a request that got this status may work later.
func Transient(status int) bool {
	return status >= 500 || status == http.StatusRequestTimeout || status == http.StatusConflict || status == http.StatusTooManyRequests
}

// RetryAfter returns how long a response asks its client to wait, or 0.
func RetryAfter(response *http.Response) time.Duration {
	value := response.Header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(value, 10, 31); err == nil {
		return time.Duration(seconds) * time.Second
	}
	if at, err := http.ParseTime(value); err == nil {
		return max(time.Until(at), 0)
	}
	return 0
}

// Refused marks a server's error so that backoff.Retry stops, or waits as long as the server asks.
func Refused(response *http.Response, err error) error {
	if !Transient(response.StatusCode) {
		return backoff.Permanent(err)
	}
	if wait := RetryAfter(response); wait > 0 {
		return fmt.Errorf("%w (%w)", err, &backoff.RetryAfterError{Duration: wait})
	}
	return err
}
