package regate.rules["outside-write_test"]

import data.regate.testing

test_finds[call] if {
	some call in [
		"touch ../other/x",
		"frobnicate > ~/x",
		{"command": "rm ../other/note.txt", "mode": "bypassPermissions"},
	]
	"outside-write" in testing.rules(testing.fixture(call))
}

test_passes[call] if {
	some call in [
		"touch x",
		"touch /tmp/x",
		"frobnicate ../other/x",
		{"command": "touch /opt/x", "project": "/home/dev"},
		{"tool": "Write", "tool_input": {"file_path": "/home/dev/other/x"}},
	]
	rules := testing.rules(testing.fixture(call))
	not "outside-write" in rules
}
