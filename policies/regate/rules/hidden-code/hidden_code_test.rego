package regate.rules["hidden-code_test"]

import data.regate.testing

test_finds[call] if {
	some call in [
		"git -c core.pager=./run.sh log",
		"PATH=. ls",
		"PATH=.; ls",
		"for path in a; do ls; done",
	]
	"hidden-code" in testing.rules(testing.fixture(call))
}

test_passes[call] if {
	some call in [
		"NO_COLOR=1 git log",
		"GIT_PAGER=cat git log",
		"FOO=1 ls",
	]
	rules := testing.rules(testing.fixture(call))
	not "hidden-code" in rules
}
