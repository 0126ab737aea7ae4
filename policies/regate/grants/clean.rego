package regate.grants

import data.regate.lib

# The grant clean: deleting what git ignores in the project, and a named folder in temp.
excused contains [segment.index, thing] if {
	"clean" in held
	not moves_files
	some segment in lib.direct
	"files" in segment.tags
	some path in segment.paths
	path.ordinary
	not path.secret
	lib.changeable(path)
	disposable(segment, path)
	some thing in ["delete", path]
}

# What was moved into a folder is not among what regate saw there.
moves_files if {
	some segment in input.segments
	"write" in segment.effects
	some path in segment.paths
	path.access == "delete"
}

disposable(_, path) if path.ignored

disposable(segment, path) if {
	path.scope == "temp"
	not path.tree
	name := regex.find_all_string_submatch_n(temp_folder, path.abs, 1)[0][1]
	not regex.match(others_folders, name)
	named(segment, name)
}

temp_folder := `^(?:(?:/private)?(?:(?:/var)?/tmp|/var/folders/[^/]+/[^/]+/T)|.*?/AppData/Local/Temp)/([^/]+)`

# Those of agents, and of the programs that keep a session alive.
others_folders := concat("", [
	`(?i)^(\.|(claude|codex|gemini|copilot|opencode|cursor|regate`,
	`|tmux|screens?|ssh|gpg|systemd|snap|runtime|com\.apple|vscode)([^a-z]|$))`,
])

# A glob or a search, as in /tmp/*, does not name the folder.
named(segment, name) if {
	count(segment.args_from) == 0
	name in command_words
	every path in segment.paths {
		not globs_temp(path)
	}
}

named(segment, name) if {
	name == "tmp.XXXXXXXXXX"
	input.segments[segment.args_from[0]].program == "mktemp"
}

globs_temp(path) if regex.match(`[*?\[]`, regex.find_all_string_submatch_n(temp_folder, path.glob, 1)[0][1])

command_words contains word if some word in regex.split(`[^\w.@+-]+`, input.command)
