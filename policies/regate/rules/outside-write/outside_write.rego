package regate.rules["outside-write"]

import data.regate.lib

# METADATA
# title: outside-write
# description: Changing a file outside the project. In a script, only deleting a tree there that is no cache.
# custom:
#   verdict: ask
#   indirect: true
#   advice: Work inside the project or a temporary directory.
about := rego.metadata.rule()

findings contains lib.finding(about, segment, found) if {
	input.project != ""
	some segment in input.segments
	paths := [path |
		some path in segment.paths
		path.access in lib.changes
		lib.outside(path)
		not left_to_agent(path)
		lib.certain(segment, path)
		not path.abs in {"/dev/tty", "/dev/full"}
		counts(segment, path)
	]
	found := sprintf("%s, outside the project.", [lib.touching_any(segment, paths)])
}

counts(segment, path) if {
	not segment.indirect
} else if {
	path.access == "delete"
	path.recursive
	not regex.match(`(?i)/(\.?caches?|DerivedData)(/|$)`, path.abs)
}

left_to_agent(path) if path.place in {"agent", "session"}

# git can undo an edit in another repository's work tree, but not the loss of an untracked file or of .git.
left_to_agent(path) if {
	path.place == "other-repository"
	not lib.asks_outside
	path.access == "write"
	not ".git" in split(lower(path.abs), "/")
}
