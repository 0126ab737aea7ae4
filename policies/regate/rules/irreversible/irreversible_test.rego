package regate.rules.irreversible_test

import data.regate.testing

test_finds[call] if {
	some call in [
		"git reset --hard",
		"git clean -fdx",
		"kubectl delete namespace web",
		"rm -rf .git",
		"rm -rf .git/objects",
		"rm -rf .",
		"rm -rf *",
		"rm -rf $OUT/*",
		"cd $WORK && rm -rf *",
		{"command": "rm -rf /usr", "project": "/home/dev"},
	]
	"irreversible" in testing.rules(testing.fixture(call))
}

test_passes[call] if {
	some call in [
		"rm app.log",
		"rm -rf src",
		"rm -rf $OUT/build",
		"rm .git/index.lock",
		"rm -rf /tmp/x/.git",
		"git reset HEAD~1",
		"git push -f",
	]
	rules := testing.rules(testing.fixture(call))
	not "irreversible" in rules
}

test_names_the_flag if {
	document := testing.fixture("git branch -D topic")
	decision := data.regate.decision with input as document
	some reason in decision.reasons
	startswith(reason.message, "git branch -D destroys")
}
