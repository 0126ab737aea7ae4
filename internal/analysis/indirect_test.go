package analysis_test

import (
	"maps"
	"reflect"
	"strings"
	"testing"

	"regate/internal/analysis"
	"regate/internal/analysis/paths"
	"regate/internal/author/fixture"
	"regate/internal/document"
	"regate/internal/limit"
)

func settingWith(t testing.TB, project map[string]string) analysis.Setting {
	s, files := setting(t), fixture.Files()
	for name, text := range project {
		files[fixture.Project+"/"+name] = text
	}
	s.Disk = paths.Memory(files)
	return s
}

func TestIndirectSegmentsComeLastWithTheirFile(t *testing.T) {
	input, err := analyze(t, settingWith(t, map[string]string{
		"package.json": "\ufeff" + `{"scripts": {"prex": "a", "x": "make y && b", "postx": "c"}}`,
		"Makefile":     "y:\r\n\t./z.sh 1\r\n", "z.sh": "#!/bin/sh\r\nd $1\r\n",
	}), "npm run x -- 'e f'; ls")
	must(t, err)
	var got []string
	for _, s := range input.Segments[len(input.Direct()):] {
		got = append(got, strings.Join(s.Argv, ",")+" in "+strings.TrimPrefix(s.File, fixture.Project+"/")+" by "+input.Segments[*s.Parent].Program)
	}
	want := []string{
		"a in package.json by npm", "make,y in package.json by npm", "./z.sh,1 in Makefile by make", "d,1 in z.sh by z.sh",
		"b,e f in package.json by npm", "c in package.json by npm",
	}
	if len(input.Direct()) != 2 || !reflect.DeepEqual(got, want) {
		t.Errorf("got %q\n%s", got, summary(input))
	}
}

// readsNothing fails a test when a file is read.
type readsNothing struct {
	paths.FS
	t *testing.T
}

func (d readsNothing) ReadFile(name string) ([]byte, error) {
	d.t.Errorf("%s is read", name)
	return d.FS.ReadFile(name)
}

func TestOnlyAScriptThatRunsIsRead(t *testing.T) {
	s := settingWith(t, map[string]string{"x.sh": "ls", "x.py": "", "big": strings.Repeat("ls\n", limit.ScriptFileBytes), "node_modules/.bin/tsc": ""})
	s.Disk = readsNothing{s.Disk, t}
	_, err := analyze(t, s, "git log | head; cat x.sh package.json; bash -n x.sh; make -n; python3 x.py; ./big; node_modules/.bin/tsc; . ./.env; ssh h make")
	must(t, err)
}

// checkScriptsChangeNothing compares a command's document with the one that it has when its files are empty.
func checkScriptsChangeNothing(t *testing.T, script string, files map[string]string) *document.Input {
	t.Helper()
	input, err := analyze(t, settingWith(t, files), script)
	empty := maps.Clone(files)
	for name := range empty {
		empty[name] = ""
	}
	plain, plainErr := analyze(t, settingWith(t, empty), script)
	if !reflect.DeepEqual(err, plainErr) || !reflect.DeepEqual(input.Direct(), plain.Direct()) || !reflect.DeepEqual(input.Features, plain.Features) {
		t.Errorf("the scripts change the command (%v, %v):\n%s\n%s", err, plainErr, summary(input), summary(plain))
	}
	for _, s := range input.Segments[len(input.Direct()):] {
		if s.Parent == nil || *s.Parent >= s.Index {
			t.Fatalf("%q has the parent %v", s.Text, s.Parent)
		}
	}
	if count := len(input.Segments) - len(input.Direct()); count > limit.AllIndirectSegments+limit.Wrappers {
		t.Errorf("there are %d indirect segments", count)
	}
	return input
}

func TestAScriptPassesNoLimitAndHidesNoOther(t *testing.T) {
	for name, text := range map[string]string{
		"segments": numbered("ls @\n", 9000), "nesting": strings.Repeat("( ", 50_000), "braces": "echo {1..99999999}",
		"growth": "a=aaaaaaaa;" + strings.Repeat("a=$a$a;", 60), "itself": numbered(`./x.sh "$@" @;`, 9), "a loop": "while true; do set -- x \"$@\"; done",
	} {
		input := checkScriptsChangeNothing(t, "./x.sh; ./y.sh", map[string]string{"x.sh": text, "y.sh": "git reset --hard"})
		if last := input.Segments[len(input.Segments)-1]; last.Program != "git" {
			t.Errorf("%s: the last segment is %.60q", name, last.Text)
		}
	}
}

func TestAScriptsTargetFollowsWhatRunsBeforeIt(t *testing.T) {
	s := settingWith(t, map[string]string{
		"package.json": `{"scripts": {"build": "tsc", "release": "npm run build && git push", "move": "git switch -c next && git push -u origin HEAD"}}`,
	})
	for script, want := range map[string][]string{
		"npm run release": {"main"}, "npm run release; git switch -c other": {"main"}, "npm run move": {"next"},
		"mystery; npm run release": nil, "npm run move; npm run release": nil,
	} {
		input, err := analyze(t, s, script)
		must(t, err)
		if got := input.Segments[len(input.Segments)-1].Target.Branches; !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got the branches %q", script, got)
		}
	}
}

func TestAVariableThatTheHookHasIsNotEmpty(t *testing.T) {
	s := setting(t)
	s.Getenv = func(name string) string { return map[string]string{"TMPDIR": "/tmp"}[name] }
	input, err := analyze(t, s, `rm -rf "$TMPDIR"/* "$A$B"/usr`)
	must(t, err)
	if got := input.Segments[0].MayDelete; !reflect.DeepEqual(got, []document.Mishap{{Abs: "/usr", If: "$A and $B are empty"}}) {
		t.Errorf("got %v", got)
	}
}

func FuzzScriptFiles(f *testing.F) {
	for _, seed := range []string{
		`{"workspaces": ["*", "!docs"], "scripts": {"x": "run-s y:*", "y:a": "rm -rf $D/*"}}`, "packages: ['**']", "x: y\n\t./x.sh $@\n",
		"while getopts ab o; do case $o in a|b*) shift 2;& *) [[ ! $1 == a && -n $2 ]] || exit;; esac; done; cd $D; rm -rf \"${1:?}\"/*",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		files := map[string]string{"x.sh": text, "package.json": text, "src/package.json": text, "pnpm-workspace.yaml": text, "Makefile": text, "justfile": text}
		checkScriptsChangeNothing(t, "./x.sh -a b; npm run x -- $y; pnpm -r x; make x; just x", files)
	})
}

func FuzzCmdAndKeys(f *testing.F) {
	for _, seed := range []string{`if exist "a b" (rd/s/q %USERPROFILE% 2>&1) ^& cd /d C:\ && del /s *.* | move a`, "git reset --hard", ";", "C-c"} {
		f.Add(seed, "Enter")
	}
	f.Fuzz(func(t *testing.T, first, second string) {
		quoted := func(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "' " }
		words := quoted(first) + quoted(second)
		checkScriptsChangeNothing(t, "cmd //c "+words+"; tmux send-keys "+words, map[string]string{})
	})
}
