# METADATA
# title: The user's rules in the agent
# description: >-
#   Judges the agent's own allow, ask and deny rules. The agent enforces them itself, so this adds no prompt.
#   Where they meet the command is given as facts, at data.config.matches.
package regate.granted

# METADATA
# description: What those rules decide by themselves.
decision := {
	"verdict": "none",
	"approved": approved,
	"withheld": {obstacle.segment | some obstacle in obstacles},
	"obstacles": obstacles,
}

# METADATA
# description: The segments that an allow rule approves. The built-in policy may still withhold them, or object.
approved contains match.segment if {
	input.permission_mode != "plan"

	some match in data.config.matches
	match.verdict == "allow"

	every path in input.segments[match.segment].paths {
		not path.guarded
	}
}

# METADATA
# description: The rules that deny or ask. An approval would get past them in a spelling that the agent misses.
obstacles contains {"rule": "agent-rule", "segment": match.segment, "message": _message(match)} if {
	some match in data.config.matches
	match.verdict != "allow"
}

_message(match) := sprintf("%s cannot be read, and may hold a rule against it.", [match.file]) if {
	match.rule == ""
} else := sprintf("%s's own rule %s %s.", [data.config.agent, match.rule, _reach(match)]) if {
	match.file == ""
} else := sprintf("%s's %s rule %s in %s %s.", [
	data.config.agent, match.verdict, match.rule, match.file,
	_reach(match),
])

_reach(match) := "may apply: there is too much to look through" if {
	match.unchecked
} else := "covers it" if {
	match.subject == ""
} else := concat(" ", ["covers", match.subject])
