// Generate compiles the built-in bundle into the text files that regate embeds.
package main

import (
	"log"
	"os"
	"path/filepath"

	"regate/internal/policy/compile"
	"regate/internal/policy/source"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: generate BUNDLE OUTPUT_DIRECTORY")
	}
	read, err := source.Read(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	files, err := compile.Builtin(read)
	if err != nil {
		log.Fatal(err)
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(os.Args[2], name), []byte(text), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
