package config

import (
	"cmp"
	"errors"
	"os"
	"os/user"
	"path/filepath"
	"runtime"

	"regate/internal/agent/claude"
	"regate/internal/plumbing/hint"
)

// Places are the directories in which configuration and state are found.
type Places struct {
	Home    string
	Project string
	// Managed and User hold a config.json each.
	Managed, User string
	// State holds logs, caches, trust and the user's bundles.
	State string
	// ManagedState holds the managed bundles.
	ManagedState string
	// ClaudeManaged holds Claude Code's managed settings.
	ClaudeManaged string
}

// Locate finds the places for a call made in cwd, by default the process's own.
//
// A repository can set variables in the hook's environment. The client keeps it
// from setting HOME, XDG_CONFIG_HOME and CLAUDE_PROJECT_DIR, so only those are read.
// With an error, the managed places are still right.
func Locate(cwd string) (Places, error) {
	home := absoluteVariable("HOME")
	if home == "" {
		if account, err := user.Current(); err == nil && runtime.GOOS == "windows" {
			home = account.HomeDir
		}
	}
	if cwd == "" {
		cwd, _ = os.Getwd()
	}
	places := PlacesOf(home, cmp.Or(absoluteVariable("CLAUDE_PROJECT_DIR"), cwd))
	if home == "" {
		return places, hint.Wrap(errors.New("the home directory is not known"), "set HOME to an absolute path")
	}
	if base := absoluteVariable("XDG_CONFIG_HOME"); base != "" {
		places.User = filepath.Join(base, "regate")
	}
	if places.Project == "" {
		return places, errors.New("the working directory no longer exists")
	}
	return places, nil
}

// PlacesOf returns the usual places for a home directory, which may be empty, and a project.
func PlacesOf(home, project string) Places {
	claudeManaged := claude.ManagedDirectory()
	places := Places{
		Home: home, Project: project,
		Managed: filepath.Join(filepath.Dir(claudeManaged), "regate"), ClaudeManaged: claudeManaged,
	}
	if places.ManagedState = "/var/lib/regate"; runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
		places.ManagedState = filepath.Join(places.Managed, "state")
	}
	if home != "" {
		places.User = filepath.Join(home, ".config", "regate")
		places.State = filepath.Join(home, ".local", "state", "regate")
	}
	return places
}

func absoluteVariable(name string) string {
	if value := os.Getenv(name); filepath.IsAbs(value) {
		return filepath.Clean(value)
	}
	return ""
}

// UserFile is the user's own configuration file.
func (p Places) UserFile() string { return filepath.Join(p.User, "config.json") }

// ManagedFile is the administrator's configuration file.
func (p Places) ManagedFile() string { return filepath.Join(p.Managed, "config.json") }

// Cache is where compiled policy is kept. It is empty if there is no state directory.
func (p Places) Cache() string {
	if p.State == "" {
		return ""
	}
	return filepath.Join(p.State, "cache")
}
