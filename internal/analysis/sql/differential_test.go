package sql

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var (
	scriptCount = flag.Int("scripts", 30, "how many scripts each database runs")
	seed        = flag.Uint64("seed", 1, "the seed of the scripts")
)

// Each server's shell code starts it in /tmp, and defines `run` to be its client.
var servers = []struct{ dialect, needs, start string }{
	{"sqlite", "/usr/bin/sqlite3", `run() { sqlite3 /tmp/db; }`},
	{"postgres", "/usr/lib/postgresql/*/bin/initdb", `PATH=${0%/*}:$PATH; initdb -N /tmp/db >&2; pg_ctl -D /tmp/db -o "-F -c jit=off -k /tmp -h ''" -w start >&2
		run() { psql -h /tmp -XAtq postgres; }`},
	{"mysql", "/usr/sbin/mariadbd", `mkdir -p /tmp/db/shop; $0 --no-defaults --datadir=/tmp/db --socket=/tmp/s --skip-networking --skip-grant-tables >&2 &
		run() { mariadb --no-defaults -S /tmp/s -fN shop; }
		for try in $(seq 300); do echo 'SELECT 1' | run >&2 && break; sleep 0.1; done`},
}

// The table has a row for each outcome of the generator's tests, so only a condition that always holds takes them all.
const freshTable = `DROP TABLE IF EXISTS t; CREATE TABLE t AS SELECT 1 AS id, 1 AS kept, a.n AS a, NULLIF(b.n, 2) AS b, c.n AS c, d.n AS d, e.n AS e
	FROM two a, two b, two c, two d, two e;`

func TestLossesAgreeWithRealDatabases(t *testing.T) {
	for _, server := range servers {
		t.Run(server.dialect, func(t *testing.T) {
			programs, _ := filepath.Glob(server.needs)
			if len(programs) == 0 || exec.Command("bwrap", "--unshare-all", "--ro-bind", "/", "/", "true").Run() != nil {
				t.Skip("needs bubblewrap and", server.needs)
			}
			g := generator{rand.New(rand.NewPCG(*seed, 0)), server.dialect}
			scripts := make([]string, *scriptCount)
			for i := range scripts {
				scripts[i] = g.script()
			}
			lost, failed := runScripts(t, programs[0], server.start, scripts)
			losses := 0
			for i, script := range scripts {
				session := NewSession(server.dialect)
				session.Read(script)
				// A script that fails may lose less than it says.
				if stated := slices.ContainsFunc(session.Statements(), losesData); stated != lost[i] && (lost[i] || !failed[i]) {
					t.Errorf("lost %v, stated %v:\n%s", lost[i], stated, script)
				}
				if lost[i] {
					losses++
				}
			}
			if t.Logf("%d of %d scripts lost the data", losses, len(scripts)); losses < len(scripts)/10 || losses > len(scripts)*9/10 {
				t.Error("the scripts do not try both outcomes")
			}
		})
	}
}

// runScripts runs each script on a fresh table, in a sandbox with no network, and reports whether no row was left as it was.
func runScripts(t *testing.T, program, start string, scripts []string) (lost, failed []bool) {
	dir := t.TempDir()
	for i, script := range scripts {
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprintf("%06d", i)), []byte(script), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	loop := start + `
		echo 'CREATE TABLE two (n int); INSERT INTO two VALUES (1), (2);' | run
		fresh='` + freshTable + `'
		echo "$fresh" | run
		for script in /scripts/*; do
			errors=$(run < $script 2>&1 | grep -ci error)
			echo "$errors,$(printf '%s\n' 'SELECT count(*) FROM t WHERE kept = 1;' "$fresh" | run)"
		done`
	sandbox := exec.Command("bwrap", "--unshare-all", "--die-with-parent", "--uid", "65534", "--clearenv", "--setenv", "PATH", "/usr/bin",
		"--ro-bind", "/usr", "/usr", "--ro-bind", "/etc/passwd", "/etc/passwd", "--ro-bind-try", "/etc/alternatives", "/etc/alternatives",
		"--symlink", "usr/bin", "/bin", "--symlink", "usr/lib", "/lib", "--symlink", "usr/lib64", "/lib64",
		"--dev", "/dev", "--tmpfs", "/tmp", "--ro-bind", dir, "/scripts", "--chdir", "/tmp", "sh", "-c", loop, program)
	var stderr strings.Builder
	sandbox.Stderr = &stderr
	out, err := sandbox.Output()
	lines := strings.Fields(string(out))
	if err != nil || len(lines) != len(scripts) {
		t.Fatalf("%v: %d results\n%s", err, len(lines), stderr.String())
	}
	for _, line := range lines {
		errors, left, _ := strings.Cut(line, ",")
		lost, failed = append(lost, left == "" || left == "0"), append(failed, errors != "0")
	}
	return lost, failed
}
