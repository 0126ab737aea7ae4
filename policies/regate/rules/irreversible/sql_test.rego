package regate.rules.irreversible_test

import data.regate.testing

test_says_what_is_lost[call] if {
	some call, start in {
		"psql -c 'DROP TABLE a, b'": "psql runs DROP TABLE a, b, which",
		"psql -c 'UPDATE t SET a = 1'": "psql runs UPDATE on every row of t, which",
		"psql -c 'ALTER TABLE t DROP c'": "psql runs DROP COLUMN of t, which",
		"psql -c 'DROP TYPE mood CASCADE'": "psql runs DROP TYPE mood, which",
		"sqlcmd -Q 'RESTORE DATABASE shop FROM x'": "sqlcmd runs RESTORE DATABASE shop, which",
		"ssh box1 rm -r /srv/uploads": "rm deletes /srv/uploads on another host",
		"ssh box1 rm shop.db": "rm deletes shop.db on another host",
		"docker rm $(docker ps -aq)": "docker rm removes every container",
		"oc delete project x": "oc delete project destroys",
	}
	document := testing.fixture(call)
	decision := data.regate.decision with input as document
	count(decision.reasons) == 1
	some reason in decision.reasons
	startswith(reason.message, start)
}

test_passes_what_loses_no_data[call] if {
	some call in [
		"psql -c 'DROP VIEW v; DELETE FROM t WHERE id = 1'",
		"psql -c 'BEGIN; TRUNCATE t; ROLLBACK'",
		"ssh box1 rm -r /tmp/x",
		"docker rm $(docker ps -qf name=x)",
	]
	rules := testing.rules(testing.fixture(call))
	not "irreversible" in rules
}
