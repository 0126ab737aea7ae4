package regate.rules["protected-branch_test"]

import data.regate.testing

test_denies[call] if {
	some call in [
		{"command": "git push", "branch": "main"},
		{"command": "git push origin HEAD:release/1.2", "branch": "topic"},
		{"command": "git checkout main && git push", "branch": "topic"},
		"git push origin :master",
		"git push --mirror",
		"bash -c 'git -C src push -u origin main'",
		"git push -n --no-dry-run origin main",
	]
	rules := testing.rules(testing.fixture(call))
	"protected-branch" in rules
}

test_asks_when_unknown[call] if {
	some call in [
		"git push origin \"$BRANCH\"",
		{"command": "git checkout - && git push", "branch": "topic"},
	]
	rules := testing.rules(testing.fixture(call))
	"protected-branch-unknown" in rules
}

test_passes[call] if {
	some call in [
		{"command": "git push", "branch": "topic"},
		{"command": "git switch -c fix && git commit -am fix && git push -u origin HEAD", "branch": "main"},
		"git push --tags",
		"git push --dry-run origin main",
		"git pull origin main",
	]
	rules := testing.rules(testing.fixture(call))
	every rule in rules { not startswith(rule, "protected-branch") }
}
