package upload

import (
	"bytes"
	"cmp"
	"encoding/json"
	"strings"
	"time"

	"regate/internal/audit"
	"regate/internal/audit/credential"
	"regate/internal/document"
)

// event is a line of the log as an event of OPA's decision log API. Its text is nil if the line is damaged.
type event struct {
	line    audit.Unsent
	text    []byte
	id      string
	time    time.Time
	verdict document.Verdict
}

// eventOf keeps the fields for which OPA has a name, and moves the others to "custom", as OPA's plugins do.
func (u *Uploader) eventOf(line audit.Unsent) (event, error) {
	text := bytes.ToValidUTF8(audit.Whole(line.Text), []byte("\uFFFD"))
	e, err := audit.Parse(text)
	if err != nil {
		return event{line: line}, err
	}
	if e.Labels["id"] == "" {
		if text, err = json.Marshal(u.modernize(e)); err != nil {
			return event{line: line}, audit.ErrDamaged
		}
	}
	var logged map[string]json.RawMessage
	if json.Unmarshal(text, &logged) != nil {
		return event{line: line}, audit.ErrDamaged
	}
	custom := map[string]json.RawMessage{}
	fields := map[string]any{"custom": custom}
	for key, value := range logged {
		switch key {
		case "decision_id", "timestamp", "path", "labels", "bundles", "input", "result", "masked", "metrics":
			fields[key] = value
		case "error":
			fields[key] = map[string]any{"code": "internal_error", "message": value}
		default:
			custom[key] = value
		}
	}
	text, err = json.Marshal(fields)
	return event{line, text, e.DecisionID, e.Timestamp, e.Result.Verdict}, err
}

// modernize gives a line of an earlier release the machine's labels, and today's masking.
func (u *Uploader) modernize(e audit.Entry) audit.Entry {
	labels := map[string]string{"id": u.Labels["id"], "host": u.Labels["host"], "user": u.Labels["user"]}
	for key, value := range e.Labels {
		labels[key] = cmp.Or(value, labels[key])
	}
	e.Labels, e.Segments = labels, u.Segments(e.Input)
	e.Mask()
	return e
}

// Health is what an examination of the machine finds.
type Health struct {
	Bundles []Bundle
	// Problems are those that `regate doctor` reports.
	Problems []string
}

// Bundle is the status of one bundle, in OPA's names.
type Bundle struct {
	Name     string `json:"name"`
	Revision string `json:"active_revision,omitempty"`
	// Confirmed is when its source last gave or confirmed it, and Requested when a pull last began.
	Confirmed time.Time `json:"last_successful_request"`
	Requested time.Time `json:"last_request"`
	Code      string    `json:"code,omitempty"`
	Message   string    `json:"message,omitempty"`
}

// status is a request of OPA's status API.
type status struct {
	Labels       map[string]string `json:"labels"`
	Bundles      map[string]Bundle `json:"bundles,omitempty"`
	DecisionLogs map[string]string `json:"decision_logs"`
	Metrics      map[string]int    `json:"metrics"`
	Plugins      map[string]plugin `json:"plugins"`
}

type plugin struct {
	State   string `json:"state"`
	Message string `json:"message,omitempty"`
}

func newStatus(labels map[string]string, health Health, state State, failure error) status {
	s := status{
		Labels: labels, Bundles: map[string]Bundle{}, DecisionLogs: map[string]string{},
		Plugins: map[string]plugin{"doctor": {State: "OK"}, "decision_logs": {State: "OK"}},
		Metrics: map[string]int{
			"counter_decision_logs_sent":            state.Sent,
			"counter_decision_logs_dropped":         state.Dropped.Total(),
			"counter_decision_logs_dropped_rotated": state.Dropped.Rotated,
			"counter_decision_logs_dropped_damaged": state.Dropped.Damaged,
			"counter_decision_logs_dropped_refused": state.Dropped.Refused,
		},
	}
	for _, b := range health.Bundles {
		if b.Message = credential.Mask(b.Message); b.Message != "" {
			b.Code = "bundle_error"
		}
		b.Confirmed, b.Requested = b.Confirmed.UTC(), b.Requested.UTC()
		s.Bundles[b.Name] = b
	}
	if len(health.Problems) > 0 {
		s.Plugins["doctor"] = plugin{"ERROR", credential.Mask(strings.Join(health.Problems, "\n"))}
	}
	if failure != nil {
		s.DecisionLogs = map[string]string{"code": "decision_log_error", "message": failure.Error()}
		s.Plugins["decision_logs"] = plugin{"ERROR", failure.Error()}
	}
	return s
}
