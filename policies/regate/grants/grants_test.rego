package regate.grants_test

import data.regate.testing

test_a_grant_adds_to_the_preset_none if {
	testing.answer(testing.fixture("git switch main"), {"preset": "none", "grants": ["git"]}) == "allow"
	testing.answer(testing.fixture("ls"), {"preset": "none", "grants": ["git"]}) == "none"
}
