package regate.rules["redirect-write"]

import data.regate.lib

# METADATA
# title: redirect-write
# description: A write by redirect, beyond what the preset approves.
# custom:
#   verdict: none
#   advice: Approving a program does not approve its redirects.
about := rego.metadata.rule()

findings contains lib.finding(about, segment, sprintf("The shell writes %s.", [lib.shown(path)])) if {
	some segment in input.segments
	some path in segment.paths
	path.redirect
	path.access in lib.changes
	path.scope != "device"
	not lib.workspace(path)
}
