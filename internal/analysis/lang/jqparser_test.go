package lang

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/itchyny/gojq"
)

// Whatever a real parser finds in a generated filter, the tokens must show too.
func TestJqAgainstAParser(t *testing.T) {
	pieces := strings.Fields(`env env $ENV .env .A ."A" ["A"] . .. , , | : { } ( ) [ ] " "\( )" \" # 1 1. a if then else end def ; as $x try catch
		reduce label ? // @json include modulemeta {a: "x" and -`)
	pieces = append(pieces, "\n", " ", " ", " ")
	random, parsed := rand.New(rand.NewPCG(1, 2)), 0
	for range 400_000 {
		program := ""
		for range 1 + random.IntN(9) {
			program += pieces[random.IntN(len(pieces))]
		}
		query, err := gojq.Parse(program)
		if err != nil {
			continue
		}
		parsed++
		var want Facts
		walkJq(reflect.ValueOf(query), &want)
		got := Jq(program)
		missed := want.AllVariables || slices.ContainsFunc(want.Variables, func(name string) bool { return !slices.Contains(got.Variables, name) })
		if got.Unresolved == "" && (want.Unresolved != "" || missed && !got.AllVariables) {
			t.Errorf("%q: got %+v, want %+v", program, got, want)
		}
	}
	if parsed < 10_000 {
		t.Errorf("only %d filters were valid", parsed)
	}
}

// walkJq visits every node by reflection, so that a kind of node that a later
// parser adds cannot hide what stands under it.
func walkJq(v reflect.Value, f *Facts) {
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() {
			visitJq(v.Interface(), f)
			walkJq(v.Elem(), f)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			walkJq(v.Field(i), f)
		}
	case reflect.Slice:
		for i := range v.Len() {
			walkJq(v.Index(i), f)
		}
	default:
	}
}

func visitJq(node any, f *Facts) {
	switch node := node.(type) {
	case *gojq.Import:
		f.unresolved("the jq filter loads a module or data from a search path")
	case *gojq.ObjectKeyVal:
		f.AllVariables = f.AllVariables || node.Key == "$ENV"
	case *gojq.Term:
		switch {
		case node.Func == nil:
		case node.Func.Name == "modulemeta":
			f.unresolved("the jq filter reads a module from a search path")
		case node.Func.Name == "env" || node.Func.Name == "$ENV":
			if name, ok := parsedFirstKey(node); ok {
				f.Variables = append(f.Variables, name)
			} else {
				f.AllVariables = true
			}
		}
	}
}

// parsedFirstKey gives the NAME of term.NAME, term."NAME" or term["NAME"].
func parsedFirstKey(term *gojq.Term) (string, bool) {
	if len(term.SuffixList) == 0 || term.SuffixList[0].Index == nil {
		return "", false
	}
	index := term.SuffixList[0].Index
	key := index.Str
	if start := index.Start; start != nil && !index.IsSlice && start.Term != nil && len(start.Term.SuffixList) == 0 &&
		start.Term.Type == gojq.TermTypeString {
		key = start.Term.Str
	}
	if key != nil {
		return key.Str, len(key.Queries) == 0
	}
	return index.Name, index.Name != ""
}
