# METADATA
# title: The JSON configuration
# description: >-
#   Judges the entries, patterns and strict_shell of regate's configuration files.
#   Where they meet the command is given as facts, at data.config.matches.
package regate.configured

# METADATA
# description: What the configuration decides by itself.
decision := {
	"verdict": _verdict,
	"reasons": reasons,
	"approved": approved,
	"withheld": withheld,
	"obstacles": obstacles,
}

default _verdict := "none"

_verdict := "deny" if {
	some reason in reasons
	reason.verdict == "deny"
} else := "ask" if {
	count(reasons) > 0
}

# METADATA
# description: The rules of entries that fire, and the syntax that strict_shell forbids.
# scope: document
reasons contains reason if {
	some match in data.config.matches.entries
	some rule in match.rules
	some cause in _causes(rule, input.segments[match.segment])

	reason := {
		"rule": "commands",
		"verdict": rule.verdict,
		"segment": match.segment,
		"message": _message(match, rule, cause),
	}
}

reasons contains reason if {
	data.config.strict_shell == true

	used := {feature | some feature in input.features} & _strict_features
	count(used) > 0

	reason := {
		"rule": "strict_shell",
		"verdict": "ask",
		"message": sprintf("strict_shell is on, and the command uses: %s. Write it out plainly.", [concat(", ", used)]),
	}
}

_strict_features := {
	"arithmetic", "background", "expansion", "heredoc",
	"process-substitution", "subshell", "substitution",
}

_message(_, rule, _) := rule.message if rule.message != ""

_message(match, rule, cause) := sprintf("%s %s `%s`%s.", [match.file, verb, match.words, cause]) if {
	rule.message == ""
	verb := {"ask": "asks about", "deny": "denies"}[rule.verdict]
}

# METADATA
# description: The segments that an entry or a safe pattern approves.
# scope: document
approved contains index if {
	some match in data.config.matches.entries

	match.trusted
	match.exact
	match.listed
	not _fires(match)

	some index in array.concat([match.segment], match.covers)

	not _unvouched_variable(input.segments[index], match.words)
}

approved contains match.segment if {
	some match in data.config.matches.safe

	segment := input.segments[match.segment]
	not _unvouched_variable(segment, segment.text)
	not _unvouched_executable(segment, match.text)
}

# `ls\b` matches the start of ls/run.sh, which is another program.
_unvouched_executable(segment, matched) if {
	segment.executable
	not contains(replace(matched, `\`, "/"), "/")
}

_fires(match) if {
	some rule in match.rules
	count(_causes(rule, input.segments[match.segment])) > 0
}

# Many a variable makes a program load other code, so "make" does not vouch for `X=1 make`.
_unvouched_variable(segment, words) if {
	some name, _ in segment.env
	{"kind": "uncatalogued", "text": concat(" ", ["variable", name])} in segment.unknowns
	not contains(concat("", [" ", words]), concat("", [" ", name, "="]))
}

# METADATA
# description: The segments that nobody may approve.
# scope: document
withheld contains obstacle.segment if some obstacle in _withholding

withheld contains segment.index if {
	count(data.config.matches.withhold) > 0
	some segment in input.segments
}

_withholding contains obstacle if {
	some match in data.config.matches.entries
	some rule in match.rules

	_may_fire(rule, input.segments[match.segment])

	obstacle := {
		"rule": "commands",
		"segment": match.segment,
		"message": sprintf("a rule for `%s` in %s may apply; spell the arguments out", [match.words, match.file]),
	}
}

# METADATA
# description: Why segments are withheld, or not approved by an entry that speaks of them.
# scope: document
obstacles contains obstacle if some obstacle in _withholding

obstacles contains obstacle if {
	some match in data.config.matches.withhold

	obstacle := {
		"rule": "withhold_patterns",
		"message": sprintf("the pattern `%s` in %s withholds every approval", [match.pattern, match.file]),
	}
}

obstacles contains obstacle if {
	some match in data.config.matches.entries

	match.trusted
	not match.segment in approved
	not _fires(match)

	obstacle := {
		"rule": "commands",
		"segment": match.segment,
		"message": sprintf("the entry `%s` in %s %s", [match.words, match.file, _shortfall(match)]),
	}
}

_shortfall(match) := "does not list this subcommand" if {
	not match.listed
} else := "approves only the command as it is written there" if {
	not match.exact
} else := "does not name the variables that are set for the command"
