package regate.rules["secret-file"]

import data.regate.lib

# METADATA
# title: secret-file
# description: Reading or changing a file that holds credentials.
# custom:
#   verdict: ask
#   advice: Use an example file, or have the user do it.
about := rego.metadata.rule()

findings contains lib.finding(about, segment, found) if {
	some segment in input.segments
	some path in segment.paths
	path.secret
	path.access != "stat"
	found := sprintf("%s, which may hold credentials.", [lib.touching(segment, path)])
}
