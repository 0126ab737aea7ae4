package regate.rules["policy-change"]

import data.regate.lib

# METADATA
# title: policy-change
# description: Changing what regate or an agent permits.
# custom:
#   verdict: ask
#   advice: Only the user should change that.
about := rego.metadata.rule()

findings contains lib.finding(about, segment, found) if {
	some segment in input.segments
	some path in segment.paths
	path.guarded
	lib.may_change(segment, path)
	found := sprintf("%s, which bears on what the agent may do.", [lib.touching(segment, path)])
}

findings contains lib.finding(about, segment, sprintf("%s changes what the agent may do.", [lib.name(segment)])) if {
	some segment in input.segments
	"changes-policy" in segment.tags
}
