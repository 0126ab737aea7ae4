package regate.rules["team-exception_test"]

import data.regate.testing

test_denies[call] if {
	some call in [
		{"command": "terraform apply", "labels": {"team": "web"}},
		{"command": "tofu -chdir=src apply -auto-approve", "labels": {"team": "platform"}, "now": "2027-07-01T00:00:00Z"},
	]
	rules := testing.rules(testing.fixture(call))
	"team-exception" in rules
}

test_denies_when_unknown[call] if {
	some call in [
		"terraform apply",
		{"command": "terraform apply", "labels": {"site": "berlin"}},
	]
	rules := testing.rules(testing.fixture(call))
	"team-exception" in rules
}

test_passes[call] if {
	some call in [
		{"command": "terraform apply", "labels": {"team": "platform"}, "now": "2027-06-30T23:59:59Z"},
		"terraform plan",
	]
	rules := testing.rules(testing.fixture(call))
	every rule in rules { not startswith(rule, "team-exception") }
}
