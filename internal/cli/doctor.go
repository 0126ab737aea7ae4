package cli

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"regate/internal/agent"
	"regate/internal/config"
	"regate/internal/gate"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/hint"
)

func doctorCommand() *command {
	return &command{
		name:    "doctor",
		summary: "Show how regate is set up here, and what keeps it from working",
		about: `It shows where the hook is registered, the layers in force, and whatever switches
the hook off. It compares the latest sessions with the log, to find commands that
regate never saw. It exits 1 if regate would not work in this project.`,
		examples: "regate doctor\nregate doctor --agent codex",
		setup: func(flags *pflag.FlagSet) action {
			only := flags.String("agent", "", "look only at the agent `NAME`, in place of all that are found")
			return func(c *console, _ []string) error { return doctor(c, *only) }
		},
	}
}

// section is a group of findings under one heading.
type section struct {
	title    string
	findings []agent.Finding
}

func (s *section) add(level agent.Level, format string, args ...any) {
	s.findings = append(s.findings, agent.Finding{Level: level, Text: fmt.Sprintf(format, args...)})
}

func doctor(c *console, only string) error {
	if _, err := agentNamed(only); err != nil && only != "" {
		return err
	}
	places, err := locateHere()
	if err != nil {
		return err
	}
	executable, err := ownExecutable()
	if err != nil {
		return err
	}
	labels := []string{c.paint.Green("ok     "), c.paint.Yellow("note   "), c.paint.Red("problem")}
	for _, s := range checkUp(openGate(places, gate.Options{}), executable, only) {
		c.printf("%s\n", c.paint.Bold(s.title))
		for _, finding := range s.findings {
			c.printf("  %s  %s\n", labels[finding.Level], display.Inert(finding.Text))
			if finding.Level == agent.Fault {
				err = errReported
			}
		}
	}
	return err
}

// checkUp returns all that doctor has to say.
func checkUp(g *gate.Gate, executable, only string) []section {
	layers, settings := section{title: "Layers"}, section{title: "Settings"}
	layers.layers(g)
	settings.settings(g)
	return slices.Concat(hookSections(g.Config, executable, only), []section{layers, settings}, uploadSection(g.Config))
}

func (s *section) settings(g *gate.Gate) {
	settings := g.Config.Settings
	s.add(agent.Sound, "preset %s; %d in commands, %d in safe_patterns, %d in withhold_patterns",
		settings.Preset, len(settings.Commands), len(settings.SafePatterns), len(settings.WithholdPatterns))
	if len(settings.Grants) > 0 {
		s.add(agent.Sound, "grants: %s", strings.Join(settings.Grants, ", "))
	}
	if !settings.Enabled {
		s.add(agent.Fault, `"enabled" is false, so regate gives no answers`)
	}
	if settings.DisableInsideSandbox && g.Sandboxed(defaultAgent().Name(), "") {
		s.add(agent.Notable, `"disable_inside_sandbox" is set and the sandbox is on, so sandboxed commands get no answer`)
	}
	if len(settings.Answers) < len([]string{"allow", "ask", "deny"}) {
		s.add(agent.Notable, `"answers" limits the hook to %s`, compactJSON(settings.Answers))
	}
	if len(settings.DisableRules) > 0 {
		s.add(agent.Notable, "built-in rules switched off: %s", strings.Join(settings.DisableRules, ", "))
	}
	if settings.LLM.Enabled && os.Getenv("ANTHROPIC_API_KEY") == "" {
		s.add(agent.Notable, "the LLM fallback is enabled but has no key, so it approves nothing; set ANTHROPIC_API_KEY where the agent starts")
	} else if settings.LLM.Enabled {
		s.add(agent.Notable, "the LLM fallback is on")
	}
}

func (s *section) layers(g *gate.Gate) {
	s.add(agent.Sound, "%-8s  regate %s", config.Builtin, ownVersion())
	for _, part := range inspect(g) {
		standing := ""
		for _, d := range g.Config.Directories {
			if slices.ContainsFunc(d.Sources, func(source *config.Source) bool { return source.Path == part.name }) {
				standing = " (" + string(d.Trust) + ")"
			}
		}
		if slices.ContainsFunc(g.Bundles, func(b *gate.Bundle) bool { return b.Unenforced && b.Layer == part.layer && b.Name == part.name }) {
			standing = " (only logged, not enforced)"
		}
		if len(part.problems) == 0 {
			s.add(agent.Sound, "%-8s  %s%s", part.layer, part.name, standing)
		}
		for _, problem := range part.problems {
			s.add(agent.Fault, "%-8s  %s", part.layer, hint.Sentence(problem))
		}
	}
	for _, note := range slices.Concat(g.Config.Notes, unknownRules(g.Config)) {
		s.add(agent.Notable, "%s", note)
	}
}
