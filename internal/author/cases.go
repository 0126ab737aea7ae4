package author

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"regate/internal/author/cases"
	"regate/internal/author/fixture"
	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/gate"
	"regate/internal/gate/marks"
	"regate/internal/plumbing/fileio"
	"regate/internal/plumbing/hint"
	"regate/internal/policy"
)

// heading is a line such as [deny branch=main], which holds for the commands below it.
type heading struct {
	cases.Group
	// rule must be among the reasons, if set.
	rule string
	// leaves must be among the marks that the call leaves, if set.
	leaves string
	spec   fixture.Spec
	gate   *gate.Gate
}

// runCases judges each line of the .cases files as the hook would, with the bundle as a managed one.
func (r *Report) runCases(ctx context.Context, candidate *policy.Bundle, files []file) error {
	for _, f := range files {
		if path.Ext(f.name) != ".cases" {
			continue
		}
		text, err := fileio.ReadText(f.path)
		if err != nil {
			return err
		}
		groups := cases.Read(text)
		if !slices.ContainsFunc(groups, func(g cases.Group) bool { return len(g.Commands) > 0 }) {
			r.fail(f.name, 0, "it holds no command; put one a line under a heading such as [deny], or delete the file")
		}
		for _, group := range groups {
			h, err := newHeading(group, candidate)
			if err != nil {
				r.fail(f.name, group.Line, "%s", hint.Sentence(err))
				break
			}
			for _, line := range group.Commands {
				r.Cases++
				if err := h.check(ctx, line.Text); err != nil {
					r.fail(f.name, line.Line, "%s", hint.Sentence(err))
				}
			}
		}
	}
	return nil
}

func newHeading(group cases.Group, candidate *policy.Bundle) (*heading, error) {
	h := &heading{Group: group, spec: fixture.Spec{Labels: map[string]string{}, Env: map[string]string{}}}
	if h.Want == "" {
		return nil, errors.New("a heading such as [deny] must come first")
	}
	if h.Accepted() == nil {
		return nil, fmt.Errorf("%q is no answer; there are allow, none, ask, deny, stop, quiet, prompt and not-allow", h.Want)
	}
	preset, now, earlier := config.Presets[0], "", ""
	keys := map[string]*string{
		"tool": &h.spec.Tool, "mode": &h.spec.Mode, "cwd": &h.spec.Cwd, "preset": &preset, "rule": &h.rule, "now": &now,
		"branch": &h.spec.Branch, "remote_url": &h.spec.RemoteURL, "context": &h.spec.Context, "namespace": &h.spec.Namespace,
		"marks": &earlier, "leaves": &h.leaves,
	}
	for _, word := range h.Settings {
		key, value, ok := strings.Cut(word, "=")
		switch kind, name, _ := strings.Cut(key, "."); {
		case ok && keys[key] != nil:
			*keys[key] = value
		case ok && kind == "labels" && name != "":
			h.spec.Labels[name] = value
		case ok && kind == "env" && name != "":
			h.spec.Env[name] = value
		default:
			return nil, fmt.Errorf("%q is no setting; write KEY=VALUE with labels.NAME, env.NAME or one of %s",
				word, strings.Join(slices.Sorted(maps.Keys(keys)), ", "))
		}
	}
	if now != "" {
		var err error
		if h.spec.Now, err = time.Parse(time.RFC3339, now); err != nil {
			return nil, fmt.Errorf("%q is no time; write it like 2026-01-31T12:00:00Z", now)
		}
	}

	text, _ := json.Marshal(map[string]any{"preset": preset, "labels": h.spec.Labels})
	settings := config.Only(config.PlacesOf(fixture.Home, fixture.Project), "the heading", string(text))
	if len(settings.Failures) > 0 {
		return nil, settings.Failures[0]
	}
	machine := h.spec.Setting(nil)
	h.gate = gate.New(settings, gate.Options{Disk: machine.Disk, Getenv: machine.Getenv, Now: func() time.Time { return machine.Now }})
	h.gate.Bundles = []*gate.Bundle{{Layer: config.Managed, Name: "under test", Load: func() (*policy.Bundle, error) { return candidate, nil }}}
	h.gate = h.gate.Remembering(marks.Fixed(strings.FieldsFunc(earlier, func(c rune) bool { return c == ',' })))
	return h, nil
}

func (h *heading) check(ctx context.Context, line string) error {
	spec := h.spec
	spec.Command = line
	call, err := spec.Call()
	if err != nil {
		return err
	}
	result := h.gate.Judge(ctx, call)
	why := ""
	if result.Answer.Objects() {
		why = "\n" + strings.TrimPrefix(result.Reason(), "regate: ")
	}
	byRule := func(reason document.Reason) bool { return reason.Rule == h.rule }
	failed := slices.IndexFunc(result.Decision.Unenforced, func(reason document.Reason) bool { return reason.Rule == gate.FailureRule })
	switch {
	case result.Failed:
		return fmt.Errorf("regate failed on: %s%s", line, why)
	case failed >= 0:
		return fmt.Errorf("a staged rule failed on: %s\n%s", line, result.Decision.Unenforced[failed].Message)
	case !slices.Contains(h.Accepted(), result.Answer):
		return fmt.Errorf("got %s, want %s: %s%s", result.Answer, h.Want, line, why)
	case h.rule != "" && !slices.ContainsFunc(slices.Concat(result.Decision.Reasons, result.Decision.Obstacles, result.Decision.Unenforced), byRule):
		return fmt.Errorf("the rule %s does not fire: %s%s", h.rule, line, why)
	case h.leaves != "" && (result.Answer == document.Deny || !slices.ContainsFunc(result.Layers, func(l gate.Layer) bool { return slices.Contains(l.Decision.Marks, h.leaves) })):
		return fmt.Errorf("the mark %s is not left: %s%s", h.leaves, line, why)
	}
	return nil
}
