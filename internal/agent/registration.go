package agent

import (
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/shell"
	"mvdan.cc/sh/v3/syntax"

	"regate/internal/plumbing/fileio"
)

// HookSeconds is how long an agent should give the hook: room for the LLM fallback.
const HookSeconds = 30

// HookArgv returns the hook's command line. It keeps the flags that the user gave an earlier registration.
func HookArgv(executable, name string, scope Scope, earlier []string, flags ...string) []string {
	argv := []string{executable, "hook", "--agent", name}
	if scope != User {
		argv = append(argv, "--scope", scope.String())
	}
	argv = append(argv, flags...)
	for i := 2; i < len(earlier); i++ {
		flag, _, joined := strings.Cut(earlier[i], "=")
		if !slices.Contains(argv[2:], flag) || !strings.HasPrefix(flag, "--") {
			argv = append(argv, earlier[i])
		} else if !joined {
			i++
		}
	}
	return argv
}

// IsHook reports whether a command line is `regate hook`, under that name or as executable.
func IsHook(argv []string, executable string) bool {
	if len(argv) < 2 || argv[1] != "hook" {
		return false
	}
	name := strings.ToLower(path.Base(strings.ReplaceAll(argv[0], `\`, "/")))
	return filepath.FromSlash(argv[0]) == executable || strings.TrimSuffix(name, ".exe") == "regate"
}

// Flag returns the value of a flag in a hook's command line.
func Flag(argv []string, flag string) (value string) {
	for i, word := range argv {
		if joined, ok := strings.CutPrefix(word, flag+"="); ok {
			value = joined
		} else if word == flag && i+1 < len(argv) {
			value = argv[i+1]
		}
	}
	return value
}

// Quote writes a command line for the shell that runs hooks: PowerShell on Windows, and otherwise sh.
func Quote(argv []string) string {
	words := make([]string, len(argv))
	for i, word := range argv {
		word = filepath.ToSlash(word)
		if words[i], _ = syntax.Quote(word, syntax.LangBash); runtime.GOOS == "windows" && words[i] != word {
			words[i] = "'" + strings.ReplaceAll(word, "'", "''") + "'"
		}
	}
	if runtime.GOOS == "windows" && words[0][0] == '\'' {
		words[0] = "& " + words[0]
	}
	return strings.Join(words, " ")
}

// Unquote returns the words of a hook's command, without what it does if that fails.
func Unquote(command string) []string {
	command, _, _ = strings.Cut(strings.TrimPrefix(command, "& "), " || ")
	words, _ := shell.Fields(command, nil)
	return words
}

// Findings collects what Diagnose finds.
type Findings []Finding

// Add adds a finding.
func (f *Findings) Add(level Level, format string, args ...any) {
	*f = append(*f, Finding{level, fmt.Sprintf(format, args...)})
}

// Registered says whether the hook that a file registers can run, and would answer in the agent's own form.
func (f *Findings) Registered(name, file string, argv []string, executable string) {
	program, err := exec.LookPath(argv[0])
	switch {
	case err != nil:
		f.Add(Fault, "%s registers %s, which cannot be run; run `regate install --agent %s`", file, argv[0], name)
	case Flag(argv, "--agent") != name:
		f.Add(Fault, "%s registers the hook without `--agent %s`, so its answers get lost; run `regate install --agent %[2]s`", file, name)
	default:
		if f.Add(Sound, "registered in %s", file); !fileio.Same(program, executable) {
			f.Add(Notable, "%s registers %s, which is not this executable", file, program)
		}
	}
}

// Directory returns the one that a variable names, or else the usual one below the home directory.
func (m Machine) Directory(variable string, usual ...string) string {
	if dir := AbsoluteVariable(variable); dir != "" {
		return dir
	}
	home := m.Home
	if profile := os.Getenv("USERPROFILE"); runtime.GOOS == "windows" && profile != "" {
		home = profile
	}
	return filepath.Join(append([]string{home}, usual...)...)
}

// Managed returns where an agent keeps its managed settings: below /etc, or at the given place on macOS and Windows.
func (m Machine) Managed(belowEtc, darwin, windows string) string {
	switch runtime.GOOS {
	case "darwin":
		return darwin
	case "windows":
		return windows
	}
	return filepath.Join(m.System, belowEtc)
}

// Place returns the user's, the project's or the managed one of three paths, and the mode of a new file there.
func (s Scope) Place(title, user, project, managed string) (Edit, error) {
	switch s {
	case User:
		return Edit{Path: user, Mode: 0o600}, nil
	case Project:
		return Edit{Path: project, Mode: 0o644}, nil
	case Managed:
		return Edit{Path: managed, Mode: 0o644}, nil
	}
	return Edit{}, fmt.Errorf("%s has no personal settings for a project; leave out --local, or give --project", title)
}

// String returns the scope's name, as --scope takes it.
func (s Scope) String() string { return []string{"user", "project", "local", "managed"}[s] }

// Within returns the paths of some files in a directory.
func Within(dir string, names ...string) []string {
	for i, name := range names {
		names[i] = filepath.Join(dir, name)
	}
	return names
}
