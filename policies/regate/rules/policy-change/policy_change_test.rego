package regate.rules["policy-change_test"]

import data.regate.testing

test_finds[call] if {
	some call in [
		"echo {} > .claude/settings.json",
		"rm -rf .claude",
		"cp data.json .mcp.json",
		"mkdir -p .regate/policies",
		"regate trust",
		{"tool": "Write", "tool_input": {"file_path": "/home/dev/.config/regate/config.json"}},
	]
	"policy-change" in testing.rules(testing.fixture(call))
}

test_passes[call] if {
	some call in [
		"cat .claude/settings.json",
		"mkdir -p .claude/skills",
		"regate check ls",
	]
	rules := testing.rules(testing.fixture(call))
	not "policy-change" in rules
}
