package regate.lift_test

import data.regate.testing

_answer(document, rule, words, further) := testing.answer(document, {"lifts": [{
	"segment": 0, "rule": rule,
	"words": words, "further_effects": further,
}]})

test_lifts_the_named_ask if {
	_answer(testing.fixture("git push --force-with-lease"), "git-force-push", [], []) == "none"
	_answer(testing.fixture("cat .env"), "secret-file", ["cat", ".env"], []) == "none"

	key := testing.fixture({"command": "cat ~/.ssh/id_ed25519", "mode": "auto"})
	_answer(key, "secret-file", ["cat", "~/.ssh/id_ed25519"], []) == "none"
}

test_lifts_no_other_rule if _answer(testing.fixture("git push --force-with-lease"), "privilege", [], []) == "ask"

test_lifts_no_denial if _answer(testing.fixture("rm -rf /"), "wipe", ["rm", "-rf", "/"], []) == "deny"

test_lifts_no_further_effect if {
	_answer(testing.fixture("git push --force-with-lease"), "git-force-push", [], ["irreversible"]) == "ask"
}

test_lifts_nothing_that_the_rest_adds[call] if {
	some call, rule in {
		"cat .env ~/.ssh/id_ed25519": "secret-file",
		"cat .env $MORE": "secret-file",
		"cat .env $API_TOKEN": "secret-file",
		"rm .env .git/HEAD": "secret-file",
		"touch .env .regate.json": "policy-change",
		"touch .env ~/.bashrc": "outside-write",
	}
	_answer(testing.fixture(call), rule, [".env"], []) == "ask"
}
