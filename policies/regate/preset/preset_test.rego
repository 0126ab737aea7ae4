package regate.preset_test

import data.regate.testing

test_read_only_approves[call] if {
	some call in [
		"ls -la .env",
		"cat README.md | grep -n TODO 2>/dev/null",
		"gh pr view 12",
		`f=README.md; wc -l "$f"`,
		"tail /tmp/claude-501/tasks/b1.output",
	]
	testing.answer(testing.fixture(call), {}) == "allow"
}

test_read_only_leaves[call] if {
	some call in [
		"frobnicate",
		"ls --no-such-flag",
		"touch x",
		"go test ./...",
		"cat /tmp/x",
		"curl http://localhost:3000/",
		"ssh db ls",
		"ls > list.txt",
	]
	testing.answer(testing.fixture(call), {}) == "none"
}

test_none_approves_nothing if {
	testing.answer(testing.fixture("ls"), {"preset": "none"}) == "none"
}
