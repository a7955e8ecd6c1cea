// Prints the fields whose false, 0 or "" the provider drops, by type. `make facts` runs this.
//
// The provider passes each built-in object through its Go type, and so loses the zero of every
// field that is `omitempty` and no pointer. No OpenAPI schema tells those fields from the others.
package main

import (
	"encoding/json"
	"os"
	"path"
	"reflect"
	"slices"
	"strings"

	"k8s.io/client-go/kubernetes/scheme"
)

var scalars = []reflect.Kind{reflect.Bool, reflect.Int32, reflect.Int64, reflect.String}
var seen = map[reflect.Type]bool{}
var found = map[string]string{}

func dropped(object reflect.Type) (names []string) {
	for field := range object.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if field.Anonymous && name == "" {
			names = append(names, dropped(field.Type)...)
		} else if name != "status" && name != "apiVersion" {
			visit(field.Type)
			if options == "omitempty" && slices.Contains(scalars, field.Type.Kind()) {
				names = append(names, name)
			}
		}
	}
	return names
}

func visit(value reflect.Type) {
	switch value.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Map:
		visit(value.Elem())
	case reflect.Struct:
		if !seen[value] && strings.Contains(value.PkgPath(), "/v") {
			seen[value] = true
			group, version := path.Split(value.PkgPath())
			if names := dropped(value); len(names) > 0 && !slices.Equal(names, []string{"kind"}) {
				found[path.Base(group)+"."+version+"."+value.Name()] = strings.Join(names, " ")
			}
		}
	}
}

func main() {
	for _, kind := range scheme.Scheme.AllKnownTypes() {
		if _, isObject := kind.FieldByName("ObjectMeta"); isObject {
			visit(kind)
		}
	}
	text, _ := json.MarshalIndent(found, "", "")
	os.Stdout.Write(append(text, '\n'))
}
