package outline

import (
	"regexp"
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

// numberings are tried in order. The first that matches with a known word, or with none, decides.
var numberings = []func() *regexp.Regexp{
	phrase.Pattern(`^(?i)` + digits + `\. (?P<word>schritt)` + separator),
	phrase.Pattern(`^(?i)(?:(?P<word>\pL+) ?#?)??` + digits + `(?: of \d+|/\d+)?` + separator),
	phrase.Pattern(`^(?:第|제)? ?` + anyNumber + ` ?(?P<word>步骤|步驟|步|阶段|階段|段階|단계)` + separator + `?`),
	phrase.Pattern(`^(?P<word>步骤|步驟|阶段|階段|ステップ|フェーズ|手順) ?` + anyNumber + separator + `?`),
	phrase.Pattern(`^(?P<word>(?i:step|phase|stage)) ` +
		`(?P<number>[A-Z]|[IVX]{2,4}|(?i:one|two|three|four|five|six|seven|eight|nine|ten))` + separator),
}

// mayBeNumbered spares most text the patterns.
func mayBeNumbered(text string) bool {
	start := strings.ToLower(text[:min(len(text), 24)])
	hasWord := strings.Contains(start, "step") || strings.Contains(start, "phase") || strings.Contains(start, "stage")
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
		if m == nil || isCount || word != "" && !slices.Contains(stepWords, word) && !slices.Contains(partWords, word) {
			continue
		}
		s.number, s.label = valueOf(group("number")), text[len(m[0]):]
		s.keyword = keywordOf(group("word"), number, strings.TrimSuffix(m[0], gap))
		if strings.Count(strings.TrimSuffix(whole, s.label), phrase.Strike)%2 == 1 {
			s.label = phrase.Strike + s.label
		}
		return word, s, true
	}
	return "", s, false
}

// keywordOf returns what stands above a step's label. A word that follows its number stays as it was written.
func keywordOf(word, number, written string) string {
	switch {
	case word == "":
		return "Step " + number
	case strings.HasPrefix(written, word):
		return word + " " + number
	}
	return written
}

var numberNames = [][]string{
	strings.Fields("one two three four five six seven eight nine ten"),
	strings.Fields("i ii iii iv v vi vii viii ix x xi xii"),
	strings.Fields("一 二 三 四 五 六 七 八 九 十 十一 十二 十三 十四 十五 十六 十七 十八 十九 二十"),
	strings.Split("abcdefghijklmnopqrstuvwxyz", ""),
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
