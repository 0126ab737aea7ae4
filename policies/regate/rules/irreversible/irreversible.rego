package regate.rules.irreversible

import data.regate.lib

# METADATA
# title: irreversible
# description: Destroying uncommitted work or remote resources.
# custom:
#   verdict: ask
#   indirect: true
#   advice: Save what would be lost first, or take a step that can be undone.
about := rego.metadata.rule()

findings contains lib.finding(about, segment, found) if {
	some segment in input.segments
	"irreversible" in segment.effects
	count(losses(segment)) == 0

	# That is git-force-push's, so that each can be disabled alone.
	[segment.program, segment.subcommand] != ["git", ["push"]]
	found := sprintf("%s destroys work or resources, and cannot be undone.", [usage(segment)])
}

findings contains lib.finding(about, segment, found) if {
	some segment in input.segments
	some path in segment.paths
	path.access == "delete"
	precious(segment, path)
	found := sprintf("%s, which cannot be undone.", [lib.touching(segment, path)])
}

usage(segment) := concat(" ", words) if {
	words := array.flatten([lib.name(segment), verbs(segment), sort(object.keys(segment.flags))])
}

# Where the catalog has no subcommands for a program, its first operands say what it does.
verbs(segment) := [word |
	not segment.catalogued
	some word in array.slice(segment.operands, 0, 2)
	regex.match(`^[a-z][a-zA-Z:.-]*$`, word)
]

precious(_, path) if {
	path.scope != "temp"
	regex.match(`(?i)/\.git(/(objects|refs|logs)(/.*)?|/(HEAD|packed-refs))?$`, path.abs)
	not endswith(path.abs, ".lock")
}

# The project, a directory that holds it, or one of the system's own.
precious(segment, path) if {
	path.recursive
	not path.partial
	path.scope != "remote"
	whole(segment, path)
}

whole(_, path) if lib.within(input.project, path.abs)

whole(_, path) if count(split(path.abs, "/")) == 2

# git itself removes only a worktree that holds no unsaved work.
whole(segment, path) if {
	lib.holds_project(path)
	segment.program != "git"
}
