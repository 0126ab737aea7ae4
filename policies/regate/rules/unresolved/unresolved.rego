package regate.rules.unresolved

import data.regate.lib

# METADATA
# title: unresolved
# description: A value or syntax that could change the effect, and is not known.
# custom:
#   verdict: none
#   advice: Write it out.
about := rego.metadata.rule()

findings contains lib.finding(about, segment, sprintf("Not known before it runs: %s.", [unknown.text])) if {
	some segment in input.segments
	some unknown in segment.unknowns
	unknown.kind in {"unresolved", "unparsed"}
}
