package cli

import (
	"slices"

	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/gate"
)

// grantChanges returns the fewest grants and hosts that get a call approved, with develop if it needs that too.
// It starts from all of them, and leaves out each that the call can do without.
func grantChanges(g *gate.Gate, call document.Call, doc *document.Input, directories change) []change {
	type part struct{ flag, name string }
	var parts []part
	if g.Config.Settings.Preset != "develop" && g.Config.Settings.Preset != "ship" {
		parts = append(parts, part{"--preset", "develop"})
	}
	const mostHosts = 5
	hosts := 0
	for _, s := range doc.Direct() {
		for _, url := range s.URLs {
			if host := (part{"--host", url.Host}); config.IsHostPattern(url.Host) && !slices.Contains(parts, host) && hosts < mostHosts {
				parts, hosts = append(parts, host), hosts+1
			}
		}
	}
	for _, grant := range config.Grants {
		parts = append(parts, part{"--grant", grant})
	}
	changeOf := func(parts []part) change {
		c, lists := change{keys: map[string]any{}}, map[string][]string{}
		for _, p := range parts {
			if p.flag == "--preset" {
				c.keys["preset"], c.commands = p.name, append(c.commands, "regate install --preset "+p.name)
				continue
			}
			key := map[string]string{"--grant": "grants", "--host": "allowed_hosts"}[p.flag]
			lists[key] = append(lists[key], p.name)
			c.keys[key], c.commands = lists[key], append(c.commands, "regate allow "+p.flag+" "+shellQuoted(p.name))
		}
		return c
	}
	if !directories.and(changeOf(parts)).gives(g, call, document.Allow) {
		return nil
	}
	for _, p := range slices.Clone(parts) {
		if fewer := slices.DeleteFunc(slices.Clone(parts), func(other part) bool { return other == p }); directories.and(changeOf(fewer)).gives(g, call, document.Allow) {
			parts = fewer
		}
	}
	return []change{changeOf(parts)}
}
