package claude

import (
	"path"
	"slices"
	"strings"

	"regate/internal/agent"
	"regate/internal/document"
)

// What the client prompts for whatever its allow rules say, and the variables that it matches rules without. The soak checks them against it.
const (
	uncheckedPrograms = "eval source . exec coproc trap enable mapfile readarray hash bind complete alias let read shopt nocorrect " +
		"zmodload emulate watch setsid flock ionice strace script taskset chrt nsenter unshare"
	// protectedNames are files that make other tools run code. A hook's approval covers a change to one only where the client does not see it.
	protectedNames = ".vscode .idea .husky .cargo .devcontainer .devcontainer.json .yarn .mvn .gitconfig .gitmodules .bashrc .bash_profile " +
		".bash_aliases .zshrc .zshenv .zprofile .profile .envrc .npmrc .yarnrc .yarnrc.yml .pnp.cjs .pnp.loader.mjs .pnpmfile.cjs .ripgreprc " +
		".bazelrc .bazelversion .bazeliskrc .pre-commit-config.yaml bunfig.toml .bunfig.toml lefthook.yml lefthook.yaml .lefthook.yml " +
		".lefthook.yaml gradle-wrapper.properties maven-wrapper.properties pyrightconfig.json"
	plainVariables = "CI TZ TERM COLUMNS LINES COLORTERM NO_COLOR FORCE_COLOR CLICOLOR CLICOLOR_FORCE GIT_TERMINAL_PROMPT CGO_ENABLED " +
		"GOOS GOARCH GO111MODULE NODE_ENV RUST_BACKTRACE RUST_LOG PYTHONUNBUFFERED PYTHONDONTWRITEBYTECODE"
)

func listed(list, word string) bool {
	return !strings.Contains(word, " ") && strings.Contains(" "+list+" ", " "+word+" ")
}

// protectedFiles is the client's own rule against changing those.
func (s *sources) protectedFiles() agent.Limit {
	return agent.Limit{Rule: agent.Rule{Verdict: document.Ask, Text: "for other tools' settings"}, OnlyChanges: true,
		Path: func(abs string) (covers, below bool) {
			all := names(strings.TrimPrefix(abs, s.root+"/"))
			return slices.ContainsFunc(all, func(name string) bool { return listed(protectedNames, name) }) || strings.Contains(abs, "/.config/git/"), false
		},
	}
}

func isPassedOver(name, value string) bool {
	if name == "LC_ALL" || name == "LANG" {
		return value == "C"
	}
	return listed(plainVariables, name) && value != "" && strings.Trim(strings.ToLower(value), "abcdefghijklmnopqrstuvwxyz0123456789_./:-") == ""
}

// heedsRules reports whether the client would let an allow rule decide on a segment. Where that is in doubt, it says no.
func heedsRules(doc *document.Input, s *document.Segment) bool {
	inProject := within(s.Cwd, doc.Project) || s.Cwd == doc.Cwd || s.Place == document.PlaceRepository || s.Place == document.PlaceGranted
	isCmdlet := doc.Shell == document.PowerShell && s.Executable == "" && s.Program != strings.ToLower(s.Program)
	acts := len(s.Effects)+len(s.Unknowns) > 0
	switch {
	case len(s.Argv) == 0, !inProject && !s.Remote, isCmdlet, listed(uncheckedPrograms, s.Program):
		return false
	case listed("cp mv", s.Program) && len(s.Flags) > 0, listed("awk gawk mawk nawk jq", s.Program) && acts:
		return false
	case s.Program == "find" && (acts || slices.ContainsFunc(s.Argv, func(word string) bool { return listed("-exec -execdir -ok -okdir", word) })):
		return false
	}
	return !slices.ContainsFunc(s.Paths, func(p document.Path) bool { return isCheckedPath(doc, s, p) })
}

// isCheckedPath reports a path that the client would ask about: one beyond its working directories, or a change that is sweeping or to a tool's settings.
func isCheckedPath(doc *document.Input, s *document.Segment, p document.Path) bool {
	switch {
	case p.Scope == document.ScopeDevice || p.Scope == document.ScopeRemote:
		return false
	case p.Scope != document.ScopeProject && p.Place != document.PlaceGranted && (s.Catalogued || p.Redirect):
		return true
	case !p.Access.Changes():
		return false
	}
	below := strings.TrimPrefix(p.Abs, doc.Project)
	return strings.Contains(below, "/.") || strings.EqualFold(path.Base(below), "HEAD") ||
		p.Access == document.Delete && within(doc.Cwd, p.Abs) || p.Glob != "" || len(s.ArgsFrom) > 0 && !p.Redirect && p.Text != "." || slices.Contains(s.Via, "find")
}
