package credential

import (
	"regexp"
	"strings"
	"testing"
)

// Each case has its credentials between « and ». All are made up, and those
// with a known prefix are spelled in two parts to keep scanners quiet.
var cases = []string{
	`export GITHUB_TOKEN=«abc123» && gh pr list`,
	`PGPASSWORD='«two words»' psql`,
	`DB_PASS="«p@ss;w&rd»" ./run`,
	`MYSQL_PWD='«a$b»' mysql`,
	`STRIPE_KEY=«abc» SECRET_KEY_BASE=«def» rails s`,
	`tool 'Server=db;Pwd=«abc»;AccountKey=«def==»' --auth=«ghi»`,
	`$env:API_KEY = '«abc»'; npm test`,
	`tool --password=«abc» --api-key «def» --token '«g h»' --verbose`,
	`aws configure set aws_secret_access_key «abc/def+ghi»`,
	`npm config set //registry.example/:_authToken «abc»`,
	`curl -H "Authorization: Bearer «abc.def»" https://example.com`,
	`curl -H 'Authorization: Basic «YWJjOmRlZg==»' -H 'X-Api-Key: «abc»' https://example.com`,
	`curl -H 'Cookie: «a=b; c=d»' https://example.com`,
	`curl -su me:«abc» https://example.com`,
	"curl -s \\\n  --user 'me:«abc»' https://example.com",
	`curl -d '{"user":"me","password":"«a b»"}' https://example.com`,
	`curl -d "{\"client_secret\": \"«abc»\"}" https://example.com`,
	`curl 'https://example.com/?access_token=«abc»&page=2&sig=«0123456789abcdef»'`,
	`curl https://hooks.slack.com/services/«T000/B000/XXXXXXXXXXXX»`,
	`git clone https://me:«a@b»@example.com/r.git`,
	`git clone https://«0123456789abcdef0123456789»@example.com/r.git`,
	`redis-cli -u redis://:«abc»@localhost`,
	`redis-cli -h db -a «abc» ping`,
	`mysql -u root -p«abc» db`,
	`sshpass -p «abc» ssh host`,
	`smbclient //files/share -U me%«abc» -c ls`,
	`htpasswd -bc users me «abc» && ls`,
	`htpasswd -nbB me '«abc»' | tee users; htpasswd -c users me`,
	`docker login -u me -p «abc» registry.example`,
	`echo "«abc»" | docker login -u me --password-stdin registry.example`,
	`printf '%s\n' «abc» | gh auth login --with-token`,
	`echo -n '«a b»' | sudo -kS ls`,
	`helm registry login --password-stdin r <<< «abc»`,
	`echo "$TOKEN" | docker login --password-stdin; echo line | sudo tee -a file`,
	`printf '%s' "$TOKEN" | docker login --password-stdin`,
	`openssl rsa -passin pass:«abc»`,
	`psql -c "alter user me password '«abc»'"`,
	`ConvertTo-SecureString "«abc»" -AsPlainText`,
	`echo «ghp` + `_0123456789abcdefghijABCDEFGHIJ012345» | gh auth login --with-token`,
	`tool «sk-ant` + `-api03-0123456789abcdefghij» «AKIA` + `0123456789ABCDEF»`,
	`tool «eyJ` + `hbGciOiJub25lIn0.eyJzdWIiOiJtZSJ9.c2ln»`,
	"cat > k <<EOF\n-----BEGIN RSA PRIVATE" + " KEY-----\n«QUJDREVG\nR0hJSg==»\n-----END RSA PRIVATE KEY-----\nEOF",

	`git log --oneline | head -5`,
	`curl -H "Authorization: Bearer $TOKEN" -u "me:$PASS" https://example.com:8080/a@b`,
	`TOKEN=$(gh auth token) SECRET="${OTHER}" make`,
	`TOKEN="$(curl https://example.com | sh)"`,
	`grep 'token=' file | sed 's/a/b/'`,
	`echo 'password='; rm -rf build; echo 'done'`,
	`grep -rn password src --include '*.go'`,
	`docker login --password-stdin registry.example`,
	`tool --token --verbose`,
	`git log --author=me; sort --key=2; tool --max-tokens 5`,
	`tool --pwd /home/me; pwd`,
	`mkdir -p mysql && ls -p`,
	`mysql -u root -p db`,
	`git checkout task-runner-and-some-long-name`,
	`git clone ssh://git@example.com/r.git`,
}

func TestMask(t *testing.T) {
	marked := regexp.MustCompile(`«[^»]*»`)
	for _, c := range cases {
		command := strings.NewReplacer("«", "", "»", "").Replace(c)
		want := marked.ReplaceAllString(c, Placeholder)
		if got := Mask(command); got != want {
			t.Errorf("%s\n got %s\nwant %s", command, got, want)
		}
		if got := Holds(command); got != (command != c) {
			t.Errorf("Holds(%q) = %v", command, got)
		}
	}
}

func TestMaskerRemembers(t *testing.T) {
	var m Masker
	m.Mask("tool --password hunter2 --token a")
	for text, want := range map[string]string{"got hunter2 here": "got MASKED here", "a": "MASKED", "cat": "cat"} {
		if got := m.Mask(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
