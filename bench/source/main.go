// Source judges an input document as a hook without a precompiled policy would:
// it compiles the Rego in a directory, and has OPA evaluate it.
package main

import (
	"context"
	"encoding/json"
	"log"
	"os"
	"path"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/rego"

	"regate/internal/policy"
)

func main() {
	input, err := ast.ValueFromReader(os.Stdin)
	check(err)
	source, err := policy.Read(os.Args[1])
	check(err)
	source.Files = slices.DeleteFunc(source.Files, func(f policy.File) bool { return path.Ext(f.Name) != ".rego" })
	bundle, err := source.Parse()
	check(err)
	results, err := rego.New(
		rego.Query("data.regate.decision"), rego.ParsedBundle("policy", bundle), rego.ParsedInput(input),
	).Eval(context.Background())
	check(err)
	check(json.NewEncoder(os.Stdout).Encode(results))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
