//go:build unix

package analysis_test

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"regate/internal/analysis"
	"regate/internal/analysis/paths"
	"regate/internal/catalog"
	"regate/internal/document"
)

var (
	scripts = flag.Int("scripts", 500, "how many scripts the differential test generates")
	seed    = flag.Uint64("seed", 1, "the seed of the differential test")
)

// grammar makes scripts from stub programs, builtins and a few real wrappers. It writes no file.
var grammar = map[string][]string{
	"list": {"<and>", "<and>; <and>", "<setup>; <and>", "<setup>; <setup>; <and>", "<and>\n<and>", "<setup> && <and>", "<trap>"},
	"and":  {"<cmd>", "<cmd>", "<cmd>", "<cmd> && <cmd>", "<cmd> || <cmd>", "<cmd> | <cmd>", "<setup> || <cmd>", "! <call>", "<call> | <setup>; <call>"},
	"cmd": {
		"<call>", "<call>", "<call>", "<call>", "<call>", "<call>", "<call> 2>/dev/null", "x=<value> <call>", "( <list> )", "{ <list>; }",
		"if <cond>; then <list>; else <list>; fi", "if <cond>; then <setup>; fi; <call>", "for x in <word> <word>; do <list>; done",
		"for y in <word> <word>; do <call>; <cond> && <jump>; <setup>; done; <call>", "case <word> in a*) <setup>;; *) <list>;; esac",
		"n=0; while [ $n -lt 2 ]; do <call>; <setup>; n=$((n+1)); done", "f() { <call> \"$@\"; <setup>; }; f <word> <word>; <call>",
		"g() { local x=<value>; <cond> && return; <setup>; <call> $1; }; g <word>; <call>",
		"env A=1 <call>", "command <call>", "eval '<plain>'", "bash -c '<plain>'", "sh -c 'yes1 \"$1\"' _ <word>",
		"find <dir> <test> | xargs yes1", "find <dir> <test> -exec yes1 {} +", "find <dir> <test> -exec no1 x{} \\;",
		"find <dir> <test> | sort | head -2 | xargs -I% yes1 %", "find <dir> <test> | while read -r x; do <call>; done",
		"for x in $(find <dir> <test>); do <call>; done", "echo <word> | xargs yes1", "read x <<< <word>; <call>",
		"yes1 <<E\n$(<plain>) $x\nE\n<call>", "yes1 <<'E'\n$(no1)\nE\n<call>",
	},
	"call":  {"<stub> <word>", "<stub> <word> <word>", "<stub> \"$x\" $y", "<stub> $x"},
	"stub":  {"yes1", "no1", "y'e's1", "\\no1"},
	"plain": {"yes1 a", "no1 \"$x\" *", "cd sub; yes1 b", "x=q", "yes1 {a,b} ~"},
	"cond":  {"yes1", "no1", "[ -d sub ]", "[[ $x = a ]]", "cd <dir>"},
	"jump":  {"break", "continue", "exit"},
	"setup": {
		"x=<value>", "x=<value>", "y=<value>", "export y=<value>", "x+=<value>", "unset x", "cd <dir>", "cd <dir>", "cd -", "x=a y=b",
		"z=(<word> <word>)", "set -- <word> <word>", "pushd <dir>", "popd", ": ${x:=<atom>}", "shift",
	},
	"dir":   {"sub", "sub/deep", "..", "link", "link/..", "missing", ".", "missing/..", "~", "\"$PWD\""},
	"test":  {"-name '*.txt'", "-type f", "-name deep -prune -o -type f -print", "! -name 'a*'", "-maxdepth 1", "-path '*/sub/*'", "-empty"},
	"value": {"<atom>", "<atom>", "'a b'", "'*.txt'", "''", "\"$x\"", "$y/c", "~/d", "$(echo <atom>)", "sub/a.txt", "' a  b '"},
	"atom":  {"a", "b.txt", "sub", "c-d", "1"},
	"word": {
		"<atom>", "<atom>", "<part>", "<part>", "<part>", "<part><part>", "<atom><part>", "<part>/<part>", "~", "~/a", "a=~/b", "*.txt", "*/*.txt",
		"**/a.txt", "s?b", "[ab].txt", ".h*", "sub/*", "*/", "none*", "{1..3}", "{a,b}{c,d}", "{,a}", "\"$@\"", "$*", "\"${z[@]}\"", "<(<plain>)",
	},
	"part": {
		"$x", "\"$x\"", "${y}", "\"$y\"", "'a b'", "\"a\\\"b\\c\"", "a\\ b", "\\*", "''", "\"\"", "$'a\\tb'", "$'\\x41'", "{a,b}", "${x:-<atom>}",
		"\"${x:+<atom>}\"", "${y-'a b'}", "${x%.*}", "\"${x##*/}\"", "${x/a/b}", "${#x}", "$((1+2))", "$(echo <atom>)", "\"$(<plain>)\"", "`yes1 a`",
		"$HOME", "$(pwd)", "$(basename \"$x\")", "$1", "a\\\nb", "\\$x", "$", "%", "a#b", "{a}", "[", "$x:h",
	},
	// Places where the parser and the shells are known to part ways.
	"trap": {
		"yes1 a # c \\\nno1 x", "yes1 a\r#;no1 x", "yes1 <<E\nE\\\n\nno1 x\nE", "yes1 \"${u:-'$(no1 x)'}\"", "yes1 $(('$(no1 x)'))",
		"yes1 ${a['$(no1 x)']}", "x='a[$(no1 x)]'; yes1 $((x))", "x='a[$(no1 x)]'; [[ $x -eq 1 ]]", "test -v 'a[$(no1 x)]'",
		"printf %d 'path[$(no1 x)]'", "RANDOM='a[$(no1 x)]'", "x='$(no1 x)'; yes1 {$,}{x@P}", "yes1 \"$\\\n(no1 x)\"", "yes1 ${u:-<(no1 x)}",
		"yes1 `yes1 '`;no1 x;`'`", "yes1 <<E\n$(yes1 '\nE\nno1 x\n')\nE", "sh -c 'yes1 &>/dev/null no1 x'", "sh -c '[[ a || no1 x ]]'",
		"z=(a); declare z='($(no1 x))'", "yes1 $x['$(no1 x)']", "yes1 $(yes1 <<E\na\nE)\nno1 x\nE\n)", "[[ a =~ ($(no1 x)) ]]", "exit 'path[$(no1 x)]'",
	},
}

func generate(random *rand.Rand, symbol string, depth int) string {
	choices := grammar[symbol]
	if depth > 6 {
		choices = choices[:1]
	}
	var script strings.Builder
	for rest := choices[random.IntN(len(choices))]; rest != ""; {
		name, after, closed := strings.Cut(rest[1:], ">")
		if rest[0] == '<' && closed && grammar[name] != nil {
			script.WriteString(generate(random, name, depth+1))
			rest = after
		} else {
			script.WriteByte(rest[0])
			rest = rest[1:]
		}
	}
	return script.String()
}

// stage is a directory in which scripts really run, with stubs that log their calls.
type stage struct{ root, cwd string }

func newStage(t *testing.T) stage {
	root, err := filepath.EvalSymlinks(t.TempDir())
	must(t, err)
	s := stage{root, root + "/p/q/r/s/t/u/project"}
	for _, name := range []string{"a.txt", "b.txt", "c d.txt", ".hidden", "sub/a.txt", "sub/deep/e.txt", "../home/a.txt"} {
		must(t, os.MkdirAll(filepath.Dir(s.cwd+"/"+name), 0o755))
		must(t, os.WriteFile(s.cwd+"/"+name, nil, 0o644))
	}
	must(t, os.Symlink("sub/deep", s.cwd+"/link"))
	must(t, os.Mkdir(root+"/bin", 0o755))
	for name, status := range map[string]int{"yes1": 0, "no1": 1} {
		stub := fmt.Sprintf("#!/bin/sh\nline=\"$(pwd -P)\037%s\"\nfor a do line=\"$line\037$a\"; done\nprintf '%%s\036' \"$line\" >>%s/log\nexit %d\n", name, root, status)
		must(t, os.WriteFile(root+"/bin/"+name, []byte(stub), 0o755))
	}
	for _, name := range []string{"bash", "sh", "env", "find", "xargs", "sort", "head", "basename"} {
		program, err := exec.LookPath(name)
		if err != nil {
			t.Skipf("%s is not installed", name)
		}
		must(t, os.Symlink(program, root+"/bin/"+name))
	}
	return s
}

func (s stage) home() string { return filepath.Dir(s.cwd) + "/home" }

// run returns each call that the script makes: its directory, then its argv.
func (s stage) run(t *testing.T, shell []string, script string) [][]string {
	must(t, os.WriteFile(s.root+"/log", nil, 0o644))
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Second)
	defer cancel()
	cmd := exec.CommandContext(ctx, shell[0], append(shell[1:], "-c", script)...)
	cmd.Dir, cmd.Env, cmd.WaitDelay = s.cwd, []string{"PATH=" + s.root + "/bin", "HOME=" + s.home()}, time.Second
	// The status says nothing; the output is read so as to wait for process substitutions.
	_, _ = cmd.CombinedOutput()
	log, err := os.ReadFile(s.root + "/log")
	must(t, err)
	var calls [][]string
	for record := range strings.SplitSeq(string(log), "\036") {
		if record != "" {
			calls = append(calls, strings.Split(record, "\037"))
		}
	}
	return calls
}

func stubCatalog(t *testing.T) *catalog.Catalog {
	stub := map[string]any{"syntax": "text", "operands": []string{"read..."}}
	blobs, err := catalog.Pack(map[string]any{"catalog": map[string]any{"yes1": stub, "no1": stub}})
	must(t, err)
	return catalog.New(blobs, builtinStore(t))
}

// shows reports whether a segment has the call's program and directory, and each of its arguments as a word or a path.
func shows(s document.Segment, call []string) bool {
	cwd, _ := filepath.EvalSymlinks(s.Cwd)
	if s.Program != call[1] || cwd != call[0] && s.Cwd != "" {
		return false
	}
	return !slices.ContainsFunc(call[2:], func(arg string) bool {
		isPath := func(p document.Path) bool { return p.Text == arg }
		// A descriptor's number varies, and bash passes on a "**" that only zsh finds matches for.
		return arg != "" && !strings.Contains(arg, "/fd/") && !strings.Contains(arg, "**") && !slices.Contains(s.Argv, arg) && !slices.ContainsFunc(s.Paths, isPath)
	})
}

func TestEveryRealCallIsASegmentOrUnknown(t *testing.T) {
	for _, shell := range [][]string{{"bash"}, {"zsh", "-f", "-o", "no_equals", "-o", "no_bare_glob_qual"}} {
		t.Run(shell[0], func(t *testing.T) {
			if _, err := exec.LookPath(shell[0]); err != nil {
				t.Skipf("%s is not installed", shell[0])
			}
			t.Parallel()
			s, entries, random := newStage(t), stubCatalog(t), rand.New(rand.NewPCG(*seed, 0))
			total, shown := 0, 0
			for i := range *scripts {
				script := generate(random, "list", 0)
				if i < len(grammar["trap"]) {
					script = grammar["trap"][i]
				}
				input, err := analysis.Analyze(t.Context(), document.Call{Shell: document.Bash, Command: script, Cwd: s.cwd},
					analysis.Setting{Catalog: entries, Disk: paths.OS, Home: s.home(), Project: s.cwd, Getenv: func(string) string { return "" }})
				covered := err != nil || slices.ContainsFunc(input.Segments, func(s document.Segment) bool {
					return slices.ContainsFunc(s.Unknowns, func(u document.Unknown) bool { return u.Kind != document.Uncatalogued })
				})
				for _, call := range s.run(t, shell, script) {
					if total++; slices.ContainsFunc(input.Segments, func(s document.Segment) bool { return shows(s, call) }) {
						shown++
					} else if !covered {
						t.Errorf("%q\nran %q, which is in no segment:\n%s", script, call, summary(input))
						break
					}
				}
			}
			// Calling everything unknown would pass the check above.
			if t.Logf("%d of %d calls are shown in full", shown, total); shown*3 < total*2 {
				t.Errorf("only %d of %d calls are shown in full", shown, total)
			}
		})
	}
}
