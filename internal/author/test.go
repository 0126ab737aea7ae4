package author

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/storage/inmem"
	"github.com/open-policy-agent/opa/v1/tester"

	"regate/internal/author/fixture"
	"regate/internal/bundle/archive"
	"regate/internal/catalog"
	"regate/internal/plumbing/fileio"
	"regate/internal/policy"
)

// Problem is a failed test, or a slip that keeps a rule from working.
type Problem struct {
	// File is relative to the bundle's directory. Line is 0 if the whole file is meant.
	File    string
	Line    int
	Message string
}

// Report is the result of Test.
type Report struct {
	// Tests, Cases and Examples count what was run.
	Tests, Cases, Examples int
	Problems               []Problem
	// Warnings fail nothing.
	Warnings []string
}

func (r *Report) fail(file string, line int, format string, args ...any) {
	r.Problems = append(r.Problems, Problem{file, line, fmt.Sprintf(format, args...)})
}

// Test checks the bundle in a directory or a Rego file. The error is for a bundle that cannot be tested.
func Test(ctx context.Context, path string) (*Report, error) {
	s, err := read(path)
	if err != nil {
		return nil, err
	}
	compiled, err := archive.Compile(s.parsed)
	if err != nil {
		return nil, err
	}
	candidate := &policy.Bundle{Parts: compiled}
	files, err := listFiles(path)
	if err != nil {
		return nil, err
	}
	r := &Report{}
	r.checkFiles(files)
	r.checkRules(s)
	if err := errors.Join(r.runRego(ctx, s, files), r.runExamples(s), r.runCases(ctx, candidate, files)); err != nil {
		return nil, err
	}
	slices.SortFunc(r.Problems, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Message, b.Message))
	})
	r.Problems = slices.Compact(r.Problems)
	return r, nil
}

// runRego tests with fresh documents, since those are what the rules will meet.
func (r *Report) runRego(ctx context.Context, s *source, files []file) error {
	fresh, err := s.fixtures()
	if err != nil {
		return err
	}
	for _, key := range fresh.drift.Missing {
		r.fail(fixture.File, 0, "missing fixture for %s; run: regate bundle fixtures %s", key, s.path)
	}
	if n := len(fresh.drift.Changed); n > 0 {
		r.Warnings = append(r.Warnings, fmt.Sprintf("%d stored fixtures are out of date; run: regate bundle fixtures %s", n, s.path))
	}

	modules := s.modules()
	for _, f := range files {
		if !strings.HasSuffix(f.name, "_test.rego") {
			continue
		}
		text, err := fileio.ReadText(f.path)
		if err != nil {
			return err
		}
		version, err := s.parsed.RegoVersionForFile("/"+f.name, ast.DefaultRegoVersion)
		if err != nil {
			return err
		}
		if modules[f.name], err = ast.ParseModuleWithOpts(f.name, text, ast.ParserOptions{ProcessAnnotation: true, RegoVersion: version}); err != nil {
			return err
		}
	}
	data := map[string]any{"fixtures": fresh.documents}
	maps.Copy(data, s.parsed.Data)
	results, err := tester.NewRunner().SetModules(modules).SetStore(inmem.NewFromObject(data)).
		CapturePrintOutput(true).RaiseBuiltinErrors(true).RunTests(ctx, nil)
	if err != nil {
		return err
	}
	for result := range results {
		r.record(result)
	}
	return nil
}

func (r *Report) record(result *tester.Result) {
	if result.Skip {
		return
	}
	var failed []string
	leaves := 0
	for names, sub := range result.SubResults.Iter {
		if len(sub.SubResults) > 0 {
			continue
		}
		if leaves++; sub.Fail {
			failed = append(failed, "fails for "+strings.Join(names, ", "))
		}
	}
	r.Tests += max(leaves, 1)
	if result.Error != nil {
		failed = []string{"fails: " + result.Error.Error()}
	} else if result.Fail && len(failed) == 0 {
		failed = []string{"fails"}
	}
	slices.Sort(failed)
	if printed := strings.TrimSpace(string(result.Output)); printed != "" && len(failed) > 0 {
		failed[len(failed)-1] += "\n" + printed
	}
	for _, failure := range failed {
		r.fail(result.Location.File, result.Location.Row, "%s %s", result.Name, failure)
	}
}

func (r *Report) runExamples(s *source) error {
	entries, err := catalog.Entries(s.parsed.Data)
	for name, entry := range entries {
		for command, expectation := range entry.AllExamples() {
			r.Examples++
			input, err := fixture.Document(fixture.Spec{Command: command}, s.programs)
			if err == nil {
				err = fixture.CheckExample(input, expectation)
			}
			if err != nil {
				r.fail(filepath.Join("catalog", name), 0, "the example `%s`: %v", command, err)
			}
		}
	}
	return err
}
