package author

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"

	"github.com/open-policy-agent/opa/v1/util"

	"regate/internal/author/fixture"
	"regate/internal/plumbing/fileio"
	"regate/internal/plumbing/hint"
)

// Drift is how the stored fixtures differ from what the tests name and this regate makes.
type Drift struct {
	Missing, Changed, Unused []string
	// Total is the number of fixtures that the tests name.
	Total int
}

// None reports whether the stored fixtures are right.
func (d Drift) None() bool { return len(d.Missing)+len(d.Changed)+len(d.Unused) == 0 }

// fixtures are a bundle's documents as they should be.
type fixtures struct {
	text      []byte
	documents map[string]any
	drift     Drift
	// older names the stored documents that only lack fields added to regate since. An upgrade must not
	// fail a team's CI, so they are no drift.
	older []string
}

// CheckFixtures compares the fixtures of the bundle in dir with fresh ones.
func CheckFixtures(dir string) (Drift, error) {
	f, err := fixturesIn(dir)
	return f.drift, err
}

// WriteFixtures brings the fixtures of the bundle in dir up to date, and returns how they differed.
// It also adds new fields, since `opa test` sees only what is stored.
func WriteFixtures(dir string) (Drift, error) {
	f, err := fixturesIn(dir)
	f.drift.Changed = append(f.drift.Changed, f.older...)
	if err != nil || f.drift.None() {
		return f.drift, err
	}
	path := filepath.Join(dir, fixture.File)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return f.drift, err
	}
	return f.drift, fileio.Replace(path, f.text, 0o644)
}

func fixturesIn(dir string) (fixtures, error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return fixtures{}, hint.Wrap(fmt.Errorf("%s is no directory", dir), "put it in one, beside its _test.rego files")
	}
	s, err := read(dir)
	if err != nil {
		return fixtures{}, err
	}
	return s.fixtures()
}

func (s *source) fixtures() (f fixtures, err error) {
	if f.text, err = fixture.Generate(s.path, s.programs); err != nil {
		return f, err
	}
	if err := util.UnmarshalJSON(f.text, &f.documents); err != nil {
		return f, err
	}
	// Values are compared, not bytes: a checkout may have changed the line endings.
	var stored map[string]any
	text, err := fileio.ReadText(filepath.Join(s.path, fixture.File))
	if errors.Is(err, fs.ErrPermission) {
		return f, err
	} else if err == nil && util.UnmarshalJSON([]byte(text), &stored) != nil {
		f.drift.Unused = []string{"(text that is not JSON)"}
	}
	f.drift.Total = len(f.documents)
	known := fieldsKnownTo(stored)
	for _, key := range slices.Sorted(maps.Keys(f.documents)) {
		switch old, ok := stored[key]; {
		case !ok:
			f.drift.Missing = append(f.drift.Missing, key)
		case !reflect.DeepEqual(old, known.keep("", f.documents[key])):
			f.drift.Changed = append(f.drift.Changed, key)
		case !reflect.DeepEqual(old, f.documents[key]):
			f.older = append(f.older, key)
		}
		delete(stored, key)
	}
	f.drift.Unused = append(f.drift.Unused, slices.Sorted(maps.Keys(stored))...)
	return f, nil
}
