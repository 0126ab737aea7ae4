package audit

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"regate/internal/agent"
	"regate/internal/audit/credential"
	"regate/internal/document"
	"regate/internal/llm"
	"regate/internal/plumbing/hint"
)

// Version is the format version of both logs' lines.
const Version = 1

// MaxCommand is the size in bytes past which a logged command is cut.
const MaxCommand = 64 << 10

// Entry is one line of the decision log. Where OPA's decision log has a field
// for the same thing, the name is OPA's.
type Entry struct {
	Version    int               `json:"version"`
	DecisionID string            `json:"decision_id"`
	Timestamp  time.Time         `json:"timestamp"`
	Path       string            `json:"path"`
	Labels     map[string]string `json:"labels,omitempty"`
	Bundles    map[string]Bundle `json:"bundles,omitempty"`
	Input      Input             `json:"input"`
	Result     Result            `json:"result"`
	Error      string            `json:"error,omitempty"`
	// Masked lists, as JSON pointers, the fields in which a credential was masked.
	Masked    []string `json:"masked,omitempty"`
	Metrics   Metrics  `json:"metrics"`
	SessionID string   `json:"session_id,omitempty"`
	ToolUseID string   `json:"tool_use_id,omitempty"`

	// Segments are not logged. They show which words of the command are credentials.
	Segments []document.Segment `json:"-"`
}

// Bundle identifies a bundle that took part.
type Bundle struct {
	Revision string `json:"revision"`
}

// Input is the call that was judged.
type Input struct {
	Agent    string         `json:"agent,omitempty"`
	Subagent agent.Subagent `json:"subagent,omitzero"`
	Tool     string         `json:"tool"`
	Command  string         `json:"command,omitempty"`
	// Truncated is set when only the start of the command is given.
	Truncated bool `json:"truncated,omitempty"`
	// Targets are the paths or URLs of a tool that runs no command.
	Targets        []string `json:"targets,omitempty"`
	Cwd            string   `json:"cwd"`
	Project        string   `json:"project"`
	PermissionMode string   `json:"permission_mode"`
	// Dir is where the call was carried out, if the model chose that.
	Dir             string `json:"dir,omitempty"`
	SandboxDisabled bool   `json:"sandbox_disabled,omitempty"`
}

// Result is what came of a call.
type Result struct {
	Verdict document.Verdict `json:"verdict"`
	// Answer is what the client was told: the verdict, or none if that was held back.
	Answer  document.Verdict  `json:"answer"`
	Reasons []document.Reason `json:"reasons,omitempty"`
	// AllowedOnce is set if the user let the call through with `regate allow --once`.
	AllowedOnce bool `json:"allowed_once,omitempty"`
	// Cause is the first thing that stood in the way of a command whose verdict is none.
	Cause string `json:"cause,omitempty"`
	// Unenforced holds the objections of bundles that are not enforced, by name.
	Unenforced map[string]Objection `json:"unenforced,omitempty"`
	LLM        *llm.Answer          `json:"llm,omitempty"`
}

// Objection is what one bundle would have decided.
type Objection struct {
	Verdict document.Verdict  `json:"verdict"`
	Reasons []document.Reason `json:"reasons,omitempty"`
	Error   string            `json:"error,omitempty"`
}

// Metrics says how long the decision took.
type Metrics struct {
	Duration time.Duration `json:"timer_regate_decision_ns"`
}

// InputOf describes a call.
func InputOf(call document.Call, project string) Input {
	in := Input{
		Agent: call.Agent, Tool: call.Tool, Command: call.Command, Targets: slices.Clone(call.URLs), Cwd: call.Cwd, Project: project,
		PermissionMode: call.PermissionMode, SandboxDisabled: call.SandboxDisabled,
	}
	if call.Dir != call.Cwd {
		in.Dir = call.Dir
	}
	for _, file := range call.Files {
		in.Targets = append(in.Targets, file.Path)
	}
	return in
}

// Subject is the command, or else the tool and what it was used on.
func (in Input) Subject() string {
	return cmp.Or(in.Command, strings.Join(append([]string{in.Tool}, in.Targets...), " "))
}

// Rules lists the rules that gave reasons, each once.
func Rules(reasons []document.Reason) []string {
	var rules []string
	for _, reason := range reasons {
		if reason.Rule != "" && !slices.Contains(rules, reason.Rule) {
			rules = append(rules, reason.Rule)
		}
	}
	return rules
}

// Takes reports whether the log is for such an entry: a shell command, an objection, or on request any call.
func (l Log) Takes(e Entry) bool {
	return l.options.On() && (l.options.AllTools || e.Input.Command != "" || e.Result.Verdict.Objects() || len(e.Result.Unenforced) > 0)
}

// Record logs an entry that the log takes, with its credentials masked.
func (l Log) Record(e Entry) error {
	if !l.Takes(e) {
		return nil
	}
	e.Mask()
	return l.Write(e)
}

// Write logs an entry that is already masked. It fills in the version, identifier and path.
func (l Log) Write(e Entry) error {
	e.Version, e.DecisionID, e.Path, e.Timestamp = Version, newID(), "regate/decision", e.Timestamp.UTC()
	return l.append(e)
}

// newID returns a random UUID. It need only be unique, and crypto/rand takes longer to start.
func newID() string {
	a, b := rand.Uint64(), rand.Uint64()
	return fmt.Sprintf("%08x-%04x-4%03x-%04x-%012x", a>>32, a>>16&0xffff, a&0xfff, b>>50|0x8000, b&(1<<48-1))
}

// Mask takes the credentials out. It copies what it changes: the slices and maps are the caller's.
func (e *Entry) Mask() {
	var masker credential.Masker
	note := func(pointer, text, masked string) string {
		if masked != text && !slices.Contains(e.Masked, pointer) {
			e.Masked = append(e.Masked, pointer)
		}
		return masked
	}
	mask := func(pointer, text string) string { return note(pointer, text, masker.Mask(text)) }
	maskReasons := func(pointer string, reasons []document.Reason) []document.Reason {
		reasons = slices.Clone(reasons)
		for i, reason := range reasons {
			reasons[i].Message = mask(pointer, reason.Message)
		}
		return reasons
	}

	// The margin lets a credential that lies across the cut be recognised.
	const margin = 4 << 10
	e.Input.Truncated = e.Input.Truncated || len(e.Input.Command) > MaxCommand
	command := prefix(e.Input.Command, MaxCommand+margin)
	e.Input.Command = note("/input/command", command, masker.MaskCommand(command, e.Segments))
	if e.Input.Truncated {
		e.Input.Command = prefix(e.Input.Command, MaxCommand)
	}
	e.Input.Targets = slices.Clone(e.Input.Targets)
	for i, target := range e.Input.Targets {
		e.Input.Targets[i] = mask("/input/targets", prefix(target, MaxCommand))
	}
	e.Result.Cause = mask("/result/cause", e.Result.Cause)
	e.Error = mask("/error", prefix(e.Error, MaxCommand))
	e.Result.Reasons = maskReasons("/result/reasons", e.Result.Reasons)
	unenforced := map[string]Objection{}
	for name, o := range e.Result.Unenforced {
		unenforced[name] = Objection{o.Verdict, maskReasons("/result/unenforced", o.Reasons), mask("/result/unenforced", o.Error)}
	}
	e.Result.Unenforced = unenforced
}

func prefix(text string, size int) string { return text[:min(len(text), size)] }

// ErrDamaged is the error for a line that is not an entry.
var ErrDamaged = errors.New("not an entry of the decision log")

// Whole returns a line without the torn one before it, which earlier releases left there after a full disk.
func Whole(line []byte) []byte {
	return line[max(0, bytes.LastIndex(line, []byte(`{"version":1,"decision_id":`))):]
}

// Parse reads one line of the decision log.
func Parse(line []byte) (Entry, error) {
	var e Entry
	err := json.Unmarshal(Whole(line), &e)
	if e.Version > Version {
		return e, hint.Wrap(fmt.Errorf("the log is in format %d, and this regate reads up to %d", e.Version, Version), "upgrade regate")
	}
	if err != nil || e.Version < 1 || e.Result.Verdict == "" {
		return e, ErrDamaged
	}
	return e, nil
}

// Call returns the call again. It is not whole if the log has too little of it: a cut command, or another tool's input.
func (in Input) Call() (call document.Call, whole bool) {
	subject := in.Command
	if len(in.Targets) == 1 {
		subject = in.Targets[0]
	}
	call, err := agent.CallOf(in.Tool, subject)
	call.Dir = in.Dir
	call.Agent, call.Cwd, call.PermissionMode, call.SandboxDisabled = in.Agent, in.Cwd, in.PermissionMode, in.SandboxDisabled
	return call, err == nil && !in.Truncated && subject != ""
}
