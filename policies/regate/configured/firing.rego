package regate.configured

# What makes an entry's rule fire on a segment, each as the end of a sentence.
_causes(rule, _) := {""} if {
	count(rule.flags) == 0
	rule.regex == ""
}

_causes(rule, segment) := by_flag | by_regex if {
	count(rule.flags) + count(rule.regex) > 0

	by_flag := {concat(" ", [" with", flag.text]) |
		some flag in rule.flags
		_given(flag, rule.arguments, segment)
	}
	by_regex := {sprintf(" with arguments that match `%s`", [rule.regex]) | rule.regex_matched}
}

_given(flag, arguments, _) if flag.text in arguments

_given(flag, arguments, _) if strings.any_prefix_match(arguments, concat("", [flag.text, "="]))

# A short flag with its value attached. Where the catalog knows the flag, it tells -fx from -force.
_given(flag, arguments, _) if {
	_letter(flag)
	not flag.named
	strings.any_prefix_match(arguments, flag.text)
}

_given(flag, _, segment) if _holds(segment.flags, flag.named)

_given(flag, _, segment) if _holds(segment.global_flags, flag.global)

# A long flag means the same before the subcommand.
_given(flag, _, segment) if {
	every name, _ in flag.named {
		startswith(name, "--")
	}

	_holds(segment.global_flags, flag.named)
}

_holds(given, wanted) if {
	every name, values in wanted {
		is_array(given[name])

		every value in values {
			value in given[name]
		}
	}
}

_letter(flag) := substring(flag.text, 1, 1) if {
	count(flag.text) == 2
	startswith(flag.text, "-")
}

# Where the catalog cannot say, a flag may hide in a cluster or an abbreviation.
# That is too little for a prompt, and too much for an approval.
_may_fire(rule, segment) if {
	count(_causes(rule, segment)) == 0
	_may_hide(rule, segment)
}

_may_hide(rule, _) if {
	some flag in rule.flags
	not flag.named

	some argument in rule.arguments
	_may_spell(argument, flag)
}

_may_hide(rule, segment) if {
	rule.regex != ""
	count(segment.args_from) > 0
}

_may_hide(rule, _) if {
	rule.regex != ""
	"expansion" in input.features

	some argument in rule.arguments
	contains(argument, "$")
}

_may_spell(argument, flag) if {
	startswith(argument, "-")
	not startswith(argument, "--")
	contains(split(argument, "=")[0], _letter(flag))
}

_may_spell(argument, flag) if {
	startswith(argument, "--")
	count(argument) > 2
	startswith(flag.text, split(argument, "=")[0])
}
