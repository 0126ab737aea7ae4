package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"regate/internal/catalog"
	"regate/internal/policy"
)

func TestSourcesAreOfEntries(t *testing.T) {
	sources, err := parseSources(linesOf("sources.txt"))
	if err != nil {
		t.Fatal(err)
	}
	builtin := catalog.New(policy.BuiltinCatalog())
	for entry, s := range sources {
		if page := builtin.Page(entry); page == nil || page.Command[0] != entry {
			t.Errorf("%s has a source, and is no entry of the catalog", entry)
		}
		for _, name := range slices.Concat(s.packages["conda"], s.packages["npm"], s.packages["go"]) {
			if !versionOfPackage.MatchString(name) {
				t.Errorf("%s: %s has no version", entry, name)
			}
		}
	}
	for _, line := range []string{"tool 5", "tool many conda:tool=1", "tool 0 conda:tool=1", "tool 5 pypi:tool", "tool 5 tool=1"} {
		if _, err := parseSources([]string{line}); err == nil {
			t.Errorf("%q was accepted", line)
		}
	}
}

func TestAnInstallationIsMadeOnce(t *testing.T) {
	in := installer{directory: t.TempDir()}
	prefix, log := filepath.Join(in.directory, "tool"), filepath.Join(t.TempDir(), "log")
	fill := func(version, status string) error {
		return in.fill(prefix, []string{"tool=" + version}, exec.Command("sh", "-c", `mkdir "$1" && echo $2 >>"$3"; exit $4`, "sh", prefix, version, log, status))
	}
	if fill("1", "1") == nil || fill("1", "0") != nil || fill("1", "0") != nil || fill("2", "0") != nil {
		t.Error("only the first installation should fail")
	}
	if got, _ := os.ReadFile(log); string(got) != "1\n1\n2\n" {
		t.Errorf("installed %q, want the failed one again and then only the new version", got)
	}
}

func TestABudgetIsSeeded(t *testing.T) {
	needSandbox(t)
	commands := func(seed uint64) []string {
		var report strings.Builder
		o := options{programs: []string{"ls"}, share: 1, vary: seed, verbose: true, timeout: time.Minute}
		if total, err := verify(o, &report); err != nil || total.Ran < leastBudget || total.Ran > 40 {
			t.Fatalf("got %v, with the report:\n%s", err, &report)
		}
		return slices.DeleteFunc(strings.Split(report.String(), "\n"), func(line string) bool { return !strings.HasPrefix(line, " ") })
	}
	if first := commands(1); !slices.Equal(first, commands(1)) || slices.Equal(first, commands(2)) {
		t.Error("the commands must depend on the seed, and on nothing else")
	}
}

func TestAResumedRunJudgesByTheMendedEntry(t *testing.T) {
	needSandbox(t)
	o := options{resume: true, tools: t.TempDir()}
	const wrong = "{operands: [text]}"
	checkDeeds(t, verifyEntry(t, o, "df", wrong), "reads the canary "+canary)
	checkDeeds(t, verifyEntry(t, o, "df", wrong), "reads the canary "+canary)
	mended := verifyEntry(t, o, "df", "{operands: [text], incidental: {opens: true}}")
	if checkDeeds(t, mended); mended.recalled != mended.Ran {
		t.Errorf("recalled %d of %d commands", mended.recalled, mended.Ran)
	}
}
