package tools

import (
	"slices"
	"strings"
)

// promptMarks are placeholders that a tool fills in, and names that only an agent can call.
var promptMarks = []string{"$ARGUMENTS", "AskUserQuestion", "TodoWrite", "subagent_type", "ask_followup_question"}

// HasPromptMark reports whether a line has something that means nothing to a person who follows it.
func HasPromptMark(line string) bool {
	return slices.ContainsFunc(promptMarks, func(mark string) bool { return strings.Contains(line, mark) })
}
