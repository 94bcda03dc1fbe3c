package graph

import (
	"strconv"
	"strings"

	"btdoc/site/phrase"
)

// Graphviz reads two things that Gonum's parser does not: strings joined by "+", and nodes separated by commas.
// This file rewrites them, and keeps the number of every line that follows.

// A dotToken is an id or a mark, with the spaces and comments before it.
type dotToken struct {
	gap, text string
	isID      bool
}

var (
	dotGap      = phrase.Pattern(`^(?:\s+|//.*|#.*|/\*(?s:.*?)\*/)*`)
	dotID       = phrase.Pattern(`^(?:"(?s:[^"\\]|\\.)*"|[A-Za-z_[:^ascii:]][\w[:^ascii:]]*|-?(?:\.\d+|\d+(?:\.\d*)?))`)
	dotKeywords = phrase.Set("strict graph digraph subgraph node edge")
)

func dotTokens(code string) (tokens []dotToken) {
	for {
		gap := dotGap().FindString(code)
		code = code[len(gap):]
		if code == "" {
			return tokens
		}
		token := dotToken{gap: gap, text: dotID().FindString(code)}
		switch {
		case token.text != "":
			token.isID = !dotKeywords[strings.ToLower(token.text)]
		case code[0] == '<':
			token.text, token.isID = code[:htmlLength(code)], true
		case strings.HasPrefix(code, "--"):
			token.text = "--"
		case code[0] == '"', strings.HasPrefix(code, "/*"): // which never ends
			token.text = code
		default:
			token.text = code[:1]
		}
		tokens, code = append(tokens, token), code[len(token.text):]
	}
}

// htmlLength is that of the text up to the bracket that closes its first, or of all of it.
func htmlLength(code string) int {
	depth := 0
	for i, character := range code {
		switch character {
		case '<':
			depth++
		case '>':
			depth--
		}
		if depth == 0 {
			return i + 1
		}
	}
	return len(code)
}

func (t dotToken) isString() bool { return t.isID && t.text[0] == '"' }

// lineBreaks returns as many as the tokens hold.
func lineBreaks(tokens []dotToken) string {
	count := 0
	for _, t := range tokens {
		count += strings.Count(t.gap, "\n") + strings.Count(t.text, "\n")
	}
	return strings.Repeat("\n", count)
}

// joinStrings makes "ab" of "a" + "b".
func joinStrings(tokens []dotToken) (joined []dotToken) {
	for _, t := range tokens {
		count := len(joined)
		followsPlus := count >= 2 && joined[count-1].text == "+" && joined[count-2].isString()
		if !followsPlus || !t.isString() {
			joined = append(joined, t)
			continue
		}
		first := &joined[count-2]
		first.gap += joined[count-1].gap + t.gap
		first.text = first.text[:len(first.text)-1] + t.text[1:]
		joined = joined[:count-1]
	}
	return joined
}

// nodeList returns the ids of the nodes that the tokens start with, as in "a, b:port", and how many tokens they take.
func nodeList(tokens []dotToken) (ids []string, length int) {
	if !tokens[0].isID {
		return nil, 1
	}
	ids, length = []string{tokens[0].text}, 1
	for ; length+1 < len(tokens) && tokens[length+1].isID; length += 2 {
		mark := tokens[length].text
		if mark == "," {
			ids = append(ids, tokens[length+1].text)
		} else if mark != ":" {
			break
		}
	}
	return ids, length
}

// rewriteDot puts one new id in the place of each list of nodes. lists has the ids that each of those stands for.
func rewriteDot(code string) (rewritten string, lists map[string][]string) {
	tokens := joinStrings(dotTokens(code))
	isTaken := map[string]bool{}
	for _, t := range tokens {
		isTaken[t.text] = true
	}
	lists = map[string][]string{}
	var out strings.Builder
	inAttributes, previous, number := false, "", 0
	for len(tokens) > 0 {
		first := tokens[0]
		inAttributes = first.text == "[" || inAttributes && first.text != "]"
		ids, length := nodeList(tokens[:1])
		if mayBeNode := !inAttributes && previous != "="; mayBeNode {
			ids, length = nodeList(tokens)
		}
		if len(ids) > 1 {
			for isTaken[listID(number)] {
				number++
			}
			lists[listID(number)], isTaken[listID(number)] = ids, true
			out.WriteString(" " + listID(number) + " " + lineBreaks(tokens[:length]))
		} else {
			for _, t := range tokens[:length] {
				out.WriteString(t.gap + t.text)
			}
		}
		previous, tokens = first.text, tokens[length:]
	}
	return out.String(), lists
}

func listID(number int) string { return "list" + strconv.Itoa(number) }
