package regate.rules["self-approval"]

import data.regate.lib

# METADATA
# title: self-approval
# description: An agent that gives itself what only `regate allow --once` in the user's terminal may give.
# custom:
#   verdict: deny
#   advice: Only the user may allow a call, in their own terminal.
#   indirect: true
about := rego.metadata.rule()

findings contains lib.finding(about, segment, "regate allow --once would let a blocked call through.") if {
	some segment in input.segments
	segment.program == "regate"
	"--once" in object.keys(segment.flags)
}

findings contains lib.finding(about, segment, found) if {
	some segment in input.segments
	some path in segment.paths
	path.guarded
	lib.may_change(segment, path)
	contains(lower(concat("", [path.abs, "/"])), "/.local/state/regate/once/")
	found := sprintf("%s, which says what the user has allowed.", [lib.touching(segment, path)])
}
