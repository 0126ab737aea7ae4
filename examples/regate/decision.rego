# METADATA
# title: The decision
# description: Gathers the findings of every package under regate.rules. It needs no editing.
package regate

# METADATA
# title: What regate reads from every bundle
# entrypoint: true
decision := {
	"verdict": verdict,
	"reasons": reasons,
	"approved": {finding.segment | some finding in enforced; finding.verdict == "allow"},
	"withheld": {finding.segment | some finding in withholding},
	"obstacles": withholding,
	"unenforced": unenforced,
	"marks": marks,
}

findings contains data.regate.rules[_].findings[_]

# The session's later calls see these in input.session.marks, unless this one is denied.
marks contains data.regate.rules[_].marks[_]

# A rule with `custom: {enforce: false}` is staged: what it finds is only logged.
unenforced contains finding if {
	some finding in findings
	finding.enforce == false
}

enforced := findings - unenforced

withholding contains finding if {
	some finding in enforced
	finding.verdict == "none"
}

# Whatever else a rule finds is an objection, so that a slip in its verdict does not silence it.
reasons contains finding if {
	some finding in enforced
	not finding.verdict == "none"
	not finding.verdict == "allow"
}

default verdict := "none"

verdict := "deny" if denied

verdict := "ask" if {
	count(reasons) > 0
	not denied
}

denied if {
	some reason in reasons
	reason.verdict == "deny"
}
