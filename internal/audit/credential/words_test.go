package credential_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"mvdan.cc/sh/v3/syntax"

	"regate/internal/audit/credential"
	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/gate"
)

func masker(t *testing.T) func(shell document.Shell, command string) string {
	dir := t.TempDir()
	g := gate.New(config.Only(config.PlacesOf(dir, dir), "managed.json", "{}"), gate.Options{})
	return func(shell document.Shell, command string) string {
		doc := g.Judge(t.Context(), document.Call{Tool: "Bash", Shell: shell, Command: command, Cwd: dir}).Input
		return new(credential.Masker).MaskCommand(command, doc.Segments)
	}
}

// Each case has its credentials between « and ».
var wordCases = []string{
	`gh secret set K --body «abc»`,
	`gh secret set K -b'«a b»' && gh pr create --body abc`,
	`sudo timeout 5 gh secret set K --body=«abc»`,
	`sqlcmd -S db -U sa -P «abc» -Q 'select 1'`,
	`kubectl create secret generic s --from-literal=db=«abc» --from-literal 'other=«a b»'`,
	`curl 'https://a.example/b?sv=1&sig=«ab%2F»&se=2'`,
	`curl -su 'me:«a$b c&d»' https://example.com`,
	`curl -H 'Authorization: Bearer «a$b&c»' -H 'X-Api-Key: «a b»' https://example.com`,
	`curl -d '{"password": "«a$b; c\"d»", "user": "me"}' https://example.com`,
	`curl 'https://example.com/?token=«a$b&c»&page=2'`,
	`psql 'postgres://me:«a$b c&d»@db/app'`,
	`tool 'Server=db;Password=«a b&c»;User=me'`,
	`mysql -p«rm» db; rm -rf build`,
	`mysql -p"«pa$word»" db`,
	`tool --password «pa$$word» --verbose`,
	`tool --password '«$ecret»'`,
	`tool --password «\$a\ b»`,
	`tool --password '«it'\''s»'`,
	`export DB_PASSWORD='«a b; c»'; ls`,
	`DB_PASSWORD=$'«a b»' make`,
	`docker run -e 'DB_PASSWORD=«a b»' image`,
	`helm install a b --set 'db.password=«a b»'`,
	`P=«abcdef»; mysql -p$P db`,
	`echo '«a b&c»' | docker login --password-stdin`,
	`vault kv put app/db user=«me» pw=«abc»`,
	`sqlplus scott/«tiger@db»; uv publish -t «abc»; uv run -p 3.12 a.py`,
	`printf «abc» | gh secret set K; echo -n '«a b»' | gcloud secrets create a --data-file=-; echo abc | cat`,
	`gh secret set K <<< '«a b»'; gh secret set K <<< "$VALUE"; echo "$VALUE" | gh secret set K`,
	`psql 'host=db password=«a&b» user=me'`,
	`netlify env:set NAME «abc»`,
	`pulumi config set db «abc» --secret; pulumi config set region west`,
	`security add-generic-password -a me -s app -w «abc»`,
	`ssh host "mysql -p'«a b&c»' db"`,
	"cat > .env <<'EOF'\nDB_PASSWORD=«a$b c&d»\nPORT=1\nEOF",
	"kubectl apply -f - <<EOF\nstringData:\n  password: «a b&c»\nEOF",

	// Masking must not hide what runs.
	`bash -c 'TOKEN=«x» rm -rf build'`,
	`ssh host 'TOKEN=«x» rm -rf build'`,
	"bash <<EOF\nTOKEN=«x» rm -rf build\nEOF",
	`TOKEN=«rm»; rm -rf build`,
	`gh secret set K --body "$(cat key)"; gh secret set K --body "$VALUE"`,
	`curl -u "$USER:$PASS" -H "Authorization: Bearer ${TOKEN}" https://example.com`,
	`mysql -u root -p db; docker run -p 80:80 image`,
	`git commit -m 'Ask for the password again'`,
}

func TestMaskCommand(t *testing.T) {
	mask, marked := masker(t), regexp.MustCompile(`«[^»]*»`)
	check := func(shell document.Shell, c string) {
		command := strings.NewReplacer("«", "", "»", "").Replace(c)
		if got, want := mask(shell, command), marked.ReplaceAllString(c, credential.Placeholder); got != want {
			t.Errorf("%s\n got %s\nwant %s", command, got, want)
		}
	}
	for _, c := range wordCases {
		check(document.Bash, c)
	}
	check(document.PowerShell, `gh secret set K --body '«it''s a$b»'`)
	check(document.PowerShell, `$env:API_KEY = '«a b&c»'; npm test`)
}

// TestGeneratedPasswords puts random passwords, quoted in random ways, in each place, up to two shells deep.
func TestGeneratedPasswords(t *testing.T) {
	places := []string{
		"gh secret set K --body §", "gh secret set K -b§", "mysql -p§ db", "curl -u me:§ https://example.com", "tool --api-key=§ x",
		"DB_PASSWORD=§ make", "export GITHUB_TOKEN=§", "env SECRET=§ ls", "kubectl create secret generic s --from-literal=db=§", "heroku config:set A=§",
		"git clone https://me:§@example.com/r", "docker run -e PGPASSWORD=§ image", "redis-cli -a § ping", "echo § | sudo -S ls", "sshpass -p § ssh host",
		"sqlcmd -P §", "ldapsearch -x -w § uid=me", "keytool -list -storepass §",
	}
	single := func(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }
	escape := func(special, text string) string { return regexp.MustCompile(special).ReplaceAllString(text, `\$0`) }
	quotings := []func(string) string{
		single,
		func(text string) string { return `"` + escape("[$`\"\\\\]", text) + `"` },
		func(text string) string { return escape(`\W`, text) },
	}
	mask, random := masker(t), rand.New(rand.NewPCG(1, 2))
	pick := func(n int) int { return random.IntN(n) }
	for range 600 {
		const signs = " $&;|'\"\\`()<>*!#=:@"
		password := "ZQ"
		for range 1 + pick(3) {
			password += string(signs[pick(len(signs))]) + "ZQ"
		}
		cut := pick(len(password))
		quoted := quotings[pick(3)](password)
		if pick(4) == 0 {
			quoted = quotings[pick(3)](password[:cut]) + quotings[pick(3)](password[cut:])
		}
		command := strings.Replace(places[pick(len(places))], "§", quoted, 1) + " && touch after"
		nested := pick(4) == 0
		if nested {
			command = "bash -c " + quotings[pick(2)](command)
		}
		got := mask(document.Bash, command)
		if strings.ContainsAny(got, "ZQ") || !strings.Contains(got, " && touch after") {
			t.Errorf("%s\n got %s", command, got)
		} else if _, err := syntax.NewParser().Parse(strings.NewReader(got), ""); err != nil && !nested {
			t.Errorf("%s\n got %s, which does not parse", command, got)
		}
	}
}
