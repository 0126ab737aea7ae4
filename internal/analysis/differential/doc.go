// Package differential holds one test: that the document of an approved script shows all that real shells do with it.
//
// The test mutates approved commands, with the words that bash, zsh and dash list themselves. It knows nothing of
// how the analysis works, so that it can find what the analysis's authors did not think of. Each mutant that is still
// approved runs in a sandbox, among stub programs, and may be mutated further. docs/shell.md says how to run it.
package differential
