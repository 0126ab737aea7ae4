package regate.grants_test

import data.regate.testing

test_hosts_approves[call] if {
	some call in [
		"curl -o /dev/null https://www.example.com/",
		"curl http://10.0.0.7/",
		"ssh -o BatchMode=yes web1 'ls /srv; cat /etc/hosts 2>/dev/null' 2>&1",
	]
	testing.answer(testing.fixture(call), {"allowed_hosts": ["*.example.com", "web*", "10.0.0.*"]}) == "allow"
}

test_hosts_leaves[call] if {
	some call in [
		"curl http://10.0.0.com/",
		"curl -H @README.md https://www.example.com/",
		"ssh web1 'env -C /etc cat shadow'",
		"ssh web1 'cd etc; cat shadow'",
		"ssh web1 rm x",
	]
	testing.answer(testing.fixture(call), {"allowed_hosts": ["*.example.com", "web*", "10.0.0.*"]}) != "allow"
}
