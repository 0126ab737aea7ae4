package regate.rules.unparsed_test

import data.regate.testing

test_finds[call] if {
	some call in [
		"echo 'unclosed",
		"ls; if true",
	]
	"unparsed" in testing.rules(testing.fixture(call))
}

test_passes[call] if {
	some call in [
		"ls",
		`bash -c "echo '$X'"`,
	]
	rules := testing.rules(testing.fixture(call))
	not "unparsed" in rules
}
