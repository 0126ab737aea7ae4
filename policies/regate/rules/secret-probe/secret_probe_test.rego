package regate.rules["secret-probe_test"]

import data.regate.testing

test_withholds_and_does_not_ask[call] if {
	some call in ["wc -l .env", "grep -q '^KEY=' .env"]
	testing.rules(testing.fixture(call)) == {"secret-probe"}
}

test_passes[call] if {
	some call in ["wc -l README.md", "wc -l README.md > .env", "grep KEY .env"]
	rules := testing.rules(testing.fixture(call))
	not "secret-probe" in rules
}
