// Generate compiles a policy directory into the file that regate embeds.
package main

import (
	"log"
	"os"

	"regate/internal/policy"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: generate DIRECTORY OUTPUT")
	}
	source, err := policy.Read(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	compiled, err := source.Compile()
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(os.Args[2], compiled, 0o644); err != nil {
		log.Fatal(err)
	}
}
