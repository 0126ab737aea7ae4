package config

import (
	"cmp"
	"errors"
	"os"
	"os/user"
	"path/filepath"
	"runtime"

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
	// System holds each program's managed settings, Managed among them.
	System string
}

// Locate finds the places for a project. configHome stands in for ~/.config, unless it is empty.
// With an error, the managed places are still right.
func Locate(project, configHome string) (Places, error) {
	home := filepath.Clean(os.Getenv("HOME"))
	if !filepath.IsAbs(home) {
		home = ""
	}
	if home == "" && runtime.GOOS == "windows" {
		if account, err := user.Current(); err == nil {
			home = account.HomeDir
		}
	}
	places := PlacesOf(home, project)
	if home == "" {
		return places, hint.Wrap(errors.New("the home directory is not known"), "set HOME to an absolute path")
	}
	if configHome != "" {
		places.User = filepath.Join(configHome, "regate")
	}
	if project == "" {
		return places, errors.New("the working directory no longer exists")
	}
	return places, nil
}

// PlacesOf returns the usual places for a home directory, which may be empty, and a project.
func PlacesOf(home, project string) Places {
	system := cmp.Or(map[string]string{"darwin": "/Library/Application Support", "windows": `C:\Program Files`}[runtime.GOOS], "/etc")
	places := Places{Home: home, Project: project, System: system, Managed: filepath.Join(system, "regate")}
	if places.ManagedState = "/var/lib/regate"; runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
		places.ManagedState = filepath.Join(places.Managed, "state")
	}
	if home != "" {
		places.User = filepath.Join(home, ".config", "regate")
		places.State = filepath.Join(home, ".local", "state", "regate")
	}
	return places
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
