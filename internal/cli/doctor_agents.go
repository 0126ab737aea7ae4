package cli

import (
	"slices"

	"regate/internal/agent"
	"regate/internal/config"
	"regate/internal/gate"
)

// hookSections returns a section for the named agent, or for each that is in use. A missing hook is a fault only
// for the named agent, or for Claude Code if no agent has the hook: nobody need use regate with all of them.
func hookSections(conf *config.Config, executable, only string) (sections []section) {
	m := gate.MachineOf(conf.Places)
	elsewhere := slices.ContainsFunc(agents(), func(a agent.Agent) bool { return a != defaultAgent() && len(a.Diagnose(m, executable)) > 0 })
	for _, a := range agents() {
		if only != "" && a.Name() != only {
			continue
		}
		s := section{"Hook in " + a.Title(), a.Diagnose(m, executable)}
		registered := len(s.findings) > 0
		if a == defaultAgent() {
			s.title = "Hook"
			registered = !elsewhere || only != "" || isRegistered(a, m, executable) ||
				slices.ContainsFunc(s.findings, func(f agent.Finding) bool { return f.Level == agent.Sound })
		}
		about := a.About(m)
		switch {
		case registered && about.HookIDs:
			s.evidence(a, m, conf)
		case registered:
			s.add(agent.Notable, "`regate log --agent %s` shows whether the hook really runs", a.Name())
		case only != "":
			s.add(agent.Fault, "the hook is not registered; run `regate install --agent %s`", a.Name())
		case isFound(a, m):
			s = section{title: "Hook in " + a.Title()}
			s.add(agent.Notable, "the hook is not registered; run `regate install --agent %s`", a.Name())
		default:
			continue
		}
		for i := 0; registered && i < len(about.Caveats); i++ {
			s.add(agent.Notable, "%s", about.Caveats[i])
		}
		sections = append(sections, s)
	}
	return sections
}
