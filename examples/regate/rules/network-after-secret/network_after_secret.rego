# METADATA
# title: No network after reading a secret
# description: |
#   Once a call has read a secret, the agent may hold it, and the session's later calls could send it anywhere.
#   When regate does not know what a later call does, it asks.
package regate.rules["network-after-secret"]

import data.regate.lib

marks contains "read-secret" if {
	some segment in input.segments
	"secret" in segment.effects
}

marks contains "read-secret" if {
	some segment in input.segments
	some path in segment.paths
	path.secret
	path.access == "read"
	not path.plain
}

# METADATA
# title: network-after-secret
# custom: {verdict: deny, advice: Start a new session for that.}
findings contains lib.finding(rego.metadata.rule(), segment, "This session has read a secret.") if {
	"read-secret" in input.session.marks
	some segment in input.segments
	networked(segment)
}

# METADATA
# title: network-after-secret-unknown
# custom: {verdict: ask, advice: Check that it sends nothing.}
findings contains lib.finding(rego.metadata.rule(), segment, "This may use the network after a secret was read.") if {
	"read-secret" in input.session.marks
	some segment in input.segments
	unclear(segment)
}

networked(segment) if segment.urls != []

networked(segment) if {
	some effect in segment.effects
	effect in {"remote-read", "remote-write", "install"}
}

unclear(segment) if segment.mcp

unclear(segment) if "run-code" in segment.effects

unclear(segment) if {
	segment.program != ""
	not segment.catalogued
}
