# METADATA
# title: The built-in decision
# description: Gathers the rules' findings and the preset's approvals.
# scope: subpackages
# schemas:
#   - input: schema
package regate

import data.regate.configured
import data.regate.preset

# METADATA
# title: What regate reads from every bundle
# entrypoint: true
decision := configured.decision if {
	data.config.alone
} else := {
	"verdict": verdict,
	"reasons": reasons,
	"approved": (preset.approved | configured.approved),
	"withheld": ({finding.segment | some finding in withholding} | configured.withheld),
	"obstacles": ((withholding | configured.obstacles) | unapproved),
}

unapproved contains obstacle if {
	some obstacle in preset.obstacles
	not obstacle.segment in configured.approved
}

findings contains data.regate.rules[_].findings[_]

reasons contains finding if {
	some finding in findings
	finding.verdict != "none"
	not finding.rule in disabled
}

reasons contains reason if some reason in configured.reasons

# These cannot be disabled: they add no prompt, and keep every approval honest.
withholding contains finding if {
	some finding in findings
	finding.verdict == "none"
}

default disabled := []

disabled := data.config.disable_rules

verdicts contains reason.verdict if some reason in reasons

default verdict := "none"

verdict := "deny" if "deny" in verdicts

verdict := "ask" if verdicts == {"ask"}
