package regate.rules.wipe

import data.regate.lib

# METADATA
# title: wipe
# description: Deleting the root or the home directory, or overwriting a disk.
# custom:
#   verdict: deny
#   indirect: true
#   advice: Name the particular files to remove instead.
about := rego.metadata.rule()

findings contains lib.finding(about, segment, sprintf("%s would wipe %s.", [lib.name(segment), place])) if {
	some segment in input.segments
	some path in segment.paths
	path.access in lib.changes
	place := lost(segment, path)
}

# Some disk tools name their device without a path.
findings contains lib.finding(about, segment, sprintf("%s would erase a disk.", [lib.name(segment)])) if {
	some segment in input.segments
	"wipes-disk" in segment.tags
	every path in segment.paths {
		path.redirect
	}
	every unknown in segment.unknowns {
		unknown.kind != "unresolved"
	}
}

lost(segment, path) := path.abs if {
	startswith(path.abs, "/dev/")
	path.scope != "device"
	disk(segment, path)
} else := path.abs if {
	tree(path)
	vital(path.abs)
} else := directory if {
	tree(path)
	endswith(path.glob, "*")
	directory := trim_right(path.glob, "*")
	endswith(directory, "/")
	vital(directory)
}

tree(path) if {
	path.access == "delete"
	path.recursive
	not path.partial
}

vital(directory) if lib.within(input.home, directory)

vital(directory) if trim_right(directory, "/") in {"", "~"}

# The root of a drive on Windows.
vital(directory) if substring(directory, 1, -1) == ":/"

disk(segment, _) if "wipes-disk" in segment.tags

disk(_, path) if {
	path.access == "write"
	regex.match(`^/dev/(r?disk|[shv]d[a-z]|xvd[a-z]|nvme|mmcblk|md[0-9/]|dm-|mapper/)`, path.abs)
}
