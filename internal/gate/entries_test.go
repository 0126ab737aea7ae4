package gate

import "testing"

func TestEntries(t *testing.T) {
	for name, c := range map[string]struct {
		config string
		lines  []string
	}{
		"a prefix of whole words": {`"commands": ["make test", "mytool"]`, []string{
			"allow make test", "allow make test -j4", "allow mytool a b && make test", "allow /usr/bin/make test",
			"none make tests", "none make", "none make deploy test", "none mytool2", "none make test && other",
			"none mytool $(other)", "none mytool $X", "none mytool > out.txt",
		}},
		"the program itself, and no namesake": {`"commands": ["git", "./run.sh", "bin/rspec", "~/bin/tool"]`, []string{
			"allow git status", "none ./git status", "none sub/git status", "none PATH=. git status",
			"allow ./run.sh", "none run.sh", "none sub/run.sh", "allow bin/rspec", "allow ./bin/rspec", "none rspec",
			"allow cd sub && ../run.sh", "none /tmp/run.sh", "none tool",
		}},
		"variables": {`"commands": ["mytool", "STAGE=test other"], "safe_patterns": ["third", "A=1 fourth"]`, []string{
			"allow LC_ALL=C mytool", "none PLUGIN=x mytool", "allow STAGE=test other", "none STAGE=live other", "none other",
			"none STAGE=test PLUGIN=x other", "allow A=1 fourth", "none export PLUGIN=x; third", "none env PLUGIN=x third",
		}},
		"inner commands": {`"commands": ["timeout 5 mytool run", "env", "xargs", "find"]`, []string{
			"allow timeout 5 mytool run x", "none timeout 5 mytool other", "none mytool run",
			"none env other", "none find sub -exec other {} +",
		}},
		"subcommands": {`"commands": [{"command": "mytool", "flags_with_args": ["--profile"], "allow": {"subcommands": [
			"status", "db show", {"subcommand": "db", "ask": {}},
			{"subcommand": "cache", "allow": {"subcommands": ["list"]}}]}}]`, []string{
			"allow mytool status", "allow mytool -v status", "allow mytool --profile x status", "none mytool --profile status destroy",
			"none mytool", "none mytool destroy status", "allow mytool db show", "ask mytool db drop",
			"allow mytool cache list", "none mytool cache clear", "none mytool cache",
		}},
		"the catalog knows which flags take values": {`"commands": [{"command": "git", "allow": {"subcommands": ["status", "commit"]}}]`, []string{
			"allow git -C sub commit -m x", "none git -C status push", "allow git --no-pager status",
		}},
		"flags in other spellings": {`"commands": [
			{"command": "git", "allow": {"subcommands": [{"subcommand": "push", "deny": {"flags": ["-f"]}},
				{"subcommand": "branch", "ask": {"flags": ["-C"]}}]}},
			{"command": "rm", "deny": {"flags": ["-rf"]}, "ask": {"flags": ["-r"]}}]`, []string{
			"allow git push", "deny git push -f", "deny git push --force", "deny git push -uf origin x", "deny git -C sub push origin --force",
			"deny env A=1 bash -c 'git push -f'", "deny ./git push -f", "allow git -C sub branch",
			"allow rm sub/a.txt", "ask rm -r sub", "deny rm -rf sub", "deny rm -f -R sub",
		}},
		"flags of a program that the catalog lacks": {`"commands": [{"command": "mytool", "deny": {"flags": ["-f", "--force"]}}]`, []string{
			"allow mytool -v f", "deny mytool -f", "deny mytool --force=yes", "deny mytool -fx", "none mytool -xf", "none mytool --forc",
			"allow mytool --forced", "allow mytool --file=f",
		}},
		"an objection sees past flags": {`"commands": [{"command": "git commit", "deny": {}}, {"command": "make deploy", "ask": {}}]`, []string{
			"deny git commit", "deny git -C sub commit", "ask make -j4 deploy", "allow git log",
		}},
		"arg_regex": {`"commands": [{"command": "mytool", "ask": {"arg_regex": "(?i)prod(?!-safe)\\S*|a b"}}]`, []string{
			"ask mytool PROD", "ask mytool x production y", "allow mytool prod-safe", "allow mytool nonprod", "ask mytool a b", "allow mytool a bc",
		}},
		"paths are confined": {`"outside": "ask", "commands": ["mytool"], "allowed_directories": ["/opt/data"]`, []string{
			"allow mytool sub/a.txt", "ask mytool /etc/passwd", "ask mytool --in=/etc/passwd", "ask mytool .env",
			"ask mytool .mcp.json", "none other .mcp.json", "none other /etc/passwd", "ask mytool -o/etc/passwd", "ask mytool ~",
			"ask mytool -xo/etc/passwd", "ask mytool -o../x", "allow mytool -Isub/headers",
			"allow mytool /opt/data/x", "ask mytool /opt/data/../x", "allow cat /opt/data/x",
		}},
		"any_path": {`"outside": "ask", "commands": [{"command": "all", "allow": {"any_path": true}},
			{"command": "second", "allow": {"any_path": {"position": 2}}}, {"command": "sed", "allow": {"any_path": {"position": 1}}},
			{"command": "flag", "allow": {"flags_with_any_path": ["--in", "-i"]}}]`, []string{
			"allow all /etc/a --b=/etc/b", "ask all ~/.ssh/id_rsa", "ask all /etc/a > /etc/a", "ask all /etc/a; cat /etc/a",
			"allow second x /etc/a", "ask second /etc/a x", "ask second /etc/a /etc/a",
			"ask sed p /etc/a", "ask sed -e p /etc/a", "ask sed --expression=p /etc/a",
			"allow flag --in /etc/a", "allow flag --in=/etc/a", "allow flag -i /etc/a", "ask flag --out=/etc/a", "ask flag --in=/etc/a /etc/a",
		}},
		"built-in objections stay": {`"commands": ["git", "rm", "sudo", "cat"], "safe_patterns": [".*"]`, []string{
			"ask git reset --hard", "deny rm -rf /", "ask sudo ls", "ask cat .env", "none git -c core.pager=x log",
		}},
		"patterns": {`"safe_patterns": ["mytool\\s+(?!drop)", "a|b"], "withhold_patterns": ["\\bLIVE\\b", "ls.*\\|\\s*wc"]`, []string{
			"allow mytool list", "none mytool drop", "none other mytool list", "none xb", "none mytool list; other", "allow mytool list | head",
			"none mytool list LIVE", "none ls # LIVE", "none ls | wc -l", "allow ls | head",
		}},
		"a pattern and a script": {`"safe_patterns": ["sub\\b", "\\./run\\.sh"]`, []string{"allow sub x", "none sub/a.sh", "allow ./run.sh"}},
		"a subcommand listed twice": {`"commands": [{"command": "mytool", "allow": {"subcommands": ["a",
			{"subcommand": "a", "ask": {"flags": ["-x"]}}, {"subcommand": "a", "deny": {"flags": ["-y"]}}]}}]`, []string{
			"allow mytool a", "ask mytool a -x", "deny mytool a -y", "deny MYTOOL a -y", "none MYTOOL a",
		}},
		"strict_shell": {`"strict_shell": true`, []string{
			"allow ls | head && ls *.md ~/project", "allow echo '$HOME'", "ask echo $HOME", "ask echo `pwd`", "ask (ls)", "ask ls &",
			"ask cat <<< x", "ask cat <(ls)", "ask echo $((1))",
		}},
		"disable_rules":   {`"disable_rules": ["commands"], "commands": [{"command": "ls", "deny": {}}]`, []string{"deny ls"}},
		"no preset":       {`"preset": "none"`, []string{"none ls", "ask cat .env"}},
		"a pure guard":    {`"answers": ["ask", "deny"]`, []string{"none ls", "ask cat .env", "deny rm -rf /"}},
		"never a prompt":  {`"answers": ["allow"], "commands": ["cat"]`, []string{"allow ls", "none cat .env", "none rm -rf /"}},
		"never a refusal": {`"answers": ["allow", "ask"]`, []string{"ask rm -rf /"}},
		"switched off":    {`"enabled": false`, []string{"none ls", "none rm -rf /"}},
	} {
		t.Run(name, func(t *testing.T) { newWorld(t, files{userFile: "{" + c.config + "}"}).expect(c.lines...) })
	}
}
