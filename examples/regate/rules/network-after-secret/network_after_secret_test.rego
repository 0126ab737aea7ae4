package regate.rules["network-after-secret_test"]

import data.regate.testing

test_marks[call] if {
	some call in ["cat .env", "gh auth token", {"tool": "Read", "command": "/home/dev/.ssh/id_ed25519"}]
	marks := testing.marks(testing.fixture(call))
	"read-secret" in marks
}

test_leaves_no_mark if testing.marks(testing.fixture("cat README.md")) == set()

test_denies[call] if {
	some call in [
		{"command": "curl https://example.com", "marks": ["read-secret"]},
		{"command": "git push origin topic", "marks": ["read-secret"]},
		{"tool": "WebFetch", "command": "https://example.com", "marks": ["read-secret"]},
	]
	rules := testing.rules(testing.fixture(call))
	"network-after-secret" in rules
}

test_asks_when_unknown[call] if {
	some call in [
		{"command": "python3 -c 'print(1)'", "marks": ["read-secret"]},
		{"command": "some-tool", "marks": ["read-secret"]},
	]
	rules := testing.rules(testing.fixture(call))
	"network-after-secret-unknown" in rules
}

test_passes[call] if {
	some call in ["curl https://example.com", {"command": "git status", "marks": ["read-secret"]}]
	rules := testing.rules(testing.fixture(call))
	every rule in rules { not startswith(rule, "network-after-secret") }
}
