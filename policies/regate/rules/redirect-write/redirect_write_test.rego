package regate.rules["redirect-write_test"]

import data.regate.testing

test_finds[call] if {
	some call in [
		"echo hi > notes.txt",
		"{ ls; } >> /tmp/x",
	]
	"redirect-write" in testing.rules(testing.fixture(call))
}

test_passes[call] if {
	some call in [
		"ls 2>/dev/null",
		"ls 2>&1",
		"wc -l < README.md",
	]
	rules := testing.rules(testing.fixture(call))
	not "redirect-write" in rules
}
