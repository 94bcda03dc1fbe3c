package controls

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/markdown"
)

// This file finds whom a hand-off may go to. Only the repository can say which of the names exist.

var (
	receiverNouns = map[string]model.Type{
		"agent": model.Agent, "agents": model.Agent, "subagent": model.Agent, "subagents": model.Agent, "sub-agent": model.Agent,
		"sub-agents": model.Agent, "skill": model.Skill, "skills": model.Skill, "sub-skill": model.Skill, "command": model.Command,
		"エージェント": model.Agent, "サブエージェント": model.Agent, "スキル": model.Skill, "代理": model.Agent, "技能": model.Skill,
	}
	notNames = phrase.Set(`a an the this that these those each every one two three four five six another other same new fresh parallel
		separate single multiple several all both any appropriate relevant your its our sub task to off over and or via with using in without it`)
	// The words for a receiver end at one of these.
	afterReceiver = phrase.Set("to for with in on that which who if when before after from as per at by so then instead first again " +
		"simultaneously concurrently")

	nameWord = phrase.Pattern(`[/@$]?[a-z0-9](?:[\w.:-]*\w)?|サブエージェント|エージェント|スキル|代理|技能`)
	// The agent code-reviewer is often called "the code reviewer".
	twoWordRole  = phrase.Pattern(`\b[a-z]+ [a-z]+(?:er|or|ect|yst)\b`)
	subagentType = phrase.Pattern(`(?i)subagent[_ -]?type\W{1,5}([a-z][\w:.-]*\w)`)
)

const mostReceivers = 12

// receiverSpan returns the words after a hand-off's verb that say whom it goes to.
func (s *sentence) receiverSpan(m match) markdown.Span {
	if m.verbs == "" {
		return markdown.Span{From: s.From, To: min(s.To, s.From+longestClause)}
	}
	span := markdown.Span{From: m.from + len(m.clause.verb), To: min(s.To, m.from+longestClause)}
	words := s.text.words[:span.To]
	if to := strings.LastIndex(words[span.From:m.to], " to "); to >= 0 && passingVerbs[m.clause.verb] {
		span.From += to + len(" to")
	}
	for at := span.From + 1; at < span.To; at++ {
		endsPhrase := strings.ContainsRune(";(", rune(words[at])) || strings.HasPrefix(words[at:], ": ") || strings.HasPrefix(words[at:], "—")
		endsList := words[at] == ',' && at >= m.to
		if endsPhrase || endsList || words[at-1] == ' ' && afterReceiver[firstWord(words[at:])] && at > span.From+1 {
			span.To = at
		}
	}
	return span
}

// passingVerbs take the work first and the receiver after "to".
var passingVerbs = phrase.Set("delegate hand route pass send assign forward defer escalate switch transition")

// receivers returns the links and names in a hand-off that may be whom it goes to.
func (s *sentence) receivers(m match) (mentions []*model.Mention, names []model.Name) {
	span := s.receiverSpan(m)
	first, _ := slices.BinarySearchFunc(s.text.Mentions, span.From, func(at markdown.MentionSpan, from int) int { return at.To - 1 - from })
	for _, at := range s.text.Mentions[first:] {
		if at.From >= span.To || len(mentions) == mostReceivers {
			break
		}
		if at.Form == model.AsLink || strings.Contains(at.Text, ".md") && m.clause.verb != "use" {
			mentions = append(mentions, at.Mention)
		}
	}
	words := s.text.words[:span.To]
	bounds := nameWord().FindAllStringIndex(words[span.From:], -1)
	var said model.Type // what the sentence calls them
	for _, at := range bounds {
		if typ := receiverNouns[words[span.From+at[0]:span.From+at[1]]]; typ != "" {
			said = typ
		}
	}
	for i, at := range bounds {
		from, to := span.From+at[0], span.From+at[1]
		word := words[from:to]
		isBeforeNoun := i+1 < len(bounds) && receiverNouns[words[span.From+bounds[i+1][0]:span.From+bounds[i+1][1]]] != ""
		isSetApart := s.text.shape[from] == blank || strings.ContainsAny(word, "-:/@$")
		isName := !notNames[word] && receiverNouns[word] == "" && strings.Trim(word, "0123456789-") != "" && strings.Trim(word, "x") != ""
		// One word in code, such as `test`, is too common to be taken for a name after a verb such as "run".
		isUnmistakable := isMarkedAsName(word) || s.text.shape[from] == blank && strings.Contains(word, "-")
		isInList := said != "" && i+1 < len(bounds) && words[span.From+bounds[i+1][0]:span.From+bounds[i+1][1]] == "and"
		if isName && (isBeforeNoun || isInList || isSetApart && (said != "" || m.trustsBareNames() || isUnmistakable)) {
			names = append(names, nameOf(s.text.Text[from:to], said))
		}
	}
	if role := twoWordRole().FindString(words[span.From:]); role != "" && !notNames[firstWord(role)] && names == nil && m.trustsBareNames() {
		names = append(names, model.Name{Text: strings.Replace(role, " ", "-", 1), Type: model.Agent})
	}
	names = append(names, subagentTypesIn(s.text.Text[s.From:min(s.To, s.From+longestSentence)])...)
	return mentions, names[:min(len(names), mostReceivers)]
}

func subagentTypesIn(text string) (names []model.Name) {
	for _, given := range subagentType().FindAllStringSubmatch(text, mostReceivers) {
		names = append(names, model.Name{Text: given[1], Type: model.Agent})
	}
	return names
}

// strongVerbs hand work to whatever they name. Others, such as "use", also take tools and libraries.
var strongVerbs = phrase.Set("invoke launch spawn dispatch delegate hand")

func (m match) trustsBareNames() bool { return strongVerbs[m.clause.verb] }

// isMarkedAsName reports whether a word is written as only a skill, agent or command is: /name, @name, $name or plugin:name.
func isMarkedAsName(word string) bool {
	return strings.ContainsAny(word[:1], "/@$") || strings.Contains(word, ":")
}

func nameOf(word string, said model.Type) model.Name {
	switch word[0] {
	case '/':
		return model.Name{Text: word[1:], Type: model.Command}
	case '@':
		return model.Name{Text: strings.TrimPrefix(word[1:], "agent-"), Type: model.Agent}
	case '$':
		return model.Name{Text: word[1:], Type: model.Skill}
	}
	return model.Name{Text: word, Type: said}
}

// namesBelow returns the receivers that a hand-off ending in a colon introduces:
// the first word of each item of a list, or the subagent_type in a block of code.
func (r *reader) namesBelow(s *sentence) (names []model.Name) {
	next := s.text.block.NextSibling()
	if next == nil || !s.introduces() {
		return nil
	}
	if next.IsRaw() {
		return subagentTypesIn(r.doc.Lines(next))
	}
	for _, item := range r.itemsBelow(s) {
		if given := subagentType().FindStringSubmatch(item); given != nil {
			names = append(names, model.Name{Text: given[1], Type: model.Agent})
		} else if word := nameWord().FindString(item); strings.Contains(word, "-") && strings.HasPrefix(item, word) {
			names = append(names, nameOf(word, ""))
		}
	}
	return names
}

// itemsBelow returns the first text of each item of the list that a sentence introduces.
func (r *reader) itemsBelow(s *sentence) (items []string) {
	list, ok := s.text.block.NextSibling().(*ast.List)
	if !ok || !s.introduces() {
		return nil
	}
	for item := list.FirstChild(); item != nil && len(items) < mostReceivers; item = item.NextSibling() {
		if first := item.FirstChild(); first != nil && isParagraph(first) {
			items = append(items, phrase.Shorten(r.doc.Text(first), longestQuote))
		}
	}
	return items
}
