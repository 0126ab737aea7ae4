package regate.rules["secret-file_test"]

import data.regate.testing

test_finds[call] if {
	some call in [
		"cat .env",
		"cat .e*",
		"frobnicate ~/.ssh/id_ed25519",
		"echo x >> .env",
		{"tool": "Read", "tool_input": {"file_path": "/home/dev/project/.env"}},
	]
	"secret-file" in testing.rules(testing.fixture(call))
}

test_passes[call] if {
	some call in [
		"ls -la .env",
		"chmod 600 .env",
		"cp .env.example .env.local",
		"cat .env.example",
		"cat ~/.ssh/id_ed25519.pub",
		"echo .env >> .gitignore",
	]
	rules := testing.rules(testing.fixture(call))
	not "secret-file" in rules
}
