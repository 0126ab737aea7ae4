package regate.rules["hidden-code"]

import data.regate.lib

# METADATA
# title: hidden-code
# description: A way to make a program run code that no segment shows.
# custom:
#   verdict: none
#   advice: Run the command without it.
about := rego.metadata.rule()

findings contains lib.finding(about, segment, sprintf("Other code could run through %s.", [unknown.text])) if {
	some segment in input.segments
	some unknown in segment.unknowns
	unknown.kind == "hidden-code"
}
