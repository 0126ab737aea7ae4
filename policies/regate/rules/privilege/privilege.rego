package regate.rules.privilege

import data.regate.lib

# METADATA
# title: privilege
# description: Running as another user.
# custom:
#   verdict: ask
#   advice: Run it as the current user, or have the user run it.
about := rego.metadata.rule()

findings contains lib.finding(about, segment, sprintf("%s runs with another user's rights.", [lib.name(segment)])) if {
	some segment in input.segments
	"privilege" in segment.effects
}
