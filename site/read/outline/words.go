package outline

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"btdoc/site/phrase"
	"btdoc/site/read/lexicon"
)

// A vocabulary is a list of words and phrases, in lower case.
type vocabulary []string

// spaced returns text's words in the form that vocabulary.in searches.
func spaced(text string) string {
	return phrase.SpacedWords(phrase.Shorten(text, 400))
}

// in reports whether spaced text holds one of the terms. Scripts without spaces match anywhere.
func (v vocabulary) in(text string) bool {
	var startsWord [256]bool // which rules most terms out at once
	isASCII := true
	for i := 1; i < len(text); i++ {
		startsWord[text[i]] = startsWord[text[i]] || text[i-1] == ' '
		isASCII = isASCII && text[i] < utf8.RuneSelf
	}
	return slices.ContainsFunc(v, func(term string) bool {
		if isUnspaced := term[0] >= 0xe3; isUnspaced {
			return !isASCII && strings.Contains(text, term)
		}
		mayHoldTerm := startsWord[term[0]] && strings.Contains(text, term) // which spares joining the strings
		return mayHoldTerm && strings.Contains(text, " "+term+" ")
	})
}

// The lexicon says what each list means, and has its words in every language.
var (
	procedureWords     = vocabulary(lexicon.ProcedureHeadings.Entries())
	loneWords          = vocabulary(lexicon.LoneProcedureHeadings.Entries())
	manualWords        = vocabulary(lexicon.WorkHeadings.Entries())
	plainWords         = vocabulary(lexicon.SureProcedureHeadings.Entries())
	weakWords          = vocabulary(lexicon.WeakProcedureHeadings.Entries())
	cycleWords         = vocabulary(lexicon.CycleHeadings.Entries())
	approachWords      = vocabulary(lexicon.ApproachHeadings.Entries())
	otherWords         = vocabulary(lexicon.NonProcedureHeadings.Entries())
	topicWords         = vocabulary(lexicon.TopicHeadings.Entries())
	exampleWords       = vocabulary(lexicon.ExampleHeadings.Entries())
	adviceWords        = vocabulary(lexicon.AdviceHeadings.Entries())
	templateWords      = vocabulary(lexicon.TemplateHeadings.Entries())
	principleWords     = vocabulary(lexicon.PrincipleHeadings.Entries())
	preambleWords      = vocabulary(lexicon.PreambleHeadings.Entries())
	gateWords          = vocabulary(lexicon.GateHeadings.Entries())
	asideWords         = vocabulary(lexicon.AsideHeadings.Entries())
	loopWords          = vocabulary(lexicon.LoopHeadings.Entries())
	mishapWords        = vocabulary(lexicon.RecoveryHeadings.Entries())
	modeWords          = vocabulary(lexicon.ModeHeadings.Entries())
	useWords           = vocabulary(lexicon.WhenToUseHeadings.Entries())
	openingStages      = vocabulary(lexicon.OpeningHeadings.Entries())
	closingStages      = vocabulary(lexicon.ClosingHeadings.Entries())
	leadInWords        = vocabulary(lexicon.ProcedureLeadIns.Entries())
	promiseWords       = vocabulary(lexicon.PromiseLeadIns.Entries())
	choiceWords        = vocabulary(lexicon.ChoiceLeadIns.Entries())
	actionColumns      = vocabulary(lexicon.ActionColumns.Entries())
	stepWords          = vocabulary(lexicon.StepNouns.Entries())
	partWords          = vocabulary(lexicon.PartNouns.Entries())
	wordsBeforeLetters = vocabulary(lexicon.LetteredNouns.Entries())
	maximWords         = vocabulary(lexicon.MaximWords.Entries())

	stageNouns  = lexicon.StageNouns.Set()
	fillers     = lexicon.HeadingFillers.Set()
	stepOpeners = lexicon.StepOpeners.Set()
	adviceVerbs = lexicon.AdviceVerbs.Set()
	nounsToo    = lexicon.HeadingNouns.Set()
	articles    = lexicon.ObjectOpeners.Set()
	determiners = lexicon.Determiners.Set()
	noVerbs     = lexicon.NonVerbs.Set()
	flagWords   = lexicon.EmphasisWords.Set()
)

// isVerb reports whether a word in lower case may open an order to do some work.
func isVerb(word string) bool {
	tags := lexicon.TagsOf(word)
	isPlainVerb := tags.Is(lexicon.Verb) && !tags.Is(lexicon.Third, lexicon.Gerund, lexicon.Past)
	namesMishap := tags.Is(lexicon.Failure) // "Error: …"
	return isPlainVerb && !namesMishap && !adviceVerbs[word] || stepOpeners[word]
}

// saysWhen reports whether a word is one with which a step may open before its verb, as "if" and "finally" are.
func saysWhen(word string) bool {
	return lexicon.TagsOf(word).Is(lexicon.If, lexicon.After, lexicon.Before, lexicon.For, lexicon.Next)
}

// isGeneric reports whether a heading says no more than "Workflow" does.
func isGeneric(heading string) bool {
	saysMore := func(word string) bool {
		return !fillers[word] && !slices.Contains(procedureWords, word) && !slices.Contains(weakWords, word)
	}
	isTerm := slices.Contains(procedureWords, strings.TrimSpace(spaced(heading)))
	return isTerm || !slices.ContainsFunc(phrase.Words(heading), saysMore)
}

// isOrder reports whether a label reads as something to do.
func isOrder(label string) bool {
	const opening = 40 // bytes that hold the first words
	if first := phrase.FirstWord(label); isVerb(first) || saysWhen(first) {
		return true
	}
	return opensAsVerb(label, phrase.Words(label[:min(len(label), opening)]))
}

// opensAsVerb reports whether a word that is in no list stands where only a verb can, as in "Weigh the parcel".
func opensAsVerb(label string, words []string) bool {
	if len(words) < 3 || !determiners[words[1]] || !strings.Contains(strings.ToLower(label), words[0]+" "+words[1]+" ") {
		return false
	}
	first := words[0]
	isInflected := strings.HasSuffix(first, "ing") || strings.HasSuffix(first, "ed") || strings.HasSuffix(first, "s")
	isGrammar := saysWhen(first) || noVerbs[first] || phrase.JoinsOn(first)
	return !isInflected && !isGrammar && !adviceVerbs[first]
}

// isOrderAsHeading is stricter than isOrder, since a heading such as "Design principles" only names a topic.
func isOrderAsHeading(heading string) bool {
	words := phrase.Words(heading)
	if opensAsVerb(heading, words) {
		return true
	}
	if len(words) == 0 || !isVerb(words[0]) || words[0] == "do" {
		return false
	}
	hasArticle := len(words) > 1 && articles[words[1]]
	text := spaced(heading)
	namesTopic := otherWords.in(text) || topicWords.in(text) || procedureWords.in(text)
	return hasArticle || !nounsToo[words[0]] && (!namesTopic || words[0] == "gather")
}

// namesStage reports whether a short heading ends in a noun for a stage of work, as "Setup plan" does.
func namesStage(heading string) bool {
	const mostWords = 3
	words := phrase.Words(heading)
	return len(words) > 0 && len(words) <= mostWords && stageNouns[words[len(words)-1]]
}

// isCase reports whether a label opens with its own condition.
func isCase(label string) bool {
	first := phrase.FirstWord(label)
	return opensCondition(first) || lexicon.TagsOf(first).Is(lexicon.Case)
}

// opensCondition reports whether a word is "if", "otherwise" or the like. "Default" and "fallback" are not, since they name things too.
func opensCondition(word string) bool { return lexicon.TagsOf(word).Is(lexicon.If, lexicon.Otherwise) }

// isAdvice reports whether a label reads as a rule to keep.
func isAdvice(label string) bool {
	return adviceVerbs[phrase.FirstWord(label)]
}

// These stand above the label of a step whose author gave it no word.
const (
	stepKeyword    = "Step"
	caseKeyword    = "Case"
	partKeyword    = "Part"
	gateKeyword    = "Gate"
	betweenKeyword = "Then"
	// conditionWord opens the label of a tag that has a condition.
	conditionWord = "If"
)

// numberings are tried in order. The first that matches with a known word, or with none, decides.
var numberings = []func() *regexp.Regexp{
	phrase.Pattern(`^(?i)` + digits + `\. (?P<word>` + lexicon.NounsAfterOrdinal.Alternatives() + `)` + separator),
	phrase.Pattern(`^(?i)(?:(?P<word>\pL+) ?#?)??` + digits + `(?: of \d+|/\d+)?` + separator),
	phrase.Pattern(`^(?:` + lexicon.OrdinalPrefixes.Alternatives() + `)? ?` + anyNumber +
		` ?(?P<word>` + lexicon.UnspacedNounsAfter.Alternatives() + `)` + separator + `?`),
	phrase.Pattern(`^(?P<word>` + lexicon.UnspacedNounsBefore.Alternatives() + `) ?` + anyNumber + separator + `?`),
	phrase.Pattern(`^(?P<word>(?i:` + lexicon.LetteredNouns.Alternatives() + `)) ` +
		`(?P<number>[A-Z]|[IVX]{2,4}|(?i:` + lexicon.NumberNames.Alternatives() + `))` + separator),
}

// numberNames are the ways to count without digits, each from one.
var numberNames = append(lexicon.NumberNames.ByLanguage(),
	strings.Fields("i ii iii iv v vi vii viii ix x xi xii"),
	strings.Fields("一 二 三 四 五 六 七 八 九 十 十一 十二 十三 十四 十五 十六 十七 十八 十九 二十"),
	strings.Split("abcdefghijklmnopqrstuvwxyz", ""),
)

var (
	opensWithStep = phrase.Pattern(`^(?:Step|STEP) `)
	// stepTag matches the names of <step> and of <step_2_read_the_plan>.
	stepTag = phrase.Pattern(`^(step|phase)(?:[_-]?(\d+)[_-]?(.*))?$`)
	// actionTag matches a line that opens one thing to do within a <step>, or a condition around several.
	actionTag   = phrase.Pattern(`^<(action|ask|check|goto|invoke-[a-z]+)(\s(?:"[^"]*"|[^">])*)?>(.*)`)
	namesOneWay = phrase.Pattern(`^ (?:method|option|alternative|approach|mode|path|route|track|variant|workflow) [a-f1-6] `)
	// countsModes matches a sentence such as "There are two modes."
	countsModes = phrase.Pattern(` (?:two|three|four|2|3|4) (?:\pL+ )?(?:modes|ways|paths|workflows) `)
)

func pointsToFile(line string) bool {
	return strings.Contains(line, "See") && strings.Contains(phrase.OneLine(line), ": See ")
}

// namesActivity reports whether a heading opens as "Creating a page" does.
func namesActivity(heading string) bool {
	return strings.HasSuffix(phrase.FirstWord(heading), "ing")
}

// isTitleOfMode is stricter than namesMode, since a heading such as "Mode detection" only speaks of modes.
func isTitleOfMode(heading string) bool {
	name := heading[:strings.IndexAny(heading+"(", "(:—")]
	endsInMode := slices.ContainsFunc(modeWords, func(word string) bool { return strings.HasSuffix(spaced(name), " "+word+" ") })
	return namesOneWay().MatchString(spaced(heading)) || endsInMode && !isOrderAsHeading(heading)
}

// namesOtherPart reports whether a spaced title stands over a loop, over the procedure, or over when the file is of use.
func namesOtherPart(text string) bool {
	return loopWords.in(text) || procedureWords.in(text) || useWords.in(text)
}

// namesMode reports whether a heading or a lead-in names one way through the work.
func namesMode(title string) bool {
	text := spaced(title)
	first, _, _ := strings.Cut(text[1:], " ")
	opensAsCase := opensCondition(first) || lexicon.TagsOf(first).Is(lexicon.For) // "For a new project"
	return opensAsCase && !namesOtherPart(text) || isTitleOfMode(title)
}

// isMaxim reports whether a label reads as a principle, such as "Clarity over speed".
func isMaxim(label string) bool {
	const mostWords = 8
	return isAdvice(label) || maximWords.in(spaced(label)) && len(phrase.Words(label)) <= mostWords
}

// isSentenceWord reports whether a word in lower case is one that a sentence may open with, and so is no name.
func isSentenceWord(word string) bool {
	return lexicon.TagsOf(word) != lexicon.Tags{}
}
