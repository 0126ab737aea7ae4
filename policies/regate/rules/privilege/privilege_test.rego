package regate.rules.privilege_test

import data.regate.testing

test_finds[call] if {
	some call in [
		"sudo ls",
		"ls | sudo tee /tmp/x",
		"bash -c 'sudo ls'",
	]
	"privilege" in testing.rules(testing.fixture(call))
}

test_passes[call] if {
	some call in [
		"ls",
		"echo sudo",
	]
	rules := testing.rules(testing.fixture(call))
	not "privilege" in rules
}
