package regate_test

import data.regate.testing

test_deny_beats_ask[call] if {
	some call in [
		"git reset --hard; rm -rf /",
	]
	testing.answer(testing.fixture(call), {}) == "deny"
}

test_one_objection_stops_all[call] if {
	some call in [
		"ls && git reset --hard",
	]
	testing.answer(testing.fixture(call), {}) == "ask"
}

test_disabled_rule_is_silent[call] if {
	some call in [
		"cat .env",
	]
	testing.answer(testing.fixture(call), {"disable_rules": ["secret-file"]}) == "none"
}

test_withholding_cannot_be_disabled[call] if {
	some call in [
		`cat "$X"`,
	]
	testing.answer(testing.fixture(call), {"disable_rules": ["unresolved"]}) == "none"
}
