package regate.rules.unparsed

import data.regate.lib

# METADATA
# title: unparsed
# description: A command that cannot be parsed, so that nothing can be said of it.
# custom:
#   verdict: ask
#   advice: Check its quoting, or write it more simply.
about := rego.metadata.rule()

findings contains lib.finding(about, segment, sprintf("The command cannot be parsed: %s.", [unknown.text])) if {
	some segment in input.segments
	some unknown in segment.unknowns
	unknown.kind == "unparsed"
}
