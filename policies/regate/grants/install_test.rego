package regate.grants_test

import data.regate.testing

test_install_approves[call] if {
	some call in [
		"npm ci",
		".venv/bin/pip install -e .",
		".venv/bin/python -m pip install -r requirements.txt",
	]
	testing.answer(testing.fixture(call), {"grants": ["install"]}) == "allow"
}

test_install_leaves[call] if {
	some call in [
		"npm ci --registry https://example.com",
		"touch package.json && npm ci",
		"pip install -e .",
		"uv pip install -r README.md",
		"uv pip install -e src",
	]
	testing.answer(testing.fixture(call), {"grants": ["install"]}) != "allow"
}
