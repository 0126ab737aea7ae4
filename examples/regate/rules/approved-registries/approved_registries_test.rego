package regate.rules["approved-registries_test"]

import data.regate.testing

test_denies[call] if {
	some call in [
		"npm install left-pad",
		"npm install left-pad --registry https://packages.example.com.example.org",
		"pip install requests",
		"uvx ruff check",
		{"command": "go get example.com/lib", "env": {"GOPROXY": "https://packages.example.com/go,direct"}},
		"docker run --rm alpine",
	]
	rules := testing.rules(testing.fixture(call))
	"approved-registries" in rules
}

test_asks_when_unknown[call] if {
	some call in [
		"npm install user/repo",
		"pip install --extra-index-url https://packages.example.com/pypi requests",
	]
	rules := testing.rules(testing.fixture(call))
	"approved-registries-unknown" in rules
}

test_passes[call] if {
	some call in [
		{"command": "npm ci", "files": {"~/.npmrc": "registry=https://packages.example.com/npm/"}},
		{"command": "pip install requests", "env": {"PIP_INDEX_URL": "https://packages.example.com/pypi"}},
		"docker pull registry.example.com/base:1",
		"npm test",
	]
	rules := testing.rules(testing.fixture(call))
	every rule in rules { not startswith(rule, "approved-registries") }
}
