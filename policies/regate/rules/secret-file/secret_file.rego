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
	not path.plain
	not lib.unshown(segment, path)
	not untouched(segment, path)
	found := sprintf("%s, which may hold credentials.", [lib.touching(segment, path)])
}

# Starting a project's .env, or setting its mode, neither shows nor loses a credential.
untouched(_, path) if {
	lib.standing(path) in {"project", "temp"}
	path.new
}

untouched(segment, path) if {
	lib.standing(path) in {"project", "temp"}
	path.access == "write"
	not path.redirect
	"keeps-content" in segment.tags
}
