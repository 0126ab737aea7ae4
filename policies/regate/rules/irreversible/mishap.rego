package regate.rules.irreversible

import data.regate.lib

# As in `rm -rf "$OUT"/*` and `cd $WORK; rm -rf *`.
findings contains lib.finding(about, segment, found) if {
	some segment in input.segments
	mishaps := [mishap | some mishap in segment.may_delete; vital(mishap.abs)]
	found := sprintf(
		"%s deletes all in %s if %s. Write the path out, or use ${NAME:?}.",
		[lib.name(segment), mishaps[0].abs, mishaps[0]["if"]],
	)
}

# The same loss for certain, as in `rm -rf *` after a cd to a directory that is not there.
findings contains lib.finding(about, segment, sprintf("%s empties the project.", [lib.name(segment)])) if {
	input.project != ""
	some segment in input.segments
	some path in segment.paths
	path.glob == concat("/", [input.project, "*"])
	path.access == "delete"
	path.recursive
	not path.partial
}

vital(directory) if {
	some kept in [input.home, input.project]
	kept != ""
	lib.within(kept, directory)
}

vital(directory) if regex.match(system_directory, directory)

system_directory := concat("", [
	`(?i)^(~|([a-z]:)?/(|bin|boot|dev|etc|home|lib(32|64)?|media|mnt|opt|root|sbin|srv|sys|var(/lib|/log|/www)?`,
	`|usr(/local)?(/(s?bin|lib(64)?|include|share))?|Applications|Library|System|Volumes|Users|Windows|Program[^/]*))$`,
])
