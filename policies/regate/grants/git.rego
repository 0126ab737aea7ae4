package regate.grants

import data.regate.lib

# The grant git: local work that git can undo.
excused contains [segment.index, thing] if {
	"git" in held
	some segment in lib.direct
	segment.program == "git"
	some tag in segment.tags
	tag in {"undoable", "record"}
	plain_git(segment)
	not beyond_undoing(segment)
	some thing in with_directory(segment, ["write"])
}

# A worktree beside the project is a place that the user has not given.
excused contains [segment.index, path] if {
	"git" in held
	some segment in lib.direct
	"makes-worktree" in segment.tags
	"undoable" in segment.tags
	some path in segment.paths
	path.scope == "project"
	not path.redirect
	not path.secret
	lib.changeable(path)
}

# Flags such as --work-tree and --icase-pathspecs change which files a word means.
plain_git(segment) if {
	at_home(segment)
	every flag, _ in segment.global_flags {
		flag in {"-C", "-c", "--no-pager", "--quiet"}
	}
}

# To git, READ\ME is a pattern that matches a file, and checking that out overwrites it.
beyond_undoing(segment) if {
	segment.subcommand == ["checkout"]
	some operand in segment.operands
	not regex.match(`^(-|\w[\w./@^~+-]*)$`, operand)
}

# --abort throws away whatever has been staged since the merge began.
beyond_undoing(segment) if {
	segment.flags["--abort"]
	some other in lib.direct
	other.subcommand[0] in {"add", "mv", "rm", "stash"}
}

# On a detached HEAD, `git branch -d` takes the branch that is there for merged.
beyond_undoing(segment) if {
	segment.subcommand == ["branch"]
	segment.flags["--delete"]
	some other in lib.direct
	misleads_deletion(other)
}

beyond_undoing(segment) if {
	segment.subcommand == ["pull"]
	segment.operands[0]
	not from_configured_remote(segment)
}

# Stashing a file takes it, or its changes, off the disk.
beyond_undoing(segment) if {
	segment.subcommand[0] == "stash"
	some path in segment.paths
	not path.redirect
	sensitive(path)
}

beyond_undoing(segment) if {
	segment.subcommand in {["stash"], ["stash", "push"]}
	some operand in segment.operands
	regex.match(`[*?\[\\]|^:`, operand)
}

misleads_deletion(segment) if segment.flags["--detach"]

# It also takes a branch for merged into its upstream.
misleads_deletion(segment) if {
	some flag in ["--track", "--set-upstream-to"]
	segment.flags[flag]
}

misleads_deletion(segment) if {
	segment.subcommand == ["checkout"]
	not segment.flags["-b"]
	not segment.operands[0] in {"main", "master", "develop", "dev", "trunk"}
}

misleads_deletion(segment) if segment.subcommand[0] in {"rebase", "bisect"}

from_configured_remote(segment) if {
	segment.target.remote_url
	regex.match(`^\w[\w-]*$`, segment.operands[0])
	every operand in segment.operands {
		regex.match(`^\w[\w./-]*$`, operand)
	}
}

sensitive(path) if path.secret

sensitive(path) if {
	path.text != "."
	regex.match(`(?i)(^|/)\.(claude|regate|bashgate|mcp|codex|gemini|copilot|cursor|opencode|husky|githooks)\b`, path.rel)
}
