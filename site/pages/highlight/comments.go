package highlight

import "github.com/alecthomas/chroma/v2"

func comment(starts, regexp string) pattern {
	return pattern{starts, regexp, chroma.Comment}
}

var (
	slashComment = comment(`/`, `//.*`)
	// The slashes of a URL open no comment where text goes without quotes, as in JSX and CSS.
	slashCommentNotURL = comment(`/`, `(?<!\w:)//.*`)
	dashComment        = comment(`-`, `--.*`)
	hashComment        = comment(`#`, `#.*`)
	// In shell and YAML, a # within a word is part of the word.
	spacedHashComment = comment(`#`, `(?<!\S)#.*`)

	blockComment       = comment(`/`, `/\*[\s\S]*?(?:\*/|\z)`)
	nestedBlockComment = nestedComment(`/`, `/\*`, `\*/`)
	markupComment      = comment(`<`, `<!--[\s\S]*?(?:-->|\z)`)
)

// nestedComment matches a comment that can hold others. The group "inner" counts those that are open.
func nestedComment(starts, opening, closing string) pattern {
	opens := `(?<inner>` + opening + `)`
	closes := `(?<-inner>` + closing + `)`
	other := `(?!` + closing + `)[\s\S]`
	return comment(starts, opening+`(?>`+opens+`|`+closes+`|`+other+`)*(?:`+closing+`)?`)
}
