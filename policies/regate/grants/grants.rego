# METADATA
# title: Grants
# description: >-
#   Each grant adds to `excused` the things about a segment that then no longer stand in the preset's way:
#   an effect, a path, a URL, an unknown, or "remote". All else about the segment is judged as before.
package regate.grants

import data.regate.lib

# METADATA
# description: The grants in force. The hosts of allowed_hosts count as one.
# scope: document
default held := []

held := array.concat(object.get(data.config, "grants", []), ["hosts" | data.config.allowed_hosts[0]]) if {
	input.permission_mode != "plan"
}

excuse(segment, thing) if {
	held[0]
	[segment.index, thing] in excused
	not filled_in(segment)
}

# Behind `xargs -I` or `find -exec`, the words that a grant would look at may be placeholders. Paths never are.
filled_in(segment) if {
	not segment.remote
	not "files" in segment.tags
	some wrapper in segment.via
	wrapper in {"xargs", "find"}
}

speak_of(segment) if {
	held[0]
	some [index, _] in excused
	index == segment.index
}

# METADATA
# description: A segment that runs in the project, and is handed nothing from beyond it but through a redirect.
at_home(segment) if {
	not segment.remote
	lib.works_in_project(segment)
	every path in segment.paths {
		homely(path)
	}
}

homely(path) if lib.standing(path) in {"project", "device"}

homely(path) if path.redirect

# METADATA
# description: Some effects, with the segment's directory. A file that it names is the preset's to approve.
with_directory(segment, effects) := array.concat(effects, [path |
	some path in segment.paths
	path.text == "."
	path.access == "write"
	not path.redirect
	lib.standing(path) == "project"
	lib.changeable(path)
])

# METADATA
# description: A segment whose every word is written out. One that is not known stays in argv as it was written.
written_out(segment) if {
	count(segment.args_from) == 0
	every word in segment.argv {
		not regex.match(`[$\x60]`, word)
	}
}

# METADATA
# description: The indexes of all that a segment starts, and its own.
family(segment) := graph.reachable(children, {segment.index})

children[segment.index] := object.get(started, segment.index, set()) if some segment in input.segments

started[segment.parent] contains segment.index if some segment in input.segments

# A runner, such as `uv run`, only starts its command, which is judged as a segment of its own.
excused contains [segment.index, effect] if {
	some grant in held
	grant in {"run", "install"}
	some segment in lib.direct
	"runner" in segment.tags
	some effect in ({"run-project-code"} | {"install" | "usual-tool" in segment.tags})
	some grant_tag in lib.direct[segment.index + 1].tags
	grant_tag == {"run": "launch", "install": "declared"}[grant]
	lib.direct[segment.index + 1].parent == segment.index
	at_home(segment)
}
