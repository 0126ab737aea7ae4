package cli

import (
	"errors"
	"strconv"
	"strings"
	"time"
)

const sinceUsage = "only from this time on: 90m, 7d, 2026-12-25 or 2026-12-25T10:00:00Z"

// moment is a flag that takes a time, or a length of time to go back from now.
type moment struct{ time.Time }

func (m *moment) String() string { return "" }
func (m *moment) Type() string   { return "TIME" }

func (m *moment) Set(text string) error {
	if ago, err := time.ParseDuration(text); err == nil && ago >= 0 {
		m.Time = time.Now().Add(-ago)
		return nil
	}
	if days, err := strconv.ParseUint(strings.TrimSuffix(text, "d"), 10, 16); err == nil && strings.HasSuffix(text, "d") {
		m.Time = time.Now().AddDate(0, 0, -int(days))
		return nil
	}
	for _, layout := range []string{time.RFC3339, time.DateTime, "2006-01-02T15:04:05", "2006-01-02 15:04", time.DateOnly} {
		if at, err := time.ParseInLocation(layout, text, time.Local); err == nil {
			m.Time = at
			return nil
		}
	}
	return errors.New("write a length of time such as 90m or 7d, or a date such as 2026-12-25")
}
