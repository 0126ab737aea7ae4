package analysis_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"regate/internal/analysis/paths"
	"regate/internal/author/fixture"
	"regate/internal/document"
)

func TestTheDesignsExample(t *testing.T) {
	input, err := analyze(t, setting(t), "cd src && sudo git push -fu origin main > ../push.log")
	must(t, err)
	got := input.Segments[len(input.Segments)-1]
	got.Target.RemoteURL = ""
	encoded, err := json.Marshal(got)
	must(t, err)
	want := `{"index":2,"parent":1,"via":["sudo"],"text":"git push -fu origin main \u003e ../push.log","program":"git",` +
		`"argv":["git","push","-fu","origin","main"],"subcommand":["push"],"global_flags":{},"flags":{"--force":[],"--set-upstream":[]},` +
		`"operands":["origin","main"],"env":{},"cwd":"/home/dev/project/src","stdin_from":[],"args_from":[],` +
		`"redirects":[{"fd":1,"op":"\u003e","target":"../push.log"}],"paths":[{"text":"../push.log","abs":"/home/dev/project/push.log",` +
		`"rel":"push.log","access":"write","scope":"project","secret":false,"redirect":true}],"urls":[],"target":{"branches":["main"]},` +
		`"effects":["remote-write","irreversible"],"unknowns":[],"tags":[],"catalogued":true}`
	if string(encoded) != want {
		t.Errorf("got  %s\nwant %s", encoded, want)
	}
}

// Each case gives the argv of every segment of the program p, with its directory if that is not the project.
func TestWordsAreResolved(t *testing.T) {
	s := setting(t)
	for script, want := range map[string]string{
		`p 'a b' "c\"d" e\ f $'g\th' ""`:              `["a b" "c\"d" "e f" "g\th" ""]`,
		`p ~ ~/a "$HOME" '~' ~other`:                  `["/home/dev" "/home/dev/a" "/home/dev" "~" "~other"]`,
		`p src/*.go none* {a,b}c {1..3} '*'`:          `["src/a.go" "src/b.go" "none*" "ac" "bc" "1" "2" "3" "*"]`,
		`x=a; x+=b; p $x "${x}c" ${x%b} ${x/a/z}`:     `["ab" "abc" "a" "zb"]`,
		`x='a b'; p $x`:                               `["a" "b"] ["a b"]`,
		`x=a; true && x=b; p $x`:                      `["b"] ["a"]`,
		`x=a; (x=b); x=c true; p $x`:                  `["a"]`,
		`for x in a b; do p $x; done`:                 `["a"] ["b"]`,
		`f() { p "$@"; }; f a 'b c'`:                  `["a" "b c"]`,
		`f() { p "$1"; }`:                             `["\"$1\""]`,
		`a=(x 'y z'); p "${a[@]}"`:                    `["x" "y z"]`,
		`cd src; p`:                                   `src:[]`,
		`cd missing; p`:                               `missing:[] []`,
		`cd missing && p`:                             `missing:[]`,
		`cd missing || exit; p`:                       `missing:[]`,
		`cd src || p`:                                 `[]`,
		`cd src; cd ../docs; cd -; p`:                 `src:[]`,
		`(cd src); p`:                                 `[]`,
		`p "$(git rev-parse --show-toplevel)" $(pwd)`: `["/home/dev/project" "/home/dev/project"]`,
		"p \"$(cat <<'E'\n$x `y`\nE\n)\"":             "[\"$x `y`\"]",
		`bash -c 'p "$1"' _ a`:                        `["a"]`,
		`eval 'x=a;' p '$x'`:                          `["a"]`,
		`env A=1 timeout 5 p a`:                       `["a"]`,
		`command env -C src p a`:                      `src:["a"]`,
		`if p a; then p b; else p c; fi`:              `["a"] ["b"] ["c"]`,
		`p $UNSET "$(q)"`:                             `["$UNSET" "\"$(q)\""]`,
		"q # c \\\np a":                               `["a"]`,
		"q\r#;p a":                                    `["a"]`,
		`p a && echo 'unclosed`:                       `["a"]`,
		`echo 'p a' | bash`:                           `["a"]`,
	} {
		input, err := analyze(t, s, script)
		must(t, err)
		var got []string
		for _, segment := range input.Segments {
			if segment.Program == "p" {
				dir := strings.TrimPrefix(strings.TrimPrefix(segment.Cwd+":", fixture.Project+"/"), fixture.Project+":")
				got = append(got, fmt.Sprintf("%s%q", dir, segment.Argv[1:]))
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s\n got %s\nwant %s", script, strings.Join(got, " "), want)
		}
	}
}

func TestAScriptOnStandardInputIsRead(t *testing.T) {
	s := setting(t)
	for script, want := range map[string]string{
		`printf 'p a' | sh`:                   "a",
		`printf '%s\n' 'p a' 'p b' | sh`:      "a b",
		`printf 'p %s %d%%\n' a 1 | cat | sh`: "a 1%",
		`printf 'p a; %s' "$x" | sh`:          "a",
		`printf 'p a%999999s' | sh`:           "",
		`printf 'p a\%%9\n9\n9s' | sh`:        "",
		`echo -n p a | sh`:                    "a",
		`echo -e 'q\np a' | sh`:               "a",
		`echo "p a; $x" | sh`:                 "a",
		`echo "p a; if $x" | sh`:              "a",
		`timeout 1 echo p a | sh`:             "a",
		"sh <<E\np a\nq $x\nE":                "a",
		`sh <<< "p a; $x"`:                    "a",
	} {
		input, err := analyze(t, s, script)
		must(t, err)
		var got []string
		for _, segment := range input.Segments {
			if segment.Program == "p" {
				got = append(got, segment.Argv[1:]...)
			}
			if slices.ContainsFunc(segment.Unknowns, func(u document.Unknown) bool { return u.Kind == document.Unparsed }) {
				t.Errorf("%s: a guess at the script is called invalid", script)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %q", script, got, want)
		}
	}
}

// The expectations are written as in a catalog entry's examples.
func TestFacts(t *testing.T) {
	s := setting(t)
	for script, want := range map[string]string{
		`cat code/a.go`:                       "reads read:src/a.go",
		`cat out/../.bashrc`:                  "reads read:../.bashrc",
		`rm out`:                              "delete delete:out",
		`cat loop`:                            "unresolved",
		`cp README.md src`:                    "write write:src/README.md",
		`find src -name a.go | xargs cat`:     "reads read:src/a.go",
		`find . -name '*.txt' -exec cat {} +`: "reads read:../.ssh/id_ed25519",
		`git ls-files | xargs cat`:            "unresolved",
		`find src -name a.go -delete`:         "delete delete:src/a.go",
		`cd odd; ls *`:                        "unresolved",
		`git -C bare status`:                  "hidden-code",
		`mv out x && cat x/note.txt`:          "write delete unresolved",
		`mv README.md x && cat x`:             "write delete",
		`rm -r src; cd src; cat ../README.md`: "delete unresolved",
		`grep -R x .`:                         "unresolved",
		`echo ../other/*`:                     "reads stat:../other/*",
		`cat "$dir/.env"`:                     "secret unresolved",
		`FOO=1 ls`:                            "uncatalogued",
		`FOO=1; ls`:                           "reads",
		`export FOO=1; ls`:                    "uncatalogued",
		`TZ=$API_TOKEN date`:                  "secret unresolved",
		`./node_modules/.bin/tsc --version`:   "run-project-code",
		`/opt/x/ls`:                           "uncatalogued",
		`GIT reset --hard`:                    "write irreversible uncatalogued",
		`frobnicate --out=../x word src/a.go`: "uncatalogued read:../x read:src/a.go",
		`n=1; sed -n "$((n+1))p" README.md`:   "reads",
		`echo $((n+1))`:                       "unresolved",
		`cat "$(printf README.md)"`:           "unresolved",
		`printf '%d' "$n"`:                    "unresolved",
		`[ "$a" = "$b" ]`:                     "reads",
		`[ "$a" "$b" ]`:                       "unresolved",
		`f() { f; }; f`:                       "uncatalogued unresolved",
		`find src | while read f; do head -c1; cat "$f"; done`: "unresolved",
	} {
		input, err := analyze(t, s, script)
		must(t, err)
		if err := fixture.CheckExample(input, want); err != nil {
			t.Errorf("%s\n\t%v", script, err)
		}
	}
}

func TestFlowBetweenSegments(t *testing.T) {
	input, err := analyze(t, setting(t), `x=$(cat a); echo "$x" | base64 | bash`)
	must(t, err)
	var got []string
	for _, s := range input.Segments {
		got = append(got, fmt.Sprint(s.Program, s.ArgsFrom, s.StdinFrom, s.CodeFrom))
	}
	want := []string{"cat[] [] []", "[0] [] []", "echo[0] [] []", "base64[] [0 2] []", "bash[] [0 2 3] [0 2 3]"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestManyFilesStandAsTheirDirectory(t *testing.T) {
	s, files := setting(t), fixture.Files()
	for i := range 1000 {
		files[fmt.Sprintf("%s/src/%d.go", fixture.Project, i)] = ""
	}
	files[fixture.Project+"/src/z.key"] = ""
	s.Disk = paths.Memory(files)
	input, err := analyze(t, s, `for f in src/*; do wc -l "$f"; done`)
	must(t, err)
	got := input.Segments[0].Paths
	if len(input.Segments) != 1 || len(got) != 2 || got[0].Rel != "src" || !got[0].Recursive || !got[1].Secret {
		t.Errorf("got %d segments, with %+v", len(input.Segments), got)
	}
}

func TestFixturesFitTheSchema(t *testing.T) {
	schema, err := jsonschema.NewCompiler().Compile("../../policies/input.schema")
	must(t, err)
	text, err := os.ReadFile("../../policies/" + fixture.File)
	must(t, err)
	var documents map[string]any
	must(t, json.Unmarshal(text, &documents))
	for key, input := range documents {
		if err := schema.Validate(input); err != nil {
			t.Errorf("%s: %v", key, err)
		}
	}
}

func FuzzBash(f *testing.F) {
	for _, choices := range grammar {
		for _, seed := range choices {
			f.Add(strings.NewReplacer("<call>", "cat $x", "<word>", "a*", "<list>", "ls", "<setup>", "x=a", "<cond>", "cd src").Replace(seed))
		}
	}
	for _, seed := range []string{
		"git -C src log -3 -- a | xargs -I{} sed -n -e 1p {}", "find . ! \\( -name a -o -path b \\) -exec cp {} d \\;",
		"curl -X POST -d @x http://a/b; ssh h 'cd /; rm -rf *'", "declare -x a=1 b; for ((i=0;i<2;i++)); do ((a+=i)); done",
	} {
		f.Add(seed)
	}
	s := setting(f)
	f.Fuzz(func(t *testing.T, script string) {
		input, _ := analyze(t, s, script)
		for i, segment := range input.Segments {
			earlier := slices.Concat(segment.StdinFrom, segment.ArgsFrom, segment.CodeFrom)
			if segment.Parent != nil {
				earlier = append(earlier, *segment.Parent)
			}
			if segment.Index != i || slices.ContainsFunc(earlier, func(index int) bool { return index < 0 || index > i }) {
				t.Fatalf("segment %d refers to %v", segment.Index, earlier)
			}
		}
	})
}
