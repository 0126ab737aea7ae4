package powershell_test

import (
	"math/rand/v2"
	"strings"
)

// grammar gives each capital letter the forms it may take.
var grammar = map[byte][]string{
	'S': {
		"P", "P", "P", "P; S", "P\nS", "P && P", "P || P", "$v = S", "$v += E", "$v.p = E", "$v, $w = E", "[int]$v = E",
		"if (P) { S }", "if (P) { S } else { S }", "foreach ($v in P) { S }", "while (P) { S }", "for ($i = 0; E; $i++) { S }",
		"try { S } catch { S }", "switch (P) { A { S } }", "do { S } while (P)", "return P", "S # c", "<# c #> S",
	},
	'P': {"C", "C", "C | C", "E", "E | C", "C |\nC", "C R", "E R"},
	'C': {"N", "N A", "N A", "N A A", "N -f A", "N -f:A", "N A,A", "& A A", "N AA", "N R A", "% { S }", "? { E }"},
	'N': {"gc", "echo", "git", "gci", "g`c", "./x", "7z", "a-b", "foreach-x", "g'c'"},
	'A': {
		"x", "x", "'x y'", `"T"`, `"T"`, "$v", "$v.p", "$v/x", "${v}x", "(P)", "$(S)", "@(S)", "{ S }", "@{ k = S }", "x$(S)",
		"$v.trim(E)", "$v[E]", "--x=y", "-1", "1kb", "*.go", "x#y", "x>y", "--", "‘x’", "“T”", "–f", "@'\nT\n'@", "@\"\nT\n\"@", "$env:e", "..",
	},
	'T': {"x", "x $v T", "$(S)", "$v.p", "`$(x)", "`\"", `""`, "'", "${v}", "$", "#", "$$", "$v?", "$v::p"},
	'E': {
		"V", "V", "V + E", "V -eq E", "V -and E", "V, E", "-not E", "!V", "[string]V", "V ? V : V", "V ?? V", "V..V", "V -f E", "V-V", "V*V",
	},
	'V': {
		"1", "1.5", "$v", "$_", "'x'", `"T"`, "(P)", "$(S)", "@(S)", "@{ k = S; 'l' = S }", "V.p", "$v.trim(E)", "$v.delete()", "$v[E]",
		"[math]::abs(E)", "$v.where{ S }", "$v.'m'()", "${v}?.m()", "$v.$w(E)",
	},
	'R': {"> A", ">> x", "2>&1", "2>$null", "*> x", ">x"},
}

func expand(random *rand.Rand, symbol byte, depth int, out *strings.Builder) {
	forms := grammar[symbol]
	form := forms[0]
	if depth > 0 {
		form = forms[random.IntN(len(forms))]
	}
	for i := range len(form) {
		if grammar[form[i]] != nil {
			expand(random, form[i], depth-1, out)
		} else {
			out.WriteByte(form[i])
		}
	}
}

// generate returns scripts from the grammar. Most then get a few characters changed, to reach the corners of the tokenizer.
func generate(seed uint64, count int) []string {
	random := rand.New(rand.NewPCG(seed, 0))
	noise := []rune(" \n\r\t;|&(){}[]<>#@$`'\".,:?-+*=!%/\\12ex‘”–\u00a0\u2028\u0085\f")
	scripts := make([]string, count)
	for i := range scripts {
		var out strings.Builder
		expand(random, 'S', 3+random.IntN(4), &out)
		runes := []rune(out.String())
		for range random.IntN(4) {
			at := random.IntN(len(runes))
			runes = append(append(runes[:at:at], noise[random.IntN(len(noise))]), runes[at+random.IntN(2):]...)
		}
		scripts[i] = string(runes)
	}
	return scripts
}
