package regate.grants_test

import data.regate.testing

test_push_approves[call] if {
	some call in [
		{"command": "git push", "branch": "work"},
		"gh pr comment 12 --body done",
	]
	testing.answer(testing.fixture(call), {"grants": ["push"], "protected_branches": ["release/*"]}) == "allow"
}

test_push_leaves[call] if {
	some call in [
		"git push",
		"git push origin HEAD:release/1",
		"git push origin HEAD:develop",
		{"command": "git push origin HEAD:edge", "files": {".git/refs/remotes/origin/HEAD": "ref: refs/remotes/origin/edge"}},
		"gh pr comment 12 --body /merge",
		"gh pr edit 12 --add-label automerge",
	]
	testing.answer(testing.fixture(call), {"grants": ["push"], "protected_branches": ["release/*"]}) != "allow"
}
