package regate.rules["outside-read_test"]

import data.regate.testing

test_finds[call] if {
	some call in [
		"cat /etc/passwd",
		"cd .. && ls",
		"echo ~/other/*",
	]
	"outside-read" in testing.rules(testing.fixture(call)) with data.config.outside as "ask"
	testing.answer(testing.fixture(call), {}) == "none"
}

test_passes[call] if {
	some call in [
		"cat README.md",
		"cat /tmp/x",
		"frobnicate /etc/passwd",
		{"command": "cat /etc/passwd", "mode": "auto"},
		{"command": "cat /etc/passwd", "project": "/home/dev"},
		{"tool": "Read", "tool_input": {"file_path": "/etc/passwd"}},
	]
	rules := testing.rules(testing.fixture(call)) with data.config.outside as "ask"
	not "outside-read" in rules
}

test_one_finding_stands_for_many_paths if {
	decision := data.regate.decision with input as testing.fixture("cat /etc/a /etc/b /etc/c")
		with data.config.outside as "ask"
	count(decision.reasons) == 1
	some reason in decision.reasons
	startswith(reason.message, "cat reads /etc/a and 2 more, outside the project.")
}
