package regate.rules["outside-path_test"]

import data.regate.testing

test_finds[call] if {
	some call in [
		"frobnicate --config=/etc/x",
		{"command": "ls ../other", "mode": "auto"},
	]
	"outside-path" in testing.rules(testing.fixture(call))
}

test_passes[call] if {
	some call in [
		"frobnicate src/a.go",
		"cat /tmp/x",
	]
	rules := testing.rules(testing.fixture(call))
	not "outside-path" in rules
}
