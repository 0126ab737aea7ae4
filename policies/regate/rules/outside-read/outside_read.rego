package regate.rules["outside-read"]

import data.regate.lib

# METADATA
# title: outside-read
# description: Reading outside the project, if the configuration says so and a person would be asked anyway.
# custom:
#   verdict: ask
#   advice: To allow such reads, list the directory in allowed_directories.
about := rego.metadata.rule()

findings contains lib.finding(about, segment, found) if {
	lib.asks_outside
	input.project != ""
	not input.permission_mode in {"auto", "dontAsk", "bypassPermissions"}
	some segment in input.segments
	paths := [path |
		some path in segment.paths
		lib.outside(path)
		not path.access in lib.changes
		lib.certain(segment, path)
	]
	found := sprintf("%s, outside the project.", [lib.touching_any(segment, paths)])
}
