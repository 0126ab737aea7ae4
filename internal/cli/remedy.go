package cli

import (
	"encoding/json"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"regate/internal/analysis/paths"
	"regate/internal/audit/credential"
	"regate/internal/cli/explain"
	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/gate"
	"regate/internal/replay"
	"regate/policies"
)

// change is something that the user could add to their configuration, with the commands that add it.
type change struct {
	keys     map[string]any
	commands []string
}

func (c change) and(other change) change {
	keys := maps.Clone(c.keys)
	maps.Copy(keys, other.keys)
	return change{keys, slices.Concat(c.commands, other.commands)}
}

func (c change) gives(g *gate.Gate, call document.Call, answer document.Verdict) bool {
	keys, _ := json.Marshal(c.keys)
	return len(c.commands) > 0 && judge(g.With(string(keys)), call).Answer == answer
}

// remedy returns the smallest change that gets a call approved, or else one that takes regate's prompt away. Each is tried, so the advice is sure to work.
func remedy(g *gate.Gate, call document.Call, result *gate.Result) explain.Remedy {
	if result.Answer == document.Allow || result.Answer == document.Deny || result.Failed || call.Shell == "" {
		return explain.Remedy{}
	}
	directories := directoriesFor(g, result.Input, false)
	changes := slices.Concat([]change{directories}, presetChanges(g), grantChanges(g, call, result.Input, directories))
	changes = append(changes, entriesFor(g, result, false), entriesFor(g, result, true))
	for _, c := range changes[1:] {
		changes = append(changes, directories.and(c))
	}
	for _, c := range changes {
		if c.gives(g, call, document.Allow) {
			return explain.Remedy{Commands: c.commands, Approves: true}
		}
	}
	if c := directoriesFor(g, result.Input, true); result.Answer == document.Ask && c.gives(g, call, document.None) {
		return explain.Remedy{Commands: c.commands}
	}
	return explain.Remedy{}
}

func presetChanges(g *gate.Gate) (changes []change) {
	for _, preset := range config.Presets {
		// The grants that a call needs are a smaller change than ship.
		if preset != g.Config.Settings.Preset && preset != "ship" {
			changes = append(changes, change{map[string]any{"preset": preset}, []string{"regate install --preset " + preset}})
		}
	}
	return changes
}

// directoriesFor names no directory that holds the home: that would be no small change.
func directoriesFor(g *gate.Gate, doc *document.Input, withChanged bool) change {
	var directories []string
	for _, s := range doc.Direct() {
		for _, p := range s.Paths {
			dir := p.Abs
			if info, err := os.Stat(dir); err != nil || !info.IsDir() {
				dir = path.Dir(dir)
			}
			covered := slices.ContainsFunc(directories, func(known string) bool { return paths.Within(dir, known) })
			if (p.Scope == document.ScopeOutside || p.Scope == document.ScopeTemp) && (withChanged || !p.Access.Changes()) && !covered && !paths.Within(doc.Home, dir) {
				directories = append(directories, dir)
			}
		}
	}
	c := change{keys: map[string]any{"allowed_directories": directories}}
	for _, dir := range directories {
		c.commands = append(c.commands, "regate allow "+shellQuoted(fromHome(dir, g.Config.Places.Home)))
	}
	return c
}

// entriesFor gives each segment that is not approved an entry: a narrow prefix where there is one, or else its exact words.
func entriesFor(g *gate.Gate, result *gate.Result, exact bool) change {
	programs, _ := g.Catalog()
	var entries []config.Entry
	var commands []string
	for _, s := range result.Input.Segments {
		entry, flags := config.Entry{Command: strings.Join(replay.NarrowEntry(result.Input, s, programs), " ")}, ""
		for _, reason := range result.Decision.Reasons {
			if reason.Segment != nil && *reason.Segment == s.Index && slices.Contains(policies.AskingRules(), reason.Rule) {
				entry.Lift, flags = reason.Rule, "--lift "+reason.Rule+" "
			}
		}
		if entry.Exact = exact || entry.Command == "" || entry.Lift != ""; entry.Exact {
			entry.Command, flags = strings.Join(slices.Concat(assignments(s), s.Argv), " "), "--exact "+flags
		}
		command := "regate allow " + flags + shellQuoted(entry.Command)
		_, _, unreadable := config.ReadWords(entry.Command)
		// A script's command needs an entry only if it withholds the script's approval.
		unapproved := !slices.Contains(result.Decision.Approved, s.Index) && (!s.Indirect || slices.Contains(s.Effects, document.EffectRemoteWrite))
		needed := entry.Lift != "" || unapproved
		if needed && unreadable == nil && !credential.Holds(entry.Command) && !slices.Contains(commands, command) {
			entries, commands = append(entries, entry), append(commands, command)
		}
	}
	return change{map[string]any{"commands": entries}, commands}
}

func assignments(s document.Segment) (words []string) {
	for _, name := range slices.Sorted(maps.Keys(s.Env)) {
		words = append(words, name+"="+s.Env[name])
	}
	return words
}

func shellQuoted(text string) string {
	quoted, _ := syntax.Quote(text, syntax.LangBash)
	return quoted
}
