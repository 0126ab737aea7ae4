package regate.rules.irreversible

import data.regate.lib

# On another host or in a container, no project or repository holds a copy.
findings contains lib.finding(about, segment, found) if {
	some segment in input.segments
	segment.remote
	paths := [path |
		some path in segment.paths
		path.scope == "remote"
		path.access == "delete"
		holds_data(path)
	]
	found := sprintf("%s on another host or in a container, which cannot be undone.", [lib.touching_any(segment, paths)])
}

# As in `docker rm -f $(docker ps -aq)`.
findings contains lib.finding(about, segment, sprintf("%s removes every container.", [lib.name(segment)])) if {
	some segment in input.segments
	segment.subcommand in {["rm"], ["container", "rm"]}
	some index in segment.args_from
	listing := input.segments[index]
	listing.program == segment.program
	listing.subcommand in {["ps"], ["container", "ls"]}
	count(object.keys(listing.flags) & {"--filter", "--latest", "--last"}) == 0
	every other in segment.args_from {
		input.segments[other].program == segment.program
	}
}

holds_data(path) if {
	path.recursive
	not path.partial
	not regex.match(disposable, path.abs)
}

holds_data(path) if {
	regex.match(`(?i)\.(db|sqlite3?|rdb|aof|mdf|ibd)$`, path.abs)
	not regex.match(disposable, path.abs)
}

disposable := concat("", [
	`(?i)(^|/)(te?mp|\.?caches?|node_modules|__pycache__|\.\w+_cache|\.?venv|vendor|dist|_?build|out|target|coverage`,
	`|\.next|\.nuxt|\.turbo|\.gradle|apt/lists)(/|$)`,
])
