package regate_test

import data.regate.testing

test_deny_beats_ask if {
	testing.answer(testing.fixture("git reset --hard; rm -rf /"), {}) == "deny"
}

test_one_objection_stops_all if {
	testing.answer(testing.fixture("ls && git reset --hard"), {}) == "ask"
}

test_disabled_rule_is_silent if {
	testing.answer(testing.fixture("cat .env"), {"disable_rules": ["secret-file"]}) == "none"
}

test_withholding_cannot_be_disabled if {
	testing.answer(testing.fixture(`cat "$X"`), {"disable_rules": ["unresolved"]}) == "none"
}
