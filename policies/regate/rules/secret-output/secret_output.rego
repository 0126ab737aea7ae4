package regate.rules["secret-output"]

import data.regate.lib

# METADATA
# title: secret-output
# description: Printing or passing on a credential.
# custom:
#   verdict: ask
#   advice: Check that it is set without showing it, or have the user do it.
about := rego.metadata.rule()

findings contains lib.finding(about, segment, sprintf("%s %s.", [lib.name(segment), exposure(segment)])) if {
	some segment in input.segments
	"secret" in segment.effects
}

exposure(segment) := sprintf("would expose %s", [concat(", ", segment.secrets)]) if {
	segment.secrets
} else := "may print credentials"
