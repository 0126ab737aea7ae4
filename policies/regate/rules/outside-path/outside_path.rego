package regate.rules["outside-path"]

import data.regate.lib

# METADATA
# title: outside-path
# description: Any path outside the project, whichever program is given it.
# custom:
#   verdict: none
#   advice: No approval reaches outside the project.
about := rego.metadata.rule()

findings contains lib.finding(about, segment, sprintf("%s.", [lib.touching_any(segment, paths)])) if {
	some segment in input.segments
	paths := [path | some path in segment.paths; lib.outside(path)]
}
