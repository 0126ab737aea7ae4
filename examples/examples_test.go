// Package examples tests the example policies as their users would.
package examples

import (
	"os"
	"path/filepath"
	"testing"

	"regate/internal/author"
)

func TestFixturesAreFresh(t *testing.T) {
	drift, err := author.CheckFixtures(".")
	if err != nil || !drift.None() {
		t.Errorf("the fixtures are stale (%+v, %v); run `make generate`", drift, err)
	}
}

func TestRulesAndCases(t *testing.T) {
	report, err := author.Test(t.Context(), ".")
	if err != nil {
		t.Fatal(err)
	}
	if len(report.Problems) > 0 || report.Tests == 0 || report.Cases == 0 {
		t.Errorf("%d tests and %d cases, with the problems %+v", report.Tests, report.Cases, report.Problems)
	}
}

// A rule that is copied from here must work in a new bundle.
func TestFrameIsThatOfANewBundle(t *testing.T) {
	fresh := t.TempDir()
	if err := author.Init(fresh); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"regate/decision.rego", "regate/lib/lib.rego", "regate/testing/testing_test.rego"} {
		want, err := os.ReadFile(filepath.Join(fresh, name))
		if got, _ := os.ReadFile(name); err != nil || string(got) != string(want) {
			t.Errorf("%s differs from what `regate bundle init` writes (%v); copy it from there", name, err)
		}
	}
}
