package regate.rules["no-force-push_test"]

import data.regate.testing

test_denies[call] if {
	some call in [
		"git push --force",
		"git push origin +main",
		"cd src && bash -c 'git push -fu origin main'",
		{"command": "git push -f", "mode": "bypassPermissions"},
	]
	testing.verdict(testing.fixture(call)) == "deny"
}

test_passes[call] if {
	some call in [
		"git push -u origin topic",
		"echo git push --force",
	]
	rules := testing.rules(testing.fixture(call))
	not "no-force-push" in rules
}
