package config

import (
	"encoding/json"
	"reflect"
	"strings"
)

type schema = map[string]any

// Schema returns the JSON Schema of a configuration file, for editors.
func Schema() []byte {
	definitions := schema{}
	root := objectSchema(reflect.TypeFor[File](), definitions)
	root["$schema"], root["title"] = "http://json-schema.org/draft-07/schema#", "regate configuration"
	root["definitions"] = definitions
	text, _ := json.MarshalIndent(root, "", "  ")
	return append(text, '\n')
}

func schemaOf(t reflect.Type, tag reflect.StructTag, definitions schema) schema {
	switch t.Kind() {
	case reflect.Pointer:
		return schemaOf(t.Elem(), tag, definitions)
	case reflect.Struct:
		name := strings.ToLower(t.String())
		if definitions[name] == nil {
			definitions[name] = schema{} // Subcommands nest.
			definitions[name] = objectSchema(t, definitions)
		}
		return schema{"allOf": []schema{{"$ref": "#/definitions/" + name}}}
	case reflect.Slice:
		return schema{"type": "array", "items": schemaOf(t.Elem(), tag, definitions)}
	case reflect.Map:
		return schema{"type": "object", "additionalProperties": schemaOf(t.Elem(), tag, definitions)}
	case reflect.String:
		if choices := tag.Get("enum"); choices != "" {
			return schema{"enum": strings.Split(choices, ",")}
		}
		if tag.Get("format") == formatDuration {
			return schema{"type": []string{"string", "number"}}
		}
		return schema{"type": "string"}
	case reflect.Bool:
		return schema{"type": "boolean"}
	default:
		return schema{"type": "integer", "minimum": 1}
	}
}

func objectSchema(t reflect.Type, definitions schema) schema {
	properties := schema{}
	object := schema{
		"type": "object", "properties": properties, "additionalProperties": false,
		"patternProperties": schema{"^([$_/#]|comment$|description$)": schema{}},
	}
	for _, field := range keyedFields(t) {
		property := schemaOf(field.Type, field.Tag, definitions)
		if about := field.Tag.Get("about"); about != "" {
			property["description"] = about
		}
		if isRequired(field) {
			required, _ := object["required"].([]string)
			object["required"] = append(required, keyOf(field))
		}
		properties[keyOf(field)] = property
	}
	if short, ok := shorthandOf(t); ok {
		return schema{"oneOf": []schema{schemaOf(short.Type, short.Tag, definitions), object}}
	}
	return object
}
