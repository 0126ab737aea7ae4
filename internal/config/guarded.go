package config

import (
	"os"
	"path/filepath"
	"slices"
)

// Guarded returns the files and directories that regate reads policy or state from.
func (c *Config) Guarded() []string {
	p := c.Places
	guarded := []string{p.Managed, p.ManagedState, c.Settings.LLM.CAFile, c.Settings.Upload.CAFile, c.Settings.Upload.TokenFile}
	if executable, err := os.Executable(); err == nil {
		guarded = append(guarded, executable)
	}
	if p.Home != "" {
		// Another session may run with other variables, so the usual places stay guarded.
		guarded = append(guarded, p.User, PlacesOf(p.Home, "").User, p.State)
		guarded = append(guarded, p.userFiles()...)
	}
	for _, policies := range c.Policies {
		guarded = append(guarded, policies.Path)
	}
	for _, s := range c.Sources {
		guarded = append(guarded, s.Path)
	}
	for _, entry := range c.Settings.Bundles {
		guarded = append(guarded, entry.URL, entry.TokenFile, entry.CAFile)
		guarded = append(guarded, entry.PublicKeys...)
	}
	guarded = slices.DeleteFunc(guarded, func(path string) bool { return !filepath.IsAbs(path) })
	slices.Sort(guarded)
	return slices.Compact(guarded)
}
