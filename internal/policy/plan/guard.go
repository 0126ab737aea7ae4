package plan

import (
	"errors"
	"fmt"
	"strings"

	"regate/internal/limit"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"
	"github.com/open-policy-agent/opa/v1/util"
)

// builtin returns OPA's function, behind a check of its arguments if it needs one.
func builtin(name string) topdown.BuiltinFunc {
	function := topdown.GetBuiltin(name)
	var check func(args []*ast.Term) error
	switch name {
	case ast.Concat.Name:
		check = func(args []*ast.Term) error { return checkAllocation(joinedSize(args[1], size(args[0]))) }
	case ast.ArrayFlatten.Name:
		check = func(args []*ast.Term) error { return checkAllocation(8 * joinedSize(args[0], 0)) }
	case ast.BitsShiftLeft.Name:
		check = func(args []*ast.Term) error {
			number, _ := args[1].Value.(ast.Number)
			shift, _ := number.Float64()
			return checkAllocation(shift / 8)
		}
	case ast.JSONSchemaVerify.Name, ast.JSONMatchSchema.Name:
		check = func(args []*ast.Term) error { return checkSchema(args[len(args)-1].Value) }
	default:
		return function
	}
	return func(context topdown.BuiltinContext, args []*ast.Term, yield func(*ast.Term) error) error {
		if err := check(args); err != nil {
			return &topdown.Error{Code: topdown.BuiltinErr, Message: name + ": " + err.Error(), Location: context.Location}
		}
		return function(context, args, yield)
	}
}

func checkAllocation(bytes float64) error {
	if bytes > limit.PolicyAllocation {
		return fmt.Errorf("the result would take more than %d MB of memory", limit.PolicyAllocation>>20)
	}
	return nil
}

func size(term *ast.Term) float64 {
	switch v := term.Value.(type) {
	case ast.String:
		return float64(len(v))
	case *ast.Array:
		return float64(v.Len())
	}
	return 0
}

func joinedSize(items *ast.Term, separator float64) (total float64) {
	switch v := items.Value.(type) {
	case *ast.Array:
		for i := range v.Len() {
			total += size(v.Elem(i)) + separator
		}
	case ast.Set:
		for _, item := range v.Slice() {
			total += size(item) + separator
		}
	}
	return total
}

// checkSchema refuses a JSON schema that names a file, which OPA would read.
func checkSchema(schema ast.Value) (err error) {
	if text, ok := schema.(ast.String); ok {
		var parsed any
		_ = util.UnmarshalJSON([]byte(text), &parsed) // the function itself reports bad JSON
		schema = ast.MustInterfaceToValue(parsed)
	}
	ast.WalkTerms(ast.NewTerm(schema), func(term *ast.Term) bool {
		for _, key := range []string{"$ref", "$id", "id", "$schema"} {
			if target := lookUp(term, ast.StringTerm(key)); is[ast.String](target) &&
				strings.HasPrefix(strings.ToLower(string(target.Value.(ast.String))), "file:") {
				err = errors.New("a schema may not refer to a file")
			}
		}
		return err != nil
	})
	return err
}
