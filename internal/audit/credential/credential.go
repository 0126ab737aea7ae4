// Package credential finds passwords, tokens and keys written out in a command.
//
// It knows them by their form, or by the name, flag or header they are given
// to: first among the parsed words (words.go), then by patterns over the text.
// A reference such as $TOKEN is not a credential, and is left readable.
//
// Every logged command passes through here, so a rule's expression is compiled
// and run only when the text holds one of the rule's words.
package credential

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Placeholder stands where a credential was. It means nothing to a shell, so a
// masked command still parses as it did.
const Placeholder = "MASKED"

// A rule's expression captures the credential, in whichever group matches.
type rule struct {
	words   []string // in lower case
	pattern func() *regexp.Regexp
}

func newRule(words, pattern string) rule {
	return rule{strings.Fields(words), sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })}
}

func (r rule) concerns(lower string) bool {
	return slices.ContainsFunc(r.words, func(word string) bool { return strings.Contains(lower, word) })
}

const (
	// bare is an unquoted value. It stops where the shell would do something.
	bare = "[^\\s'\"`$;&|<>()\\\\]+"
	// quoted cannot begin with a blank or an operator, nor hold both: its quote
	// is then more likely to close a string, and what follows to be a command.
	quoted = `'([^\s';&|)][^\s']*|[^\s';&|)][^\n';&|]*)'` +
		"|\\\\?\"([^\\s\";&|)$`\\\\](?:[^\\s\"$`\\\\]*|[^\\n\";&|$`\\\\]*))\\\\?\""
	value = `(?:` + quoted + `|['"]?(` + bare + `))`
	// sameCommand is the text between a program's name and one of its flags.
	sameCommand = `\b(?:[^\n;&|]|\\\n)*?\s`

	// stdinFlags make a program read a credential from its input.
	stdinFlags = `(?:--(?:password|token)-stdin|--with-token|\bsudo[ \t]+-[a-zA-Z]*S)\b`
	stdinWords = "-stdin --with-token sudo"

	// nameWords are no shorter than need be: pwd, pass, key and auth are in many harmless commands.
	nameWords = "passw passph storepass keypass _pass .pass -pass _pwd ;pwd secret token credential _auth -auth= cookie " +
		"_key -key .key apikey accesskey privatekey accountkey licensekey masterkey encryptionkey signingkey authkey appkey"
	names = `(?:pass(?:word|wd|phrase)|(?:[_.-]|store|key)pass|[_;]pwd|secret|token|credentials?|[_-]auth|cookie|` +
		`(?:api|access|secret|private|account|license|master|encryption|signing|auth|app)[_.-]?key(?:[_-]base)?|(?-i:_KEY))`
)

// flagRules know some programs' flags even where the catalog has no entry, or the text is not parsed.
var flagRules = sync.OnceValue(func() []rule {
	return []rule{
		newRule("curl http", `\b(?:curl|https?)`+sameCommand+`(?:-[a-zA-Z]*[uUa]|--(?:proxy-)?user|--auth)[ \t=]*['"]?[^\s:'"/]*:`+
			"([^\\s'\"`$/;&|][^\\s'\"`$;&|]*)"),
		newRule("mysql mariadb", `\b(?:mysql\w*|mariadb)`+sameCommand+`-p`+value),
		newRule("sshpass login mongo", `\b(?:sshpass|(?:docker|podman|az|oc|helm registry)[ \t]+login|mongo\w*)`+sameCommand+`-p[ \t]*`+value),
		newRule("sqlcmd osql bcp", `\b(?:sqlcmd|osql|bcp)`+sameCommand+`-P[ \t]*`+value),
		newRule("ldap", `\bldap[a-z]+`+sameCommand+`-w[ \t]*`+value),
		newRule("smb rpcclient", `\b(?:smb\w+|rpcclient)`+sameCommand+`(?:-U|--user)[ \t=]*['"]?[^\s%]*%(`+bare+`)`),
		newRule("htpasswd", `\bhtpasswd`+sameCommand+`-[a-zA-Z]*b[a-zA-Z]*(?:[ \t]+[^\s;&|<>]+)+[ \t]+`+value),
		newRule("redis-cli", `\bredis-cli`+sameCommand+`-a[ \t]+`+value),
	}
})

var rules = sync.OnceValue(func() []rule {
	return append([]rule{
		newRule("-----begin", `-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----\s*((?:[A-Za-z0-9+/=]{4,}|\\n|\s)*[A-Za-z0-9+/=])`),
		newRule("ghp_ gho_ ghu_ ghs_ ghr_ github_pat_ glpat- xox xapp- sk- _live_ _test_ npm_ pypi- hf_ hvs. dop_v1_ ya29.",
			`\b((?:gh[pousr]_|github_pat_|npm_|hf_|dop_v1_|[sr]k_(?:live|test)_)\w{16,}`+
				`|(?:glpat-|xox[a-z]-|xapp-|sk-|pypi-Ag|hvs\.|ya29\.)[\w-]{16,})`),
		newRule("akia asia aiza", `\b((?:AKIA|ASIA)[A-Z0-9]{16}\b|AIza[\w-]{30,})`),
		newRule("eyj", `\b(eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)`),
		newRule("hooks.slack.com /api/webhooks/", `(?:hooks\.slack\.com/services|/api/webhooks/\d+)/([\w/-]{16,})`),
		newRule("@", "://[^\\s/:@'\"]*:([^\\s/'\"`$]+)@|https?://([\\w-]{20,})@"),
		newRule("authorization", `(?i)authorization\\?["']?[ \t]*[:=][ \t]*\\?["']?(?:[a-z]+[ \t]+(`+bare+`)|([\w+/=.-]{12,}))`),
		newRule("bearer", `(?i)\bbearer[ \t]+([\w+/=.~-]{16,})`),
		newRule("cookie:", "(?i)cookie:[ \\t]*([^\\n'\"`$]+)['\"]"),
		newRule(nameWords, `(?i)`+names+`(?:=|\\?["']?[ \t]*:[ \t]*|[ \t]+=[ \t]+)`+value),
		newRule(nameWords, `(?i)(?:\s--?[\w-]*`+names+`|\s--pass|\s--oauth2-bearer|\sset[ \t]+\S*`+names+`)[ \t]+(?:`+
			quoted+`|([^\s'"$;&|<>()\\`+"`"+`-](?:`+bare+`)?))`),
		newRule("?key= &key= sig= signature=", `(?i)[?&;](?:key=([\w%+/=.-]{12,})|(?:sig|[\w-]*signature)=([\w%+/=.~-]+))`),
		newRule(stdinWords, `\b(?:echo|printf)[ \t]+(?:-\w+[ \t]+|['"]?%s(?:\\+n)?['"]?[ \t]+)?(?:`+quoted+`|(`+bare+`))\s*\|[^\n;&|]*?`+stdinFlags),
		newRule(stdinWords, stdinFlags+`[^\n;&|]*?<<<[ \t]*`+value),
		newRule("--from-literal", `--from-literal[= ]['"]?[\w.-]+=`+value),
		newRule("pass:", `\spass:`+value),
		newRule("identified password", `(?i)(?:identified by|password)[ \t]+'([^\s']+)'`),
		newRule("securestring", `(?i)ConvertTo-SecureString[ \t]+(?:-String[ \t]+)?(?:`+quoted+`)`),
	}, flagRules()...)
})

// Holds reports whether text has a credential in it.
func Holds(text string) bool { return Mask(text) != text }

// Mask returns text with Placeholder in the place of each credential.
func Mask(text string) string { return new(Masker).Mask(text) }

// Masker masks several texts about one command. It remembers the credentials
// it finds, and masks them in later texts too, where they may stand alone.
type Masker struct {
	found []string
	words []secret
}

// A Masker looks again for so many credentials, unless shorter than a word.
const maxRemembered, minRemembered = 64, 4

// Mask returns text with Placeholder in the place of each credential.
func (m *Masker) Mask(text string) string {
	earlier := m.found
	lower := strings.ToLower(text)
	for _, r := range rules() {
		if r.concerns(lower) {
			text = m.maskGroups(text, r.pattern())
		}
	}
	for _, secret := range earlier {
		if len(secret) >= minRemembered || text == secret {
			text = strings.ReplaceAll(text, secret, Placeholder)
		}
	}
	return text
}

func (m *Masker) maskGroups(text string, pattern *regexp.Regexp) string {
	var masked strings.Builder
	done := 0
	for _, match := range pattern.FindAllStringSubmatchIndex(text, -1) {
		for group := range slices.Chunk(match[2:], 2) {
			if group[0] < 0 {
				continue
			}
			m.remember(text[group[0]:group[1]])
			masked.WriteString(text[done:group[0]])
			masked.WriteString(Placeholder)
			done = group[1]
		}
	}
	return masked.String() + text[done:]
}

func (m *Masker) remember(secret string) {
	if len(m.found) < maxRemembered && !slices.Contains(m.found, secret) {
		m.found = append(m.found, secret)
	}
}

// Names reports whether a variable or key of this name would hold a credential.
func Names(name string) bool { return Holds(name + "=value") }
