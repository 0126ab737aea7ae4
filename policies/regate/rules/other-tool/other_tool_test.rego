package regate.rules["other-tool_test"]

import data.regate.testing

test_finds[call] if {
	some call in [
		{"tool": "Read", "tool_input": {"file_path": "/home/dev/project/README.md"}},
		{"tool": "mcp__db__query", "tool_input": {}},
	]
	"other-tool" in testing.rules(testing.fixture(call))
}

test_passes[call] if {
	some call in [
		"ls",
		{"tool": "Monitor", "command": "tail -f app.log"},
	]
	rules := testing.rules(testing.fixture(call))
	not "other-tool" in rules
}
