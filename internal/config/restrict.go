package config

import (
	"fmt"
	"slices"
	"strings"
)

// Keys that only some layers may set, and those that add up over files.
var (
	managedKeys = []string{"labels", "managed_approvals_only"}
	userKeys    = []string{"project_config", "ignore_local_configs", "llm", "log", "upload", "bundles", "on_error", "allow_once"}
	unitedKeys  = []string{"version", "commands", "allowed_directories", "safe_patterns", "withhold_patterns", "bundles", "protected_branches"}
	// approvingKeys are those that managed_approvals_only takes from the lower layers.
	approvingKeys = []string{"preset", "commands", "allowed_directories", "safe_patterns", "disable_rules", "llm", "outside", "grants", "allowed_hosts"}
)

func (c *Config) admit(written *Source) { c.inForce = append(c.inForce, c.restrict(written)) }

// restrict records a file, and returns a copy with only what its layer may set.
func (c *Config) restrict(written *Source) *Source {
	c.Sources = append(c.Sources, written)
	s := new(*written)
	s.resolve(c.Places.Home)
	if len(s.Problems) > 0 {
		c.Failures = append(c.Failures, s.Problems[0])
		// Every call fails now, so only keys that could hide the failure or lose a deny matter.
		s.drop(func(key string) bool {
			return slices.Contains([]string{"enabled", "answers", "disable_inside_sandbox", "disable_rules"}, key)
		})
	}
	if s.Layer == Managed {
		return s
	}
	c.ignore(s, "only the managed file may set that", s.drop(func(key string) bool { return slices.Contains(managedKeys, key) }))
	if s.Layer == Project {
		c.ignore(s, "a project may not set that", s.drop(func(key string) bool { return slices.Contains(userKeys, key) }))
	}
	if len(c.inForce) > 0 && c.inForce[0].Layer == Managed {
		managed := c.inForce[0]
		c.ignore(s, "the managed file sets that", s.drop(func(key string) bool {
			return managed.Has(key) && !slices.Contains(unitedKeys, key) ||
				key == "log" && managed.Has("upload") ||
				key == "ignore_local_configs" && managed.Has("project_config") ||
				key == "grants" && managed.Has("preset") ||
				key == "outside" && s.Loosens(key) && managed.Has("disable_rules")
		}))
		if managed.Has("disable_rules") {
			c.dropLifts(s)
		}
		if managed.ManagedApprovalsOnly {
			c.tighten(s, "the managed file forbids other approvals", func(key string) bool {
				return slices.Contains(approvingKeys, key) && (key != "preset" || s.Preset != "none")
			})
		}
	}
	return s
}

// tighten takes from a file its entries' approvals, and those of the given keys that loosen.
func (c *Config) tighten(s *Source, why string, among func(key string) bool) {
	dropped := s.drop(func(key string) bool { return key != "commands" && among(key) && s.Loosens(key) })
	if s.Loosens("commands") && !s.ObjectsOnly {
		dropped = append(dropped, "the approvals in commands")
	}
	s.ObjectsOnly = true
	c.ignore(s, why, dropped)
}

func (c *Config) ignore(s *Source, why string, what []string) {
	if len(what) > 0 {
		c.Notes = append(c.Notes, fmt.Sprintf("%s: ignored %s: %s", s.Path, strings.Join(what, ", "), why))
	}
}

// dropLifts keeps a lower layer from doing by entries what it may not do by disable_rules.
func (c *Config) dropLifts(s *Source) {
	s.Commands = slices.Clone(s.Commands)
	for i, entry := range s.Commands {
		if entry.Lift != "" {
			s.Commands[i].Lift = ""
			c.ignore(s, "the managed file sets disable_rules", []string{fmt.Sprintf("lift on %q", entry.Key())})
		}
	}
}
