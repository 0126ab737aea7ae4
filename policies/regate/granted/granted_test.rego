package regate.granted_test

import data.regate.granted
import data.regate.testing

rule := {"segment": 0, "verdict": "deny", "rule": "Read(a)", "file": "/s.json", "subject": "", "unchecked": false}

decide(document, changes) := decision if {
	config := {"agent": "Claude Code", "matches": [object.union(rule, changes)]}
	decision := granted.decision with input as document with data.config as config
}

test_a_limit_withholds_and_says_why[message] if {
	some message, changes in {
		"Claude Code's deny rule Read(a) in /s.json covers it.": {},
		"Claude Code's ask rule Read(a) in /s.json covers /a.": {"verdict": "ask", "subject": "/a"},
		"Claude Code's deny rule Read(a) in /s.json may apply: there is too much to look through.": {"unchecked": true},
		"Claude Code's own rule for settings covers it.": {"rule": "for settings", "file": ""},
		"/s.json cannot be read, and may hold a rule against it.": {"rule": ""},
	}
	decide(testing.fixture("cat README.md"), changes) == {
		"verdict": "none", "approved": set(), "withheld": {0},
		"obstacles": {{"rule": "agent-rule", "segment": 0, "message": message}},
	}
}

test_an_allow_rule_approves if {
	decide(testing.fixture("frobnicate src/a.go"), {"verdict": "allow"}).approved == {0}
}

test_an_allow_rule_does_not_approve[call] if {
	some call in [{"command": "frobnicate src/a.go", "mode": "plan"}, "frobnicate .claude/settings.json"]
	decide(testing.fixture(call), {"verdict": "allow"}).approved == set()
}
