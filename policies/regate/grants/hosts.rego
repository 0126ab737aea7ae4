package regate.grants

import data.regate.lib

# allowed_hosts approves a GET or HEAD that is written out in full, and sends no file.
excused contains [segment.index, url] if {
	"hosts" in held
	some segment in lib.direct
	"request" in segment.tags
	sends_only_its_words(segment)
	not regex.match(`(?i)(method|host|override|-url)\s*:`, concat("\n", object.get(segment.flags, "--header", [])))
	every path in segment.paths {
		path.access == "write"
	}
	some url in segment.urls
	url.scheme in {"http", "https"}
	url.method in {"GET", "HEAD"}
	allowed_host(url.host)
}

# It also approves plain ssh. Each command that runs there is still judged by its own effects.
excused contains [segment.index, thing] if {
	some segment in logins
	some thing in array.concat(["remote-write"], segment.urls)
}

excused contains [index, thing] if {
	some segment in logins
	some index in (family(segment) - {segment.index})
	inner := input.segments[index]
	only_reads(inner)
	some thing in array.concat(["remote"], inner.paths)
}

logins contains segment if {
	"hosts" in held
	some segment in lib.direct
	"remote-shell" in segment.tags
	started[segment.index]
	sends_only_its_words(segment)
	allowed_host(segment.urls[0].host)
	every option in object.get(segment.flags, "-o", []) {
		regex.match(`(?i)^(ConnectTimeout|BatchMode|LogLevel|ServerAlive\w+)[= ]\w+$`, option)
	}
}

sends_only_its_words(segment) if {
	not segment.remote
	written_out(segment)
	count(segment.stdin_from) == 0
	every redirect in segment.redirects {
		not startswith(redirect.op, "<")
	}
}

# regate cannot look at that disk, so it cannot tell what a glob or a search through a tree would pass over.
only_reads(inner) if {
	not "glob" in input.features
	not moves_unseen(inner)
	names_what_it_reads(inner)
	count(inner.effects) + count(inner.urls) == 0
	every path in inner.paths {
		harmless_there(path)
	}
}

# Other programs may print files that no word names, as `hg diff` and `tar xO` do.
names_what_it_reads(inner) if inner.program in plain_programs

names_what_it_reads(inner) if array.slice(inner.argv, 1, 3) == ["--version"]

names_what_it_reads(inner) if {
	inner.program == "git"
	inner.subcommand in {["status"], ["log"], ["branch"], ["rev-parse"], ["describe"], ["tag"]}
	every flag, _ in inner.flags {
		flag in {"--short", "--branch", "--oneline", "--max-count", "--format", "--abbrev-ref", "--show-current", "--tags"}
	}
}

plain_programs := {
	"", ":", "[", "test", "true", "false", "echo", "printf", "cd", "pwd", "exit", "set", "read", "export",
	"command", "type", "which", "sh", "bash", "env", "timeout", "nice", "sleep", "seq", "basename", "dirname",
	"readlink", "realpath", "cat", "head", "tail", "tac", "nl", "wc", "zcat", "grep", "egrep", "fgrep", "zgrep",
	"sed", "awk", "jq", "sort", "uniq", "cut", "tr", "column", "cmp", "md5sum", "sha1sum", "sha256sum", "ls",
	"stat", "file", "find", "tree", "du", "df", "date", "uptime", "uname", "hostname", "hostnamectl",
	"timedatectl", "whoami", "id", "groups", "w", "who", "last", "ps", "pgrep", "pidof", "pstree", "top",
	"free", "vmstat", "iostat", "nproc", "lscpu", "lsblk", "lsof", "lsb_release", "mount", "findmnt", "ip",
	"ss", "netstat", "dmesg", "systemctl", "journalctl", "nvidia-smi", "dpkg", "rpm",
}

# After `env -C /etc`, or a cd that is not followed, a name such as shadow says nothing.
moves_unseen(inner) if {
	some flags in [inner.global_flags, inner.flags]
	some flag in ["-C", "--chdir", "--directory"]
	flags[flag][0]
}

moves_unseen(inner) if {
	inner.program in {"cd", "pushd"}
	not startswith(concat("", inner.operands), "/")
}

moves_unseen(inner) if {
	inner.program in {"cd", "pushd"}
	regex.match(`/\.(\.|/|$)`, concat("", inner.operands))
}

moves_unseen(inner) if {
	inner.program in {"cd", "pushd"}
	"loop" in input.features
}

harmless_there(path) if path.scope == "device"

harmless_there(path) if {
	path.access == "stat"
	not path.secret
}

harmless_there(path) if {
	path.access == "read"
	not path.secret
	not path.recursive
	not regex.match(`^\.\.|^/dev/|^/proc/(kcore|[^/]+/(mem|root|cwd|fd|task))`, path.abs)

	# After a link, such as /var/run, ".." leads elsewhere than the text says.
	not ".." in split(path.text, "/")
}

allowed_host(host) if {
	some pattern in data.config.allowed_hosts
	regex.match(host_regex(lower(pattern)), host)
}

# 10.0.0.* must not match 10.0.0.com, which anyone can register.
host_regex(pattern) := concat("", ["^", replace(replace(pattern, ".", `\.`), "*", `\d+`), "$"]) if {
	regex.match(`^\d+(\.[\d*]+){3}$`, pattern)
} else := concat("", [`^([\w-]+\.)+`, labels_regex(trim_prefix(pattern, "*.")), "$"]) if {
	startswith(pattern, "*.")
} else := concat("", ["^", labels_regex(pattern), "$"])

labels_regex(pattern) := replace(replace(pattern, ".", `\.`), "*", `[\w-]*`)
