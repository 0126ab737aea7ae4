package regate.rules["production-sql_test"]

import data.regate.testing

test_denies[call] if {
	some call in [
		"psql -h db.prod.example.com -c 'DROP TABLE users'",
		"echo 'DELETE FROM users WHERE 1=1' | mysql -h prod-db app",
		{"command": "psql -f a.sql", "env": {"PGHOST": "prod-db"}, "files": {"a.sql": "TRUNCATE users;"}},
		{"command": "psql \"$URL\" -c 'UPDATE users SET a = 1'", "env": {"URL": "postgres://prod-db/app"}},
		"dropdb -h prod-db app",
	]
	rules := testing.rules(testing.fixture(call))
	"production-sql" in rules
}

test_asks_when_unknown[call] if {
	some call in [
		"source .env && psql -c 'DROP TABLE users'",
		"gunzip -c dump.gz | psql -h prod-db",
	]
	rules := testing.rules(testing.fixture(call))
	"production-sql-unknown" in rules
}

test_passes[call] if {
	some call in [
		"psql -h prod-db -c 'SELECT count(*) FROM users'",
		"psql -h prod-db -c 'DELETE FROM users WHERE id = 7'",
		"psql -h products-dev -c 'DROP TABLE users'",
		"psql -c 'DROP TABLE users'",
	]
	rules := testing.rules(testing.fixture(call))
	every rule in rules { not startswith(rule, "production-sql") }
}
