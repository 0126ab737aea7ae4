package target_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// Each push is tried with --dry-run against repositories on disk, and git's own list of refs is the answer.
func TestAgreesWithGit(t *testing.T) {
	compare(t, "git", 100, makeRepositories, func(t *trial) bool {
		t.dir += t.pick("/project", "/project", "/tree")
		remotes := fmt.Sprintf("[remote \"origin\"]\nurl = %[1]s/a.git\n[remote \"fork\"]\nurl = %[1]s/b.git\n", t.home)
		upstreams := "[branch \"topic\"]\nremote = origin\nmerge = refs/heads/main\n[branch \"hotfix\"]\nmerge = refs/heads/release\n"
		t.write("project/.git/config", remotes+t.pick("", upstreams, upstreams)+t.lines(2, t.gitSetting))
		t.write(t.pick(".gitconfig", ".config/git/config", "more"), t.lines(2, t.gitSetting))
		t.write("included", t.pick("[push]\ndefault = upstream", "[remote]\npushDefault = fork", "[user]\nname = Dev"))
		options := ""
		key, text, _ := strings.Cut(t.pick("push.default=upstream", "remote.pushDefault=fork", "remote.origin.mirror=true", "color.ui=never"), "=")
		switch t.IntN(12) {
		case 0:
			options = "-c " + key + "=" + text
		case 1:
			t.env["GIT_CONFIG_COUNT"], t.env["GIT_CONFIG_KEY_0"], t.env["GIT_CONFIG_VALUE_0"] = "1", key, text
		case 2:
			t.env["GIT_CONFIG_PARAMETERS"] = "'" + key + "'='" + text + "'"
		case 3:
			t.env[t.pick("GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM")] = t.home + "/more"
		}
		command := "git " + options + " push --dry-run --porcelain " + t.pick("", "", "", "", "", "-f", "--all", "--tags", "--prune", "--mirror", "--delete", "--repo=fork")
		if !t.oneIn(3) {
			command += " " + t.pick("origin", "origin", "fork", t.home+"/b.git") + " " + strings.ReplaceAll(t.lines(2, t.refspec), "\n", " ")
		}
		got := t.target(command)
		if got.Branches == nil && got.RemoteURL == "" {
			return false
		}
		output, _ := t.run(command)
		branches, addresses := []string{}, []string{}
		for line := range strings.Lines(output) {
			if address, ok := strings.CutPrefix(line, "To "); ok && address[0] == '/' {
				addresses = append(addresses, strings.TrimSpace(address))
			} else if _, rest, ok := strings.Cut(line, ":refs/heads/"); ok && line[1] == '\t' {
				branches = append(branches, strings.Fields(rest)[0])
			}
		}
		if len(addresses) == 0 {
			return false
		}
		if branches = slices.Compact(slices.Sorted(slices.Values(branches))); got.Branches != nil && !slices.Equal(got.Branches, branches) {
			t.differs(command, got.Branches, branches)
		}
		if got.RemoteURL != "" && !slices.Equal(addresses, []string{got.RemoteURL}) {
			t.differs(command, got.RemoteURL, addresses)
		}
		return true
	})
}

func makeRepositories(t *trial) {
	for _, args := range []string{
		"init --bare ../a.git", "init --bare ../b.git", "commit --allow-empty -m first", "branch fix/a", "tag v1",
		"push ../a.git main main:refs/heads/stale v1", "push ../b.git main:refs/heads/topic", "fetch ../a.git refs/heads/*:refs/remotes/origin/*",
		"pack-refs --all", "commit --allow-empty -m second", "tag v2", "symbolic-ref refs/heads/alias refs/heads/main",
		"checkout -b topic", "worktree add -b hotfix ../tree",
	} {
		t.run("git init -b main " + t.home + "/project")
		if output, ok := t.run("git -C project -c user.name=Dev -c user.email=dev@example.com " + args); !ok {
			t.Fatalf("git %s: %s", args, output)
		}
	}
}

func (t *trial) refspec() string {
	from := t.pick("topic", "topic", "main", "fix/a", "HEAD", "@", "head", "v1", "v2", "alias", "heads/topic", "refs/heads/main", "tags/v2", "origin/stale", "HEAD~1")
	to := t.pick("main", "new", "stale", "v1", "heads/main", "heads/new", "refs/heads/new", "refs/tags/new", "tags/v1", "refs/for/main")
	return t.pick(from, from, from, "+"+from, from+":"+to, from+":"+to, ":"+to, t.pick(":", "tag v2", "'refs/heads/*:refs/heads/*'", "'refs/tags/*'", "^main"))
}

// gitSetting writes one setting in one of the ways that git reads.
func (t *trial) gitSetting() string {
	origin := t.pick(`remote "origin"`, `Remote "origin"`, "remote.origin", `remote "Origin"`, `remote "fork"`)
	branch := t.pick(`branch "topic"`, "branch.TOPIC", `branch "hotfix"`, `branch "main"`)
	other := t.home + t.pick("/a.git", "/b.git")
	parts := strings.Split(t.pick(
		"push|default|"+t.pick("upstream", "tracking", "current", "matching", "simple", "nothing"), "push|default|upstream", "push|default|current",
		origin+"|push|"+strings.Trim(t.refspec(), "'"), origin+"|push|"+t.pick("refs/heads/topic:refs/heads/review", "refs/heads/*:refs/heads/dev/*"),
		origin+"|mirror|"+t.pick("yes", "1", "on", "false", "off"), origin+"|"+t.pick("pushurl", "url")+"|"+other,
		"remote|pushDefault|fork", branch+"|"+t.pick("pushRemote", "remote")+"|"+t.pick("fork", "origin"), branch+"|merge|"+t.pick("refs/heads/stale", "stale"),
		`url "`+other+`"|`+t.pick("insteadOf", "pushInsteadOf")+"|"+t.home+t.pick("/a.git", "/b.git"),
		t.pick("include", `includeIf "gitdir:~/"`, `includeIf "onbranch:other"`)+"|path|~/included", `alias|l|"!f() { git log; }; f"`,
	), "|")
	text := parts[2]
	assignment := t.pick(" = "+text, "="+text, ` = "`+text+`"`, " = "+text+" ; why", " = "+text+"#why", " = "+text[:1]+"\\\n"+text[1:], " = \\\n\t"+text)
	if parts[1] == "mirror" && t.oneIn(4) {
		assignment = ""
	}
	return "[" + parts[0] + "]" + t.pick("\n\t", "\n", " ", " # why\n") + t.pick(parts[1], strings.ToUpper(parts[1])) + assignment
}
