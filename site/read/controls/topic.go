package controls

import (
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// A topic is what a heading or a lead-in says of the text beneath it. Later ones rule out more.
type topic int

const (
	orders topic = iota
	// advice is mostly about the software being written, in which only a stop for a person is the agent's own.
	advice
	// elsewhere names other files or situations, and tells the agent to do nothing now.
	elsewhere
	example
)

// topicTerms has the words and phrases that give a heading its topic.
var topicTerms = map[topic][]string{
	advice: strings.Split("best practices|performance|optimization|optimisation|tips|pitfalls|patterns|capabilities|"+
		"expertise|focus areas|knowledge base|concepts|features", "|"),
	elsewhere: strings.Split("related|see also|further reading|when to use|when not to use|do not use this|use this skill when|"+
		"when to invoke|when to activate|triggers|"+
		"integration with other|anti patterns|antipatterns|red flags|rationalizations|next steps", "|"),
	example: strings.Split("example|examples|sample|samples|例|示例|使用例|実行例|出力例", "|"),
}

func topicOf(heading string) topic {
	const longest = 200
	words := " " + strings.Join(phrase.Words(phrase.Shorten(heading, longest)), " ") + " "
	if strings.HasPrefix(words, " step ") || strings.HasPrefix(words, " phase ") {
		return orders
	}
	for t := example; t > orders; t-- {
		for _, term := range topicTerms[t] {
			if at := strings.Index(words, term); at > 0 && words[at-1] == ' ' && words[at+len(term)] == ' ' {
				return t
			}
		}
	}
	return orders
}

// negativeLeadIns end a lead-in whose list is of things not to do.
var negativeLeadIns = []string{"never", "do not", "don't", "don'ts", "don’t", "avoid", "must not", "should not", "bad", "wrong", "not to"}

// topicOfLeadIn reads a sentence such as "For example:" or "Never:".
func topicOfLeadIn(leadIn string) topic {
	const mostWords = 6
	bare := strings.Trim(leadIn, ":： ❌")
	for _, ending := range negativeLeadIns {
		if bare == ending || strings.HasSuffix(bare, " "+ending) {
			return example
		}
	}
	if strings.HasSuffix(bare, "for example") || strings.HasPrefix(bare, "use this skill when") {
		return example
	}
	if strings.Count(bare, " ") < mostWords {
		return topicOf(bare)
	}
	return orders
}

func (t topic) allows(kind *model.Kind) bool {
	return t == orders || t == advice && kind.WaitsForPerson()
}
