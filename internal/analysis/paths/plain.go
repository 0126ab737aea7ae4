package paths

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"regate/internal/limit"
	"regate/internal/plumbing/fileio"
	"regate/internal/plumbing/gitfiles"
)

// IsPlain reports whether a file with a secret's name is certain to hide nothing: it holds only ordinary
// settings, or it is of a kind that projects share and stands unchanged in the last commit.
func (r *Resolver) IsPlain(abs string) bool {
	settings, shared := ParseNames(r.layout.Settings).Match(abs), ParseNames(r.layout.Shared).Match(abs)
	if mode, exists := r.Type(abs); !settings && !shared || !exists || !mode.IsRegular() || !r.budget.CanSpare(limit.PlainFileSteps) {
		return false
	}
	if info, err := r.disk.Lstat(abs); err != nil || info.Size() > limit.PlainFileBytes {
		return false
	}
	content, err := r.ReadFile(abs)
	if err != nil {
		return false
	}
	if settings {
		text, err := fileio.Text(content)
		return err == nil && !slices.ContainsFunc(strings.FieldsFunc(text, func(c rune) bool { return c == '\n' || c == '\r' }), mayHoldCredential)
	}
	tree, ok := gitfiles.Around(gitDisk{r}, path.Dir(abs))
	return ok && r.mayBeTree(tree.Root) && tree.Committed(gitDisk{r}, strings.TrimPrefix(abs, tree.Root+"/"), content)
}

// mayHoldCredential judges a line such as `key = value`. A comment is judged too, since people comment out old tokens.
func mayHoldCredential(line string) bool {
	if strings.ContainsFunc(line, func(c rune) bool { return !unicode.IsPrint(c) && c != '\t' }) {
		return true
	}
	key, value, _ := strings.Cut(line, "=")
	key, value = strings.ToLower(strings.TrimSpace(key)), strings.Trim(value, " \t\"'")
	if isReference(value) {
		value, key = "", strings.NewReplacer("auth", "", "token", "", "pass", "").Replace(key)
	} else if value == "true" || value == "false" {
		key = strings.ReplaceAll(key, "auth", "")
	}
	// With the key goes a line such as `password: x`, which has no "=".
	for _, word := range []string{"auth", "token", "pass", "pwd", "secret", "key", "otp", "cred"} {
		if strings.Contains(strings.ReplaceAll(key, "author", ""), word) {
			return true
		}
	}
	// An address may carry a login, or a query; a list of options may carry anything.
	_, address, _ := strings.Cut(line, "://")
	if strings.ContainsAny(address, "@?") || strings.ContainsAny(value, "=@") && !strings.HasPrefix(value, "@") {
		return true
	}
	words := strings.FieldsFunc(line, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
	return slices.ContainsFunc(words, looksRandom)
}

// isReference reports a value such as ${NPM_TOKEN}, which only names a variable.
func isReference(value string) bool {
	name, opened := strings.CutPrefix(value, "${")
	name, closed := strings.CutSuffix(name, "}")
	return opened && closed && strings.Trim(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_?") == ""
}

// looksRandom reports a word that may be a token, as in https://registry.example/4fKz9aQ2/npm.
func looksRandom(word string) bool {
	return len(word) >= 16 || len(word) >= 8 && strings.ContainsAny(word, "0123456789")
}
