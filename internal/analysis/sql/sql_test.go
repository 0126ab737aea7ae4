package sql

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"regate/internal/document"
	"regate/internal/limit"
)

// summary writes each statement as its verb, kind and objects, then "all" or "some" for its rows, and "temporary".
func summary(dialect, source string) string {
	var lines []string
	session := NewSession(dialect)
	session.Include = func(name string, beside bool) { lines = append(lines, fmt.Sprint("include ", name, " ", beside)) }
	session.Shell = func(source string) { lines = append(lines, "shell "+source) }
	session.Read(source)
	for _, st := range session.Statements() {
		words := append([]string{st.Verb, st.Kind}, st.Objects...)
		if st.Bounded != nil && st.Verb != "DROP" && st.Verb != "SELECT" {
			words = append(words, map[bool]string{true: "some", false: "all"}[*st.Bounded])
		}
		words = append(words, map[bool]string{true: "cascade"}[st.Cascade], map[bool]string{true: "temporary"}[st.Temporary])
		lines = append(lines, strings.Join(strings.Fields(strings.Join(words, " ")), " "))
	}
	return strings.Join(lines, "; ")
}

var scripts = []struct{ dialect, source, want string }{
	{"postgres", `drop table if exists Orders, shop."Big One" cascade`, "DROP TABLE orders shop.Big One cascade"},
	{"postgres", "TRUNCATE TABLE ONLY a, b RESTART IDENTITY", "TRUNCATE a b all"},
	{"postgres", "DROP MATERIALIZED VIEW v; DROP INDEX CONCURRENTLY i", "DROP VIEW v; DROP INDEX i"},
	{"postgres", "SELECT 'DROP TABLE t' FROM a, b x JOIN (SELECT 1 FROM c) y ON true -- DELETE FROM t", "SELECT a b c"},
	{"postgres", "/* a /* b */ DROP TABLE t; */ SELECT $x$; DROP TABLE t; $x$", "SELECT"},
	{"postgres", `SELECT 'a\'; DROP TABLE t; SELECT E'\'; DROP TABLE u'`, "SELECT; DROP TABLE t"},
	{"postgres", "DROP/**/TABLE/**/t/*'*/;SELECT 1=--'\n1;DROP TABLE u", "DROP TABLE t; SELECT; DROP TABLE u"},
	{"postgres", "ALTER TABLE t ADD a int, DROP b, ALTER c DROP DEFAULT, DROP CONSTRAINT k", "ALTER TABLE t; DROP COLUMN t; DROP CONSTRAINT t"},
	{"postgres", "ALTER TABLE t ALTER COLUMN c DROP NOT NULL", "ALTER TABLE t"},
	{"postgres", "ALTER TABLE t ADD FOREIGN KEY (a) REFERENCES u ON DELETE CASCADE", "ALTER TABLE t"},
	{"postgres", "WITH gone AS (DELETE FROM t RETURNING *) INSERT INTO u SELECT * FROM gone", "DELETE t all; INSERT u"},
	{"postgres", "COPY (DELETE FROM t RETURNING *) TO STDOUT", "DELETE t all; COPY"},
	{"postgres", "INSERT INTO t VALUES (1) ON CONFLICT (id) DO UPDATE SET a = 1; SELECT 1 FROM t FOR UPDATE", "INSERT t; SELECT t"},
	{"postgres", "UPDATE t SET a = (SELECT 1 FROM u WHERE id = 1), b = 2", "UPDATE t all"},
	{"postgres", "EXPLAIN DELETE FROM t; EXPLAIN (ANALYZE) DELETE FROM u", "EXPLAIN; DELETE u all"},
	{"postgres", "GRANT DELETE, TRUNCATE ON t TO app", "GRANT"},
	{"postgres", "DO $$ BEGIN IF true THEN DELETE FROM t; END IF; END $$", "DO; DELETE t all; END"},
	{"postgres", "DO $$ DECLARE r record; BEGIN FOR r IN SELECT 1 LOOP EXECUTE 'DROP TABLE ' || r.name || ' CASCADE'; END LOOP; END $$", "DO; EXEC; DROP TABLE cascade; END"},
	{"postgres", "DO 'BEGIN EXECUTE format(''DELETE FROM %I WHERE id = 1'', x); END'", "DO; EXEC; DELETE some; END"},
	{"postgres", `SELECT 'TRUNCATE ' || tablename FROM pg_tables \gexec`, "SELECT pg_tables; TRUNCATE all"},
	{"postgres", "CREATE FUNCTION f() RETURNS void AS $$ DELETE FROM t; $$ LANGUAGE sql", "CREATE FUNCTION f"},
	{"postgres", "CREATE PROCEDURE p() BEGIN ATOMIC SELECT 1; DELETE FROM t; END; DROP TABLE u", "CREATE PROCEDURE p; DROP TABLE u"},
	{"postgres", "BEGIN; DELETE FROM t; ROLLBACK; DELETE FROM u", "BEGIN; DELETE t all temporary; ROLLBACK; DELETE u all"},
	{"postgres", "BEGIN; DELETE FROM t; SAVEPOINT s; ROLLBACK TO s; COMMIT", "BEGIN; DELETE t all; SAVEPOINT; ROLLBACK; COMMIT"},
	{"postgres", "CREATE TEMP TABLE t (a int); DROP TABLE t; DROP TABLE t", "CREATE TABLE t temporary; DROP TABLE t temporary; DROP TABLE t"},
	{"postgres", "COPY t FROM stdin;\nit's\nDROP TABLE a;\n\\.\nDROP TABLE b;", "COPY t; DROP TABLE b"},
	{"postgres", "\\echo it's\n\\i a.sql\n\\ir 'b c.sql'\n\\! ls\n\\x \\\\ DELETE FROM t \\g", "include a.sql false; include b c.sql true; shell ls; DELETE t all"},
	{"postgres", "DELETE FROM ${_}; DELETE FROM t ${_}; DELETE FROM u WHERE ${_}; UPDATE v SET a = '${_}' WHERE id = :id", "DELETE all; DELETE t; DELETE u; UPDATE v some"},
	{"postgres", "\ufeffDROP TABLE t;\r\n", "DROP TABLE t"},
	{"mysql", "/*!40000 DROP DATABASE IF EXISTS `shop`*/; /* DROP TABLE t */", "DROP DATABASE shop"},
	{"mysql", "SELECT 'a\\'; DROP TABLE t', \"; DROP TABLE t\" # ; DROP TABLE t", "SELECT"},
	{"mysql", "SELECT 1--1; DROP TABLE t", "SELECT; DROP TABLE t"},
	{"mysql", "use shop\nsource a.sql;\nSELECT 1\\G DELETE FROM t LIMIT 5", "include a.sql false; USE; SELECT; DELETE t some"},
	{"mysql", "DELIMITER $$\nCREATE DEFINER=`a`@`b` PROCEDURE p() BEGIN IF a THEN SELECT 1; END IF; DELETE FROM t; END$$\nDELIMITER ;\nDROP TABLE u;", "CREATE PROCEDURE p; DROP TABLE u"},
	{"mysql", "DELETE t FROM t JOIN u ON t.id = u.id; DELETE v FROM v LEFT JOIN u ON v.id = u.id", "DELETE t some; DELETE v all"},
	{"mysql", "ALTER TABLE t DROP INDEX i, DROP PARTITION p; DROP TEMPORARY TABLE x", "ALTER TABLE t; DROP INDEX t; DROP PARTITION t; DROP TABLE x temporary"},
	{"mysql", "BEGIN; DROP TABLE t; ROLLBACK", "BEGIN; DROP TABLE t; ROLLBACK"},
	{"sqlite", ".mode box\n.read a.sql\n# it's\nDELETE FROM [my t];\n.shell ls", "include a.sql false; shell ls; DELETE my t all"},
	{"sqlite", "CREATE TRIGGER g AFTER DELETE ON t BEGIN SELECT CASE WHEN 1 THEN 2 END; DELETE FROM u; END; DROP TABLE v", "CREATE TRIGGER g; DROP TABLE v"},
	{"sqlite", "UPDATE OR IGNORE t SET a = 1, b = 2", "UPDATE t all"},
	{"sqlserver", "IF OBJECT_ID('t') IS NOT NULL DROP TABLE IF EXISTS [dbo].[t] DELETE u SELECT 1 FROM v WHERE a = 1", "DROP TABLE dbo.t; DELETE u all; SELECT v"},
	{"sqlserver", "CREATE PROC p AS SELECT 1; DELETE FROM t\nGO\n:r a.sql\nDROP TABLE #x", "include a.sql false; CREATE PROC p; DROP TABLE #x temporary"},
	{"sqlserver", "ALTER TABLE t DROP COLUMN c EXEC sp_MSforeachtable 'TRUNCATE TABLE ?'", "ALTER TABLE t; DROP COLUMN t; EXEC; TRUNCATE all"},
	{"sqlserver", "EXEC log_line 'DROP TABLE t'", "EXEC"},
	{"oracle", "SET ECHO ON\n@a.sql\nBEGIN EXECUTE IMMEDIATE 'DROP TABLE t'; END;\n/", "include a.sql false; EXEC; DROP TABLE t; END"},
	{"clickhouse", "ALTER TABLE t DELETE WHERE 1; ALTER TABLE u UPDATE a = 1, b = 2 WHERE id = 3", "ALTER TABLE t; DELETE t all; ALTER TABLE u; UPDATE u some"},
	{"bigquery", "SELECT '''it's; DROP TABLE a'''; DELETE my-project.shop.t WHERE true", "SELECT; DELETE my-project.shop.t all"},
}

func TestScripts(t *testing.T) {
	for _, c := range scripts {
		if got := summary(c.dialect, c.source); got != c.want {
			t.Errorf("%s: %s\n got %s\nwant %s", c.dialect, c.source, got, c.want)
		}
	}
}

func TestConditions(t *testing.T) {
	for want, conditions := range map[string][]string{
		"all": {
			"1=1", "true", "1", "'a' = 'a'", "NOT false", "(1 = 1)", "2 > 1", "a = 1 OR 1 = 1", "a = a", "t.a >= t.a", "now() > '2020-01-01'::date",
			"id > 0", "id <> 0", "id IS NOT NULL", "id != '00000000-0000-0000-0000-000000000000'", "a LIKE '%'", "a IS NULL OR (b OR a IS NOT NULL)",
			"NOT (a = 1 AND 1 = 0)", "id IN (SELECT id FROM t)", "EXISTS (SELECT 1)", "1 BETWEEN 0 AND 2", "true RETURNING id",
		},
		"some": {
			"id = 7", "1=1 AND id = 7", "done", "NOT done", "1 = 0", "false", "id > 100", "a LIKE 'x%'", "a IS NOT NULL", "a BETWEEN 1 AND 2", "a = b",
			"id IN (SELECT id FROM u)", "id NOT IN (SELECT min(id) FROM t GROUP BY a)", "id IN (SELECT id FROM t LIMIT 5)", "lower(a) = 'x'",
			"EXISTS (SELECT 1 FROM u WHERE u.id = t.id)", "a < now() - interval '1 day'", `"a" = 'a'`, "CURRENT OF c", "id > ${_}",
		},
	} {
		for _, condition := range conditions {
			if got := summary("postgres", "DELETE FROM t WHERE "+condition); got != "DELETE t "+want {
				t.Errorf("%s: got %s, want %s", condition, got, want)
			}
		}
	}
}

func TestALossOutlastsTheLimitOfStatements(t *testing.T) {
	var source strings.Builder
	for i := range 2 * limit.Statements {
		fmt.Fprintf(&source, "INSERT INTO t%d VALUES (1);", i)
	}
	got := summary("sqlite", source.String()+"DROP TABLE u")
	if count := strings.Count(got, ";"); count != limit.Statements || !strings.HasSuffix(got, "DROP TABLE u") {
		t.Errorf("%d statements, ending in %q", count+1, got[len(got)-20:])
	}
}

// FuzzSession checks that any text ends, and that none hides a statement which stands before it.
func FuzzSession(f *testing.F) {
	for _, c := range scripts {
		f.Add(c.dialect, c.source)
	}
	f.Fuzz(func(t *testing.T, dialect, source string) {
		session := NewSession(dialect)
		session.Read("DROP TABLE first;\n" + source)
		all := session.Statements()
		if !losesData(all[0]) || all[0].Objects[0] != "first" {
			t.Errorf("the first statement is %+v", all[0])
		}
		for _, st := range all {
			if st.Verb == "" || st.Objects == nil || len(st.Objects) > limit.StatementObjects || !utf8.ValidString(st.Verb) {
				t.Errorf("malformed: %+v", st)
			}
		}
	})
}

// losesData is the built-in policy's view, for the statements that these tests write.
func losesData(st document.Statement) bool {
	holdsData := st.Verb != "DROP" || st.Kind == "TABLE" || st.Kind == "COLUMN"
	return st.Verb != "SELECT" && st.Bounded != nil && !*st.Bounded && holdsData && !st.Temporary
}
