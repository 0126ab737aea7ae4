package config

import (
	"slices"
	"strings"
)

// Grants are the values of "grants". Each is judged in policies/regate/grants.
var Grants = []string{"git", "clean", "install", "run", "push"}

// grantsInForce returns each grant once, with those of the preset ship.
// Where the managed file lists the grants, a lower layer's ship adds none.
func (s *Settings) grantsInForce() []string {
	fixed := slices.ContainsFunc(s.Sources, func(f *Source) bool { return f.Layer == Managed && f.Has("grants") && !f.Has("preset") })
	var grants []string
	for _, grant := range Grants {
		if slices.Contains(s.Grants, grant) || s.Preset == "ship" && !fixed {
			grants = append(grants, grant)
		}
	}
	return grants
}

// ProtectedBranches returns the patterns of every file, since an untrusted project may protect a branch too.
func (c *Config) ProtectedBranches() []string {
	if c.Untrusted == nil {
		return c.Settings.ProtectedBranches
	}
	return slices.Concat(c.Settings.ProtectedBranches, c.Untrusted.ProtectedBranches)
}

// IsHostPattern reports whether text may stand in "allowed_hosts".
func IsHostPattern(text string) bool {
	return !slices.Contains(strings.Split(text, "."), "") && strings.Trim(strings.ToLower(text), "abcdefghijklmnopqrstuvwxyz0123456789.-_*") == ""
}
