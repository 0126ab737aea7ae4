package regate.rules["self-approval_test"]

import data.regate.testing

test_finds[call] if {
	some call in [
		"regate allow --once 0123456789ab",
		"script -qc 'regate allow --once 0123456789ab' /dev/null",
		"cp data.json ~/.local/state/regate/once/0123456789ab.json",
		{"tool": "Write", "tool_input": {"file_path": "/home/dev/.local/state/regate/once/0123456789ab.json"}},
	]
	"self-approval" in testing.rules(testing.fixture(call))
}

test_passes[call] if {
	some call in [
		"regate allow ls",
		"echo regate allow --once 0123456789ab",
		"ls ~/.local/state/regate/once",
	]
	rules := testing.rules(testing.fixture(call))
	not "self-approval" in rules
}
