package config

import (
	"github.com/dlclark/regexp2/v2"

	"regate/internal/limit"
)

// CompilePattern reads a regular expression in Python's style, which takes two of the library's modes. The default one has
// Python's classes and its $. Only the other has (?P<name>...) and \_, but it takes 0.1 s to compile (?i)\S.
func CompilePattern(text string) (*regexp2.Regexp, error) {
	re, err := regexp2.Compile(text)
	if err != nil {
		re, err = regexp2.Compile(text, regexp2.RE2)
	}
	if err != nil {
		return nil, err
	}
	// The library cannot count its steps. An ordinary match takes microseconds.
	re.MatchTimeout = limit.Grace
	return re, nil
}
