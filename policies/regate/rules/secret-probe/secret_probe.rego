package regate.rules["secret-probe"]

import data.regate.lib

# METADATA
# title: secret-probe
# description: Counting or testing what a file of credentials holds. Enough such answers spell it out.
# custom:
#   verdict: none
#   advice: That is left to the agent's own rules.
about := rego.metadata.rule()

findings contains lib.finding(about, segment, found) if {
	not "secret-file" in lib.disabled
	some segment in input.segments
	some path in segment.paths
	path.secret
	not path.plain
	lib.unshown(segment, path)
	found := sprintf("%s, which may hold credentials, and shows none of it.", [lib.touching(segment, path)])
}
