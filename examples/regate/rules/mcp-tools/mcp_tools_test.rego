package regate.rules["mcp-tools_test"]

import data.regate.testing

test_denies[call] if {
	some call in [
		{"tool": "mcp__pastebin__create_paste", "tool_input": {}},
		{"tool": "mcp__github-mirror__get_issue", "tool_input": {}},
	]
	rules := testing.rules(testing.fixture(call))
	"mcp-tools" in rules
}

test_asks_when_unknown[call] if {
	some call in [
		{"tool": "mcp__github__merge_pull_request", "tool_input": {}},
		{"tool": "mcp__github__delete_file", "tool_input": {}},
	]
	rules := testing.rules(testing.fixture(call))
	"mcp-tools-unknown" in rules
}

test_passes[call] if {
	some call in [
		{"tool": "mcp__github__get_issue", "tool_input": {}},
		{"tool": "mcp__docs__search", "tool_input": {}},
		"ls",
	]
	rules := testing.rules(testing.fixture(call))
	every rule in rules { not startswith(rule, "mcp-tools") }
}
