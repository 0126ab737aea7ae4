# METADATA
# title: The built-in decision
# description: Gathers the rules' findings and the preset's approvals.
# scope: subpackages
# schemas:
#   - input: schema
package regate

import data.regate.lib
import data.regate.lift
import data.regate.preset

# METADATA
# title: What regate reads from every bundle
# entrypoint: true
decision := {
	"verdict": verdict,
	"reasons": reasons,
	"approved": preset.approved,
	"withheld": {finding.segment | some finding in withholding},
	"obstacles": (withholding | unapproved),
}

unapproved contains obstacle if {
	some obstacle in preset.obstacles
	not obstacle.segment in lib.configured
}

findings contains data.regate.rules[_].findings[_]

reasons contains finding if {
	some finding in findings
	finding.verdict != "none"
	not finding.rule in lib.disabled
	not lift.covers(finding)
}

# These cannot be disabled: they add no prompt, and keep every approval honest.
withholding contains finding if {
	some finding in findings
	finding.verdict == "none"
}

verdicts contains reason.verdict if some reason in reasons

default verdict := "none"

verdict := "deny" if "deny" in verdicts

verdict := "ask" if verdicts == {"ask"}
