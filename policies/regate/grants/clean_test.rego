package regate.grants_test

import data.regate.testing

test_clean_approves[call] if {
	some call in [
		{"command": "rm -rf dist", "files": {".gitignore": "dist/"}},
		"rm -rf /tmp/trial",
	]
	testing.answer(testing.fixture(call), {"grants": ["clean"]}) == "allow"
}

test_clean_leaves[call] if {
	some call in [
		"rm -rf src",
		"rm -rf /tmp/claude-0",
		{"command": "rm -rf /tmp/t* /tmp/trial", "files": {"/tmp/trial": ""}},
		"mv README.md /tmp/a; rm -rf /tmp/b",
	]
	testing.answer(testing.fixture(call), {"grants": ["clean"]}) != "allow"
}

test_clean_approves_what_mktemp_made if {
	testing.answer(testing.fixture(`d=$(mktemp -d); rm -rf "$d"`), {"preset": "develop", "grants": ["clean"]}) == "allow"
}
