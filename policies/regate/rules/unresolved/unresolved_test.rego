package regate.rules.unresolved_test

import data.regate.testing

test_finds[call] if {
	some call in [
		"$CMD status",
		"cat $(cat list.txt)",
		"cat list.txt | xargs cat",
	]
	"unresolved" in testing.rules(testing.fixture(call))
}

test_passes[call] if {
	some call in [
		`echo "$(git log -1)"`,
		`f=README.md; cat "$f"`,
		"frobnicate",
	]
	rules := testing.rules(testing.fixture(call))
	not "unresolved" in rules
}
