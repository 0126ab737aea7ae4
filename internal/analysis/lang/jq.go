package lang

import (
	"reflect"
	"strings"

	"github.com/itchyny/gojq"
)

// Jq reads a jq filter. The language cannot write files or run commands; it can
// read the environment, and load modules and data from a search path.
func Jq(program string) Facts {
	return read(program, func(f *Facts) {
		// Versions differ on whether these end a comment.
		if _, comment, found := strings.Cut(program, "#"); found {
			comment = strings.ReplaceAll(comment, "\r\n", "\n")
			if strings.Contains(comment, "\\\n") || strings.Contains(comment, "\r") {
				f.unresolved("jq versions differ on where a comment ends")
			}
		}
		query, err := gojq.Parse(program)
		if err != nil {
			f.unresolved("the jq filter cannot be parsed: %v", err)
			return
		}
		walkJq(reflect.ValueOf(query), f)
	})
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
			if name, ok := jqFirstKey(node); ok {
				f.Variables = append(f.Variables, name)
			} else {
				f.AllVariables = true
			}
		}
	}
}

// jqFirstKey gives the NAME of term.NAME, term."NAME" or term["NAME"].
func jqFirstKey(term *gojq.Term) (string, bool) {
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
