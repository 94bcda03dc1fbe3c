package outline

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"btdoc/site/phrase"
)

// This file reads the ways in which people number a step.

const (
	// A separator stands between a step's number and its label.
	separator = `(?P<separator>\s*[.:：)、．—–-]+\s*|\s+|$)`
	digits    = `(?P<number>[0-9０-９]{1,6})(?P<part>(?:\.\d{1,2}|[a-z]\b)*)`
	anyNumber = `(?P<number>[0-9０-９]{1,6}|[一二三四五六七八九十]{1,3})`
)

// mayBeNumbered spares most text the patterns.
func mayBeNumbered(text string) bool {
	start := strings.ToLower(text[:min(len(text), 24)])
	hasWord := slices.ContainsFunc(wordsBeforeLetters, func(word string) bool { return strings.Contains(start, word) })
	return hasWord || strings.ContainsFunc(start, func(r rune) bool { return unicode.IsDigit(r) || phrase.IsWide(r) })
}

// readNumber cuts a heading such as "Step 2b: Test" into its parts. word is in lower case.
func readNumber(whole string) (word string, s step, ok bool) {
	text := strings.TrimLeftFunc(whole, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if !mayBeNumbered(text) {
		return "", s, false
	}
	for _, numbering := range numberings {
		m := numbering().FindStringSubmatch(text)
		group := func(name string) string {
			if i := numbering().SubexpIndex(name); i >= 0 && m != nil {
				return m[i]
			}
			return ""
		}
		word = strings.ToLower(group("word"))
		number, gap := group("number")+group("part"), group("separator")
		isCount := word == "" && group("part") == "" && strings.Trim(gap, " -") == "" && gap != " - " // as in "3 ways"
		hasOtherWord := word != "" && !slices.Contains(stepWords, word) && !slices.Contains(partWords, word)
		if m == nil || isCount || hasOtherWord {
			continue
		}
		s.number, s.label = valueOf(group("number")), text[len(m[0]):]
		s.keyword = keywordOf(group("word"), number, strings.TrimSuffix(m[0], gap))
		if strings.Count(strings.TrimSuffix(whole, s.label), phrase.Strike)%2 == 1 {
			s.label = phrase.Strike + s.label
		}
		s.label = withAsideLast(s.label)
		return word, s, true
	}
	return "", s, false
}

func numberedKeyword(number int) string { return stepKeyword + " " + strconv.Itoa(number) }

var leadingAside = phrase.Pattern(`^[(（]([^()（）]*)[)）][\s:：.—–-]*(.*)$`)

// withAsideLast puts the aside of "Step 2 (optional): Test" behind the label, which it would otherwise open.
func withAsideLast(label string) string {
	m := leadingAside().FindStringSubmatch(label)
	switch {
	case m == nil:
		return label
	case m[2] == "":
		return m[1]
	}
	sentence, _ := phrase.FirstSentence(m[2])
	return phrase.WithoutStop(sentence) + " (" + m[1] + ")"
}

// keywordOf returns what stands above a step's label. A word that follows its number stays as it was written.
func keywordOf(word, number, written string) string {
	switch {
	case word == "":
		return stepKeyword + " " + number
	case strings.HasPrefix(written, word):
		return word + " " + number
	}
	return written
}

func valueOf(number string) int {
	for _, names := range numberNames {
		if i := slices.Index(names, strings.ToLower(number)); i >= 0 {
			return i + 1
		}
	}
	narrow := strings.Map(func(r rune) rune {
		if r >= '０' && r <= '９' {
			return r - '０' + '0'
		}
		return r
	}, number)
	value, _ := strconv.Atoi(narrow)
	return value
}
