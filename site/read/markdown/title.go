package markdown

import (
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

var (
	// sectionNames say what part of a file follows, and nothing of the file.
	sectionNames = phrase.Set("context instruction instructions overview introduction background purpose goal goals objective role " +
		"persona task tasks step steps workflow process usage input inputs arguments variables description summary info behavior behaviour " +
		"目的 概要 背景 前提 手順 概述 步骤")
	firstStep = phrase.Pattern(`^(?i)(step|phase) ?[01]\b`)
)

// Title returns the heading that names the whole file, or the zero Heading.
// That is its first, if it is of level one and is more than the name of a section.
func Title(headings []model.Heading, examples model.Examples) model.Heading {
	for _, h := range headings {
		if h.Nested || examples.Hold(h.Line) {
			continue
		}
		name := strings.TrimPrefix(strings.Join(phrase.Words(h.Text), " "), "your ")
		if h.Level != 1 || sectionNames[name] || firstStep().MatchString(name) {
			break
		}
		return h
	}
	return model.Heading{}
}
