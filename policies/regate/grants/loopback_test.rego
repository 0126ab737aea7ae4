package regate.grants_test

import data.regate.testing

test_loopback_approves[call] if {
	some call in [
		"curl -X POST localhost:3000/items",
		"curl -X DELETE localhost/items/1",
	]
	testing.answer(testing.fixture(call), {"grants": ["run"]}) == "allow"
}

test_loopback_leaves[call] if {
	some call in [
		"curl -X POST localhost:2375/containers/create",
		"curl -X POST localhost:631",
		"curl -X POST example.com:3000",
	]
	testing.answer(testing.fixture(call), {"grants": ["run"]}) != "allow"
}
