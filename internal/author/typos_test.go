package author

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// TestSlips puts each body in a rule, after `some s in input.segments`. PUSH stands for the test of `git push`.
func TestSlips(t *testing.T) {
	for body, want := range map[string]string{
		`"remote-write" in s.effects`:                                  "",
		`"remote_write" in s.effects`:                                  `did you mean "remote-write"`,
		`"network" in s.effects`:                                       "there are write, delete",
		`not "wrte" in s.effects`:                                      `did you mean "write"`,
		`s.effects[_] == "deletes"`:                                    `did you mean "delete"`,
		`"secrets" == input.segments[_].effects[_]`:                    `did you mean "secret"`,
		`some e in s.effects; e in {"write", "instal"}`:                `did you mean "install"`,
		`some e in s.effects; e in risky`:                              `did you mean "privilege"`,
		`some e in risky; e in s.effects`:                              `did you mean "privilege"`,
		`every e in s.effects { e != "sytem" }`:                        `did you mean "system"`,
		`count({e | some e in s.effects} & {"wrte"}) > 0`:              `did you mean "write"`,
		`s.effects == ["wrte"]`:                                        `did you mean "write"`,
		`some x in [s]; "wrte" in x.effects`:                           `did you mean "write"`,
		`some p in s.paths; p.access == "writes"`:                      `did you mean "write"`,
		`s.paths[_].scope == "external"`:                               "is no scope",
		`some u in s.unknowns; u.kind == "uncataloged"`:                `did you mean "uncatalogued"`,
		`"tests" in s.tags`:                                            `did you mean "test"`,
		`some team in data.teams; "prod" in team.tags`:                 "",
		`some team in data.teams; team.flags.beta`:                     "",
		`"wrte" in s.effects # regate:ignore`:                          "",
		`PUSH; s.flags["--force"]`:                                     "",
		`PUSH; s.flags["-f"]`:                                          `every spelling becomes "--force"`,
		`PUSH; not s.flags["-n"]`:                                      `every spelling becomes "--dry-run"`,
		`PUSH; "-f" in object.keys(s.flags)`:                           `"--force"`,
		`PUSH; object.get(s.flags, "-f", false)`:                       `"--force"`,
		`PUSH; some f, _ in s.flags; f == "-f"`:                        `"--force"`,
		`PUSH; some f in {"-f", "--force"}; s.flags[f]`:                "",
		`PUSH; some f in {"-d", "--force"}; s.flags[f]`:                `"--delete"`,
		`PUSH; s.flags["--froce"]`:                                     `did you mean "--force"`,
		`PUSH; s.flags["--brand-new"]`:                                 "",
		`PUSH; s.flags["-C"]`:                                          `global_flags["-C"]`,
		`PUSH; s.global_flags["-C"]`:                                   "",
		`PUSH; s.global_flags["--force"]`:                              `found as flags["--force"]`,
		`PUSH; "-f" in s.flags["--push-option"]`:                       "",
		`PUSH; some t in input.segments; t.flags["-f"]`:                "",
		`s.program == "git"; s.subcommand[0] == "push"; s.flags["-f"]`: `"--force"`,
		`s.program == "rm"; s.flags["-rf"]`:                            "is split into flags",
		`s.program in {"rm", "unknown"}; s.flags["-f"]`:                "",
		`s.program != "rm"; s.flags["-f"]`:                             "",
		`s.program == "find"; s.flags["-delete"]`:                      "",
		`s.flags.force`:                                                `did you mean "--force"`,
		`s.flags["--env=prod"]`:                                        `flags["--env"]`,
		`"--force" in s.flags`:                                         "not their names",
		`s.progam == "git"`:                                            "does not fit",
		`s.subcommand == "push"`:                                       "does not fit",
		`input.comand == "ls"`:                                         "does not fit",
		`s.target.context == input.labels.team`:                        "",
		`input.tool_input.anything[_] == s.mcp.server`:                 "",
	} {
		rego := "package regate\nrisky := {\"write\", \"priviledge\"}\ndecision := {\"verdict\": \"deny\"} if {\nsome s in input.segments\n" +
			strings.ReplaceAll(body, "PUSH", `s.program == "git"; s.subcommand == ["push"]`) + "\n}\n"
		path := filepath.Join(t.TempDir(), "policy.rego")
		if err := os.WriteFile(path, []byte(rego), 0o600); err != nil {
			t.Fatal(err)
		}
		report, err := Test(t.Context(), path)
		if err != nil {
			t.Errorf("%s: %v", body, err)
			continue
		}
		if got := report.Problems; len(got) != min(len(want), 1) || want != "" && !strings.Contains(got[0].Message, want) {
			t.Errorf("%s\n\tgot %v, want %q", body, got, want)
		}
	}
}
