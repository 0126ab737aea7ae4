package regate.rules["downloaded-code"]

import data.regate.lib

# METADATA
# title: downloaded-code
# description: Running code straight from the network.
# custom:
#   verdict: ask
#   advice: Save it to a file and read it first.
about := rego.metadata.rule()

findings contains lib.finding(about, segment, found) if {
	some segment in input.segments
	some index in segment.code_from
	source := input.segments[index]
	downloads(source)
	found := sprintf("%s runs code that %s downloads.", [lib.name(segment), lib.name(source)])
}

downloads(segment) if count(segment.urls) > 0

downloads(segment) if "remote-read" in segment.effects
