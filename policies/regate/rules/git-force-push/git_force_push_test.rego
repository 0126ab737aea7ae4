package regate.rules["git-force-push_test"]

import data.regate.testing

test_finds[call] if {
	some call in [
		"git push --force",
		"git push -fu origin main",
		"git push origin +main",
		"git push origin :old",
		"env A=1 bash -c 'git -C src push -f'",
	]
	"git-force-push" in testing.rules(testing.fixture(call))
}

test_passes[call] if {
	some call in [
		"git push",
		"git push -u origin main",
		"git reset --hard",
	]
	rules := testing.rules(testing.fixture(call))
	not "git-force-push" in rules
}
