// Typecheck reports code that would not compile for the systems named as arguments, such as windows.
//
// It reads source and compiles nothing. A build for another system, and so `go vet` too, would compile OPA again.
package main

import (
	"log"
	"os"

	"golang.org/x/tools/go/packages"
)

func main() {
	log.SetFlags(0)
	for _, system := range os.Args[1:] {
		loaded, err := packages.Load(&packages.Config{
			Mode: packages.NeedName | packages.NeedImports | packages.NeedDeps | packages.NeedSyntax | packages.NeedTypes,
			Env:  append(os.Environ(), "GOOS="+system),
		}, "./...")
		if err != nil {
			log.Fatal(err)
		}
		if len(loaded) == 0 || packages.PrintErrors(loaded) > 0 {
			log.Fatalf("the code does not compile for %s", system)
		}
	}
}
