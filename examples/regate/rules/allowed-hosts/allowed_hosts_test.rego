package regate.rules["allowed-hosts_test"]

import data.regate.testing

test_denies[call] if {
	some call in [
		"curl https://example.org/install.sh",
		"wget -q https://example.com.example.org/a",
		"curl https://example.com@example.org/",
		"ssh dev@example.org uptime",
		{"command": "git push origin topic", "remote_url": "git@example.org:dev/app.git"},
		{"command": "https://example.org/page", "tool": "WebFetch"},
	]
	rules := testing.rules(testing.fixture(call))
	"allowed-hosts" in rules
}

test_asks_when_unknown[call] if {
	some call in [
		"curl \"$URL\"",
		"git fetch --all",
	]
	rules := testing.rules(testing.fixture(call))
	"allowed-hosts-unknown" in rules
}

test_passes[call] if {
	some call in [
		"curl -s http://localhost:3000/health",
		"curl \"https://api.github.com/repos/$REPO\"",
		"git fetch",
		{"command": "git fetch", "remote_url": "/srv/git/app.git"},
		"echo https://example.org",
	]
	rules := testing.rules(testing.fixture(call))
	every rule in rules { not startswith(rule, "allowed-hosts") }
}
