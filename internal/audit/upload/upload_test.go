package upload

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"regate/internal/audit"
	"regate/internal/config"
	"regate/internal/document"
)

// rig is a machine and a server. answer, if set, may answer a request for decisions; it returns whether the server keeps them.
type rig struct {
	*testing.T
	*Uploader
	answer func(w http.ResponseWriter, commands []string) (keep bool)

	mu       sync.Mutex
	received []string
	status   gjson.Result
}

func newRig(t *testing.T, format string, options config.Log) *rig {
	r := &rig{T: t}
	server := httptest.NewServer(r)
	t.Cleanup(server.Close)
	r.Uploader = &Uploader{
		Log: audit.Decisions(t.TempDir(), options), Options: config.Upload{URL: server.URL, Format: format}, Labels: map[string]string{"id": "m1"},
		Health: func() Health { return Health{} }, Segments: func(audit.Input) []document.Segment { return nil },
	}
	r.Due()
	return r
}

func (r *rig) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	r.mu.Lock()
	defer r.mu.Unlock()
	var body io.Reader = request.Body
	if request.Header.Get("Content-Encoding") == "gzip" {
		body, _ = gzip.NewReader(body)
	}
	text, _ := io.ReadAll(body)
	events := gjson.ParseBytes(text).Array()
	if request.URL.Path == "/v1/logs" {
		events = gjson.GetBytes(text, "resourceLogs.0.scopeLogs.0.logRecords.#.body.stringValue.@fromstr").Array()
	}
	if events[0].Get("plugins").Exists() {
		r.status = events[0]
		return
	}
	var commands []string
	for _, e := range events {
		commands = append(commands, e.Get("input.command").Str)
	}
	if r.answer == nil || r.answer(w, commands) {
		r.received = append(r.received, commands...)
	}
}

func (r *rig) record(commands ...string) {
	for _, command := range commands {
		e := audit.Entry{Labels: r.Labels, Input: audit.Input{Tool: "Bash", Command: command}, Result: audit.Result{Verdict: document.None}}
		if err := r.Log.Record(e); err != nil {
			r.Fatal(err)
		}
	}
}

// upload checks the error, all that the server has, and the counts.
func (r *rig) upload(wantError, wantReceived string, wantDropped Dropped) {
	r.Helper()
	outcome, err := r.Now(r.Context())
	if (err == nil) != (wantError == "") || !strings.Contains(fmt.Sprint(err), wantError) {
		r.Errorf("error %v, want %q", err, wantError)
	}
	if got := strings.Join(r.received, " "); got != wantReceived || outcome.Dropped != wantDropped {
		r.Errorf("received %q with %v, want %q with %v", got, outcome.Dropped, wantReceived, wantDropped)
	}
}

// TestEachLineArrivesInOrderOrIsCounted mixes rotation, outages, lost answers and lost progress.
func TestEachLineArrivesInOrderOrIsCounted(t *testing.T) {
	for seed := range uint64(8) {
		random := rand.New(rand.NewPCG(seed, 1))
		keep := []int{2, 1000}[seed/2%2]
		r, written := newRig(t, []string{"opa", "otlp"}[seed%2], config.Log{MaxSize: 1500, Keep: keep}), 0
		write := func(n int) {
			for range n {
				r.record(fmt.Sprintf("%05d", written))
				written++
			}
		}
		r.answer = func(w http.ResponseWriter, _ []string) bool {
			write(random.IntN(3) * random.IntN(12)) // hooks go on during a request
			if random.IntN(2) == 0 {
				return true
			}
			w.WriteHeader(http.StatusServiceUnavailable)
			// With every file kept, the server may also take a batch and fail to say so.
			return keep == 1000 && random.IntN(2) == 0
		}
		for range 12 {
			write(random.IntN(20))
			_, _ = r.Now(t.Context())
		}
		r.answer = nil
		outcome, err := r.Now(t.Context())
		var first []string
		for _, command := range r.received {
			if !slices.Contains(first, command) {
				first = append(first, command)
			}
		}
		if dropped := outcome.Dropped.Rotated; err != nil || !slices.IsSorted(first) || len(first)+dropped != written || (dropped == 0) != (keep == 1000) {
			t.Errorf("seed %d: %d written, %d received, %v, %v: %v", seed, written, len(first), outcome.Dropped, err, first)
		}
		if got := r.status.Get("metrics.counter_decision_logs_dropped").Int(); int(got) != outcome.Dropped.Total() {
			t.Errorf("seed %d: the status says that %d were dropped", seed, got)
		}
		if state, _ := r.State(); keep == 2 && len(state.Cursor) > 10 {
			t.Errorf("seed %d: the cursor remembers %d files", seed, len(state.Cursor))
		}
	}
}

func TestALargeBacklogGoesInBatches(t *testing.T) {
	r, requests := newRig(t, "opa", config.Log{}), 0
	r.record(slices.Repeat([]string{strings.Repeat("x", 10_000)}, 100)...)
	r.answer = func(w http.ResponseWriter, _ []string) bool {
		if requests++; requests == 3 {
			w.WriteHeader(http.StatusBadGateway)
		}
		return requests != 3
	}
	first, failed := r.Now(t.Context())
	second, err := r.Now(t.Context())
	if failed == nil || err != nil || first.Sent == 0 || first.Sent+second.Sent != 100 || len(r.received) != 100 || requests > 6 {
		t.Errorf("%d and %d sent in %d requests: %v, %v", first.Sent, second.Sent, requests, failed, err)
	}
}

func TestARefusedLineBlocksNoOther(t *testing.T) {
	r := newRig(t, "opa", config.Log{})
	r.answer = func(w http.ResponseWriter, commands []string) bool {
		refuses := slices.Contains(commands, "bad") || len(commands) > 2
		if refuses {
			w.WriteHeader(http.StatusRequestEntityTooLarge)
		}
		return !refuses
	}
	r.record("a", "bad", "b", "c", "d", "bad")
	r.upload("413", "a b c d", Dropped{Refused: 1})
	r.record("e")
	r.upload("", "a b c d e", Dropped{Refused: 2})
}

func TestAServerThatRefusesEverythingLosesNothing(t *testing.T) {
	for _, code := range []int{400, 401, 404, 302, 307, 500} {
		r, all := newRig(t, "otlp", config.Log{}), slices.Repeat([]string{"a"}, 30)
		r.answer = func(w http.ResponseWriter, _ []string) bool {
			w.Header().Set("Location", "/login")
			w.WriteHeader(code)
			return false
		}
		r.record(all...)
		r.upload(fmt.Sprint(code), "", Dropped{})
		r.answer = nil
		r.upload("", strings.Join(all, " "), Dropped{})
	}
}

func TestPartialSuccessIsCounted(t *testing.T) {
	r := newRig(t, "otlp", config.Log{})
	r.answer = func(w http.ResponseWriter, _ []string) bool {
		_, _ = io.WriteString(w, `{"partialSuccess": {"rejectedLogRecords": "1"}}`)
		return true
	}
	r.record("a", "b")
	r.upload("", "a b", Dropped{Refused: 1})
}

func TestDamage(t *testing.T) {
	r := newRig(t, "opa", config.Log{})
	add := func(text string) {
		file, _ := os.OpenFile(r.Log.Path, os.O_WRONLY|os.O_APPEND, 0)
		_, _ = file.WriteString(text)
		_ = file.Close()
	}
	r.record("a")
	add(`{"version":1,"deci`)
	r.upload("", "a", Dropped{})
	r.record("b")
	r.upload("", "a b", Dropped{Damaged: 1})

	_ = os.WriteFile(r.path("state.json"), []byte("{"), 0o600)
	r.upload("", "a b a b", Dropped{Damaged: 1})
	add(`{"version":2}` + "\n")
	r.upload("format 2", "a b a b", Dropped{Damaged: 1})
	_ = os.WriteFile(r.path("state.json"), []byte(`{"version":2}`), 0o600)
	if r.upload("format 2", "a b a b", Dropped{}); r.Due() {
		t.Error("an upload is due that cannot read its state")
	}
}

func TestRetryAfter(t *testing.T) {
	r, header := newRig(t, "opa", config.Log{}), "1"
	var times []time.Time
	r.answer = func(w http.ResponseWriter, _ []string) bool {
		if times = append(times, time.Now()); len(times) == 2 {
			return true
		}
		w.Header().Set("Retry-After", header)
		w.WriteHeader(http.StatusTooManyRequests)
		return false
	}
	r.record("a")
	if r.upload("", "a", Dropped{}); times[1].Sub(times[0]) < time.Second || !r.Due() {
		t.Errorf("tried again after %v", times[1].Sub(times[0]))
	}
	header = "3600"
	r.record("b")
	r.upload("pause of 1h", "a", Dropped{})
	_, _ = r.WhenDue(t.Context(), func() bool { return true })
	state, _ := r.State()
	if r.Due() || len(times) != 3 || time.Until(state.Next) < time.Hour {
		t.Errorf("%d requests; the next is at %v", len(times), state.Next)
	}

	state.Attempted = state.Attempted.AddDate(1, 0, 0)
	if r.wait(state) != 0 {
		t.Error("the pause outlasts a clock that was set back")
	}
	if r.Options.URL += "/other"; !r.Due() {
		t.Error("the pause holds for another server")
	}
}

func TestPausesSpreadAFleet(t *testing.T) {
	for failures, mean := range map[int]time.Duration{0: time.Minute, 2: 2 * time.Minute, 1000: longestPause} {
		var tenths [10]int
		for range 10_000 {
			tenths[(pause(failures, 0)-mean/2)*10/mean]++
		}
		if slices.Max(tenths[:]) > 1300 {
			t.Errorf("after %d failures: %v", failures, tenths)
		}
	}
}

// TestTheLastDecisionsFollow has the background upload sleep until it is due, with no further call of the hook.
func TestTheLastDecisionsFollow(t *testing.T) {
	r := newRig(t, "opa", config.Log{})
	r.upload("", "", Dropped{})
	state, _ := r.State()
	state.Next = time.Now().Add(200 * time.Millisecond)
	text, _ := json.Marshal(state)
	_ = os.WriteFile(r.path("state.json"), text, 0o600)
	outcome, err := r.WhenDue(t.Context(), sync.OnceValue(func() bool {
		r.record("last")
		return !r.Due()
	}))
	if err != nil || outcome.Sent != 1 || time.Now().Before(state.Next) || !r.Due() {
		t.Errorf("sent %d: %v", outcome.Sent, err)
	}
}
