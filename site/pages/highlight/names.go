package highlight

import "github.com/alecthomas/chroma/v2"

// function colours a match like a called name.
func function(starts, regexp string) pattern {
	return pattern{starts, regexp, chroma.NameFunction}
}

// tag colours a match like a tag, a key or a variable.
func tag(starts, regexp string) pattern {
	return pattern{starts, regexp, chroma.NameTag}
}

// plain leaves a match uncoloured, so that the quotes and comment marks in it open nothing.
func plain(starts, regexp string) pattern {
	return pattern{starts, regexp, chroma.Text}
}

var (
	annotation  = function(`@`, `@[A-Za-z_][\w.-]*`)
	directive   = function(`#`, `#[a-z]+\b`)
	variable    = tag(`$`, `\$(?:\w+|\{[^{}\n]*\})`)
	markupTag   = tag(`<`, `</?[A-Za-z][\w:.-]*>?`)
	section     = function("\n", `\n\[[^\]\n]*\]+`)
	cssProperty = key(`[\w$-]+`, `: `)
	quotedName  = plain(`"`, `"[^"\n]*"`)
)

// key matches the start of a line up to a separator, and colours the name in it.
func key(name, separator string) pattern {
	indent := `(\n(?>[ \t]*(?:- +)*))`
	return pattern{"\n", indent + `(` + name + `)(?=` + separator + `)`, keyEmitter}
}

var keyEmitter = chroma.ByGroups(chroma.Text, chroma.NameTag)

// element matches an HTML element, such as a script, whose content is in another language.
func element(name string, content grammar) pattern {
	opening := `(<` + name + `\b)([^<>]*)(>)`
	attributes := grammar{patterns: []pattern{attributeValue}, prose: true}
	emits := chroma.ByGroups(chroma.NameTag, attributes.emitter(), chroma.NameTag, content.emitter())
	return pattern{`<`, opening + `([\s\S]*?)(?=</` + name + `|\z)`, emits}
}
