package main

import (
	"embed"
	"strings"
)

// ownFiles holds the oracle's data.
//
//go:embed *.txt *.sh *.ps1
var ownFiles embed.FS

func textOf(name string) string {
	text, err := ownFiles.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return string(text)
}

// linesOf returns the lines of a file that are neither empty nor comments.
func linesOf(name string) []string {
	var lines []string
	for line := range strings.Lines(textOf(name)) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	return lines
}
