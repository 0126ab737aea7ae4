package regate.rules["outward-script"]

import data.regate.lib

# METADATA
# title: outward-script
# description: A script that changes something on another machine or service, by a command that no entry approves.
# custom:
#   verdict: none
#   advice: Approving a script's name does not approve that.
about := rego.metadata.rule()

findings contains lib.finding(about, starter, found) if {
	some segment in input.segments
	segment.indirect
	"remote-write" in segment.effects
	not segment.index in lib.configured

	some index in graph.reachable(parents, {segment.index})
	starter := lib.direct[index]
	found := sprintf("It leads to %s, which changes something on another machine or service.", [lib.name(segment)])
}

# The first direct segment on the way up has no parent here, so that a wrapper around it is not named too.
parents[segment.index] := [segment.parent | segment.indirect] if some segment in input.segments
