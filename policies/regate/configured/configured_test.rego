package regate.configured_test

import data.regate.configured
import data.regate.testing

_segment := {
	"index": 0, "text": "tool", "env": {}, "unknowns": [],
	"flags": {}, "global_flags": {}, "args_from": [],
}

_entry := {
	"segment": 0, "words": "tool", "file": "config.json", "covers": [], "rules": [],
	"trusted": true, "exact": true, "listed": true,
}

_rule := {"verdict": "ask", "message": "", "arguments": [], "flags": [], "regex": "", "regex_matched": false}

_decide(config, segment) := decision if {
	segments := [object.union(_segment, segment), object.union(_segment, {"index": 1})]
	decision := configured.decision with data.config as config
		with input as {"features": ["expansion", "pipeline"], "segments": segments}
}

_with_entry(entry, segment) := _decide({"matches": {"entries": [object.union(_entry, entry)]}}, segment)

_with_rule(rule, segment) := _with_entry({"rules": [object.union(_rule, rule)]}, segment)

test_no_configuration_decides_nothing if {
	_decide({}, {}) == {"verdict": "none", "reasons": set(), "approved": set(), "withheld": set(), "obstacles": set()}
}

test_an_entry_approves_its_segment_and_those_it_covers if {
	_with_entry({}, {}).approved == {0}
	_with_entry({"covers": [1]}, {}).approved == {0, 1}
}

test_an_untrusted_entry_does_not_approve if _with_entry({"trusted": false}, {}).approved == set()

test_an_entry_says_why_it_does_not_approve[key] if {
	some key, why in {"exact": "as it is written", "listed": "does not list"}
	decision := _with_entry({key: false}, {})

	decision.approved == set()

	some obstacle in decision.obstacles
	contains(obstacle.message, why)
}

test_an_unknown_variable_must_be_named if {
	segment := {"env": {"X": "1"}, "unknowns": [{"kind": "uncatalogued", "text": "variable X"}]}

	_with_entry({}, segment).approved == set()
	_with_entry({"words": "AX=1 tool"}, segment).approved == set()
	_with_entry({"words": "X=1 tool"}, segment).approved == {0}
	_decide({"matches": {"safe": [{"segment": 0, "text": "tool"}]}}, segment).approved == set()
}

test_a_rule_fires[name] if {
	some name, [rule, segment] in {
		"always": [{}, {}],
		"by regex": [{"regex": "x", "regex_matched": true}, {}],
		"as written": [{"flags": [{"text": "--force"}], "arguments": ["--force"]}, {}],
		"with a value": [{"flags": [{"text": "--force"}], "arguments": ["--force=1"]}, {}],
		"with a value attached": [{"flags": [{"text": "-X"}], "arguments": ["-XPUT"]}, {}],
		"in another spelling": [{"flags": [{"text": "-f", "named": {"--force": []}}]}, {"flags": {"--force": []}}],
		"with that value": [{"flags": [{"text": "-XPUT", "named": {"-X": ["PUT"]}}]}, {"flags": {"-X": ["PUT"]}}],
		"as a global flag": [{"flags": [{"text": "-C", "global": {"-C": []}}]}, {"global_flags": {"-C": ["a"]}}],
		"moved to the front": [{"flags": [{"text": "-n", "named": {"--ns": []}}]}, {"global_flags": {"--ns": ["a"]}}],
	}
	decision := _with_rule(rule, segment)

	decision.verdict == "ask"
	decision.approved == set()
}

test_a_rule_does_not_fire[name] if {
	some name, [rule, segment] in {
		"by regex": [{"regex": "x"}, {}],
		"on a longer flag": [{"flags": [{"text": "--force"}], "arguments": ["--forced"]}, {}],
		"on half a cluster": [{"flags": [{"text": "-rf", "named": {"-r": [], "-f": []}}]}, {"flags": {"-r": []}}],
		"on another value": [{"flags": [{"text": "-XPUT", "named": {"-X": ["PUT"]}}]}, {"flags": {"-X": ["GET"]}}],
		"on a global namesake": [{"flags": [{"text": "-C", "named": {"-C": []}}]}, {"global_flags": {"-C": ["a"]}}],
	}
	decision := _with_rule(rule, segment)

	decision.verdict == "none"
	decision.approved == {0}
	decision.withheld == set()
}

test_a_rule_that_may_fire_withholds[name] if {
	some name, [rule, segment] in {
		"in a cluster": [{"flags": [{"text": "-f"}], "arguments": ["-xf"]}, {}],
		"abbreviated": [{"flags": [{"text": "--force"}], "arguments": ["--forc"]}, {}],
		"in a command's output": [{"regex": "x"}, {"args_from": [1]}],
		"in a variable": [{"regex": "x", "arguments": ["$X"]}, {}],
	}
	decision := _with_rule(rule, segment)

	decision.verdict == "none"
	decision.withheld == {0}
}

test_deny_comes_first_and_each_rule_has_its_message if {
	decision := _with_entry({"rules": [_rule, object.union(_rule, {"verdict": "deny", "message": "use fd"})]}, {})

	decision.verdict == "deny"
	{reason.message | some reason in decision.reasons} == {"use fd", "config.json asks about `tool`."}
}

test_patterns_approve_one_segment_and_withhold_all if {
	decision := _decide(
		{"matches": {
			"safe": [{"segment": 1, "text": "tool"}],
			"withhold": [{"pattern": "x", "file": "f"}],
		}},
		{},
	)

	decision.verdict == "none"
	decision.approved == {1}
	decision.withheld == {0, 1}
	count(decision.obstacles) == 1
}

test_a_pattern_must_match_into_a_scripts_path if {
	script := {"executable": "/project/ls/run.sh"}

	_decide({"matches": {"safe": [{"segment": 0, "text": "ls"}]}}, script).approved == set()
	_decide({"matches": {"safe": [{"segment": 0, "text": "ls/run"}]}}, script).approved == {0}
}

test_strict_shell_names_the_syntax if {
	some reason in _decide({"strict_shell": true}, {}).reasons

	reason.verdict == "ask"
	contains(reason.message, "uses: expansion.")
}

test_an_approved_program_has_its_guessed_paths_judged[call] if {
	some call in ["mytool /etc/hosts", "mytool .mcp.json"]
	testing.answer(testing.fixture(call), {}) == "none"
	testing.answer(testing.fixture(call), {"approved": [0], "outside": "ask"}) == "ask"
}
