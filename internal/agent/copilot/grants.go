package copilot

import (
	"path/filepath"
	"strings"

	"regate/internal/agent"
	"regate/internal/document"
)

// Grants returns the session's own folder, and the hosts that the user's settings deny, since an approval would beat those.
func (CLI) Grants(m agent.Machine) agent.Grants {
	var grants agent.Grants
	if m.Transcript != "" {
		grants.Own = func() []string { return []string{filepath.Dir(m.Transcript)} }
	}
	for _, path := range settingsFiles(m) {
		settings, _ := agent.ReadJSON(path, true)
		for _, item := range append(settings.Get("deniedUrls").Array(), settings.Get("denied_urls").Array()...) {
			pattern := hostOf(item.Str)
			grants.Limits = append(grants.Limits, agent.Limit{
				Rule: agent.Rule{Verdict: document.Deny, Text: item.Str, File: path},
				Host: func(host string) bool { return agent.Matches(pattern, strings.ToLower(host)) },
			})
		}
	}
	return grants
}

// hostOf returns the host in a pattern such as "https://*.example.com:8443/api/*".
func hostOf(pattern string) string {
	if _, rest, found := strings.Cut(pattern, "://"); found {
		pattern = rest
	}
	return strings.ToLower(pattern[:strings.IndexAny(pattern+"/", "/:")])
}
