package cli

import (
	"fmt"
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
the hook off. It exits 1 if regate would not work in this project.`,
		examples: "regate doctor",
		setup:    func(*pflag.FlagSet) action { return doctor },
	}
}

// checkup prints findings, and remembers whether any was a fault.
type checkup struct {
	*console
	failed bool
}

func (c *checkup) line(level agent.Level, format string, args ...any) {
	label := []string{c.paint.Green("ok     "), c.paint.Yellow("note   "), c.paint.Red("problem")}[level]
	c.printf("  %s  %s\n", label, display.Inert(fmt.Sprintf(format, args...)))
	c.failed = c.failed || level == agent.Fault
}

func doctor(console *console, _ []string) error {
	places, err := locateHere()
	if err != nil {
		return err
	}
	executable, err := ownExecutable()
	if err != nil {
		return err
	}
	c := &checkup{console: console}
	c.printf("%s\n", c.paint.Bold("Hook"))
	for _, finding := range defaultAgent().Diagnose(gate.MachineOf(places), executable) {
		c.line(finding.Level, "%s", finding.Text)
	}

	g := openGate(places, gate.Options{})
	c.printf("%s\n", c.paint.Bold("Layers"))
	c.layers(g)

	settings := g.Config.Settings
	c.printf("%s\n", c.paint.Bold("Settings"))
	c.line(agent.Sound, "preset %s; %d in commands, %d in safe_patterns, %d in withhold_patterns",
		settings.Preset, len(settings.Commands), len(settings.SafePatterns), len(settings.WithholdPatterns))
	if !settings.Enabled {
		c.line(agent.Fault, `"enabled" is false, so regate gives no answers`)
	}
	if settings.DisableInsideSandbox && g.Sandboxed(defaultAgent().Name()) {
		c.line(agent.Notable, `"disable_inside_sandbox" is set and the sandbox is on, so sandboxed commands get no answer`)
	}
	if len(settings.Answers) < len([]string{"allow", "ask", "deny"}) {
		c.line(agent.Notable, `"answers" limits the hook to %s`, compactJSON(settings.Answers))
	}
	if len(settings.DisableRules) > 0 {
		c.line(agent.Notable, "built-in rules switched off: %s", strings.Join(settings.DisableRules, ", "))
	}
	if settings.LLM.Enabled {
		c.line(agent.Notable, "the LLM fallback is on")
	}
	if c.failed {
		return errReported
	}
	return nil
}

func (c *checkup) layers(g *gate.Gate) {
	c.line(agent.Sound, "%-8s  regate %s", config.Builtin, ownVersion())
	for _, part := range inspect(g) {
		standing := ""
		for _, d := range g.Config.Directories {
			if slices.ContainsFunc(d.Sources, func(s *config.Source) bool { return s.Path == part.name }) {
				standing = " (" + string(d.Trust) + ")"
			}
		}
		if len(part.problems) == 0 {
			c.line(agent.Sound, "%-8s  %s%s", part.layer, part.name, standing)
		}
		for _, problem := range part.problems {
			c.line(agent.Fault, "%-8s  %s", part.layer, hint.Sentence(problem))
		}
	}
	for _, note := range slices.Concat(g.Config.Notes, unknownRules(g.Config)) {
		c.line(agent.Notable, "%s", note)
	}
}
