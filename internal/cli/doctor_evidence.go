package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"regate/internal/agent"
	"regate/internal/audit"
	"regate/internal/config"
	"regate/internal/plumbing/fileio"
	"regate/internal/plumbing/jsonl"
)

// latestSessions is how many transcripts are compared with the log.
const latestSessions = 10

// evidence compares the commands in the agent's latest transcripts with the decision log, which has every command that the hook saw.
// That shows a hook which is off for a cause that no settings file gives away, such as --bare.
func (s *section) evidence(a agent.Agent, m agent.Machine, conf *config.Config) {
	if !conf.Settings.Log.On() {
		s.add(agent.Notable, "the log is off, so nothing shows whether the hook really runs")
		return
	}
	log := audit.Decisions(conf.Places.State, conf.Settings.Log)
	if err := checkWritable(log.Path); err != nil {
		s.add(agent.Fault, "the log cannot be written, so decisions are not recorded: %v", err)
		return
	}
	commands := latestCommands(a, a.History(m))
	seen, oldest := loggedCalls(log, commands)
	// Rotation deletes the oldest entries.
	if files, _ := log.Files(); len(files) > cmp.Or(conf.Settings.Log.Keep, config.DefaultLogsKept) {
		commands = slices.DeleteFunc(commands, func(use agent.Use) bool { return use.Time.Before(oldest) })
	}
	if len(commands) == 0 {
		s.add(agent.Notable, "no transcript of %s holds a command yet, so nothing shows whether the hook really runs", a.Title())
		return
	}
	unseen := slices.DeleteFunc(slices.Clone(commands), func(use agent.Use) bool { return seen(use) })
	if len(unseen) == 0 {
		s.add(agent.Sound, "regate saw every command in %s's latest sessions (%d)", a.Title(), len(commands))
		return
	}

	isHere := func(use agent.Use) bool { return fileio.Same(use.Project, m.Project) }
	last, level := unseen[len(unseen)-1], agent.Notable
	for _, use := range unseen {
		if isHere(use) {
			last = use
		}
	}
	var meaning string
	switch {
	case slices.ContainsFunc(commands, func(use agent.Use) bool {
		return seen(use) && use.Project == last.Project && use.Time.After(last.Time)
	}):
		meaning = "it has seen later ones there"
	case last.Time.Before(settingsChanged(a, m)):
		meaning = "the settings have changed since, so run a command and look again"
	case !isHere(last):
		meaning = "run `regate doctor` there"
	default:
		level, meaning = agent.Fault, "a flag such as --bare, an untrusted folder, an MDM profile or a setting that "+a.Title()+" rejects can switch hooks off"
	}
	s.add(level, "regate never saw %d of the %d commands in %s's latest sessions, the last on %s in %s; %s",
		len(unseen), len(commands), a.Title(), last.Time.Local().Format(time.DateTime), last.Project, meaning)
}

// latestCommands returns the shell commands that reached the hooks in the newest transcripts below a directory, oldest first.
func latestCommands(a agent.Agent, history string) (commands []agent.Use) {
	if history == "" {
		return nil
	}
	var paths []string
	changed := map[string]time.Time{}
	// The separator has a link to a directory followed.
	_ = filepath.WalkDir(history+string(filepath.Separator), func(path string, _ fs.DirEntry, _ error) error {
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && filepath.Ext(path) == ".jsonl" {
			paths, changed[path] = append(paths, path), info.ModTime()
		}
		return nil
	})
	slices.SortFunc(paths, func(a, b string) int { return changed[b].Compare(changed[a]) })
	listed := map[[2]string]bool{}
	for _, path := range paths[:min(len(paths), latestSessions)] {
		file, err := os.Open(path)
		if err != nil {
			continue
		}
		transcript := a.Transcript(path)
		_ = jsonl.Each(fileio.TextReader(file), func(line jsonl.Line) error {
			uses, _ := transcript.Row(line.Text)
			for _, use := range uses {
				if key := [2]string{use.ID, use.HookID}; use.Call.Command != "" && use.HookID != "" && !listed[key] {
					commands, listed[key] = append(commands, use), true
				}
			}
			return nil
		})
		_ = file.Close()
	}
	slices.SortStableFunc(commands, func(a, b agent.Use) int { return a.Time.Compare(b.Time) })
	return commands
}

// loggedCalls returns a test for whether the log has one of the commands, and the time of its first entry.
func loggedCalls(log audit.Log, commands []agent.Use) (seen func(agent.Use) bool, oldest time.Time) {
	entries := map[string][]audit.Entry{}
	for _, use := range commands {
		entries[use.HookID] = nil
	}
	// A resumed session copies its calls under a new session id, and some gateways give every session the same call ids.
	seen = func(use agent.Use) bool {
		return slices.ContainsFunc(entries[use.HookID], func(entry audit.Entry) bool {
			return entry.SessionID == use.Session || entry.SessionID == "" || use.Session == "" || !entry.Timestamp.Before(use.Time)
		})
	}
	_ = log.Reader().Read(func(line []byte) error {
		entry, err := audit.Parse(line)
		if others, wanted := entries[entry.ToolUseID]; wanted {
			entries[entry.ToolUseID] = append(others, entry)
		}
		if err == nil && oldest.IsZero() {
			oldest = entry.Timestamp
		}
		return nil
	})
	return seen, oldest
}

// settingsChanged returns when a file that can register the hook was last changed.
func settingsChanged(a agent.Agent, m agent.Machine) (latest time.Time) {
	for _, scope := range []agent.Scope{agent.User, agent.Project, agent.Local, agent.Managed} {
		edits, _ := a.Unregister(m, scope, "")
		for _, edit := range edits {
			if info, err := os.Stat(edit.Path); err == nil && info.ModTime().After(latest) {
				latest = info.ModTime()
			}
		}
	}
	return latest
}

// checkWritable tries what appending to a log takes, and leaves nothing behind. Writing a byte shows a full disk.
func checkWritable(path string) error {
	if _, err := os.Lstat(path); err == nil {
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
			return fmt.Errorf("%s is not a file", path)
		}
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
		if err != nil {
			return err
		}
		_ = file.Close()
	}
	dir := filepath.Dir(path)
	for _, err := os.Lstat(dir); err != nil && dir != filepath.Dir(dir); _, err = os.Lstat(dir) {
		dir = filepath.Dir(dir)
	}
	trial, err := os.CreateTemp(dir, ".regate-doctor")
	if err != nil {
		return err
	}
	_, err = trial.WriteString("\n")
	return errors.Join(err, trial.Close(), os.Remove(trial.Name()))
}
