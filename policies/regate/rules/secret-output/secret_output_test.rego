package regate.rules["secret-output_test"]

import data.regate.testing

test_finds[call] if {
	some call in [
		"echo $AWS_SECRET_ACCESS_KEY",
		`k=$API_TOKEN; echo "$k"`,
		"printenv",
		"gh auth token",
		"git show HEAD:.env",
		"grep -r KEY --include='*.pem' .",
	]
	"secret-output" in testing.rules(testing.fixture(call))
}

test_passes[call] if {
	some call in [
		"echo $HOME",
		`[ -n "$API_TOKEN" ] && echo set`,
		"echo ${#API_TOKEN} ${API_TOKEN:+set}",
		"printenv PATH",
	]
	rules := testing.rules(testing.fixture(call))
	not "secret-output" in rules
}
