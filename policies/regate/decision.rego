# METADATA
# title: The built-in decision
# description: Gathers the rules' findings and the preset's approvals.
# scope: subpackages
# schemas:
#   - input: schema
package regate

import data.regate.preset

# METADATA
# title: What regate reads from every bundle
# entrypoint: true
decision := {
	"verdict": verdict,
	"reasons": reasons,
	"approved": preset.approved,
	"withheld": {finding.segment | some finding in withholding},
	"obstacles": withholding | preset.obstacles,
}

findings := {finding | some finding in data.regate.rules[_].findings}

reasons contains finding if {
	some finding in findings
	finding.verdict != "none"
	not finding.rule in disabled
}

# These cannot be disabled: they add no prompt, and keep every approval honest.
withholding contains finding if {
	some finding in findings
	finding.verdict == "none"
}

default disabled := []

disabled := data.config.disable_rules

verdicts := {reason.verdict | some reason in reasons}

default verdict := "none"

verdict := "deny" if {
	"deny" in verdicts
} else := "ask" if "ask" in verdicts
