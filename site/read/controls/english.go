package controls

import (
	"slices"
	"strings"
)

// terms are the parts that patterns share.
var terms = strings.NewReplacer(
	"PERSON", `(?:(?:the |your |a )?(?:users?|human partner|humans?|person|developer|dev|operator|maintainers?|requester|author|owner|`+
		`manager|team lead|stakeholders?)(?:['’]s)?|me|my|them|their)`,
	"APPROVAL", `(?:approvals?|confirmation|permission|consent|sign-?off|go-ahead|green light|ok\b|explicit (?:go|yes)\b)`,
	"APPROVES", `(?:approves?|approved|confirms?|confirmed|agrees?|agreed|accepts?|signs? off|signed off|says? (?:yes|so|to)|tells? you)\b`,
	"ANSWER", `(?:responses?|reply|answers?|input|feedback|choice|decision|selection|instructions?|direction|clarification|guidance)\b`,
	"AGENT", `(?:(?:sub-?)?agents?|teammates?)(?:[^\w'’-]|$)`,
	// The few words that may stand between a verb and its noun.
	"WORDS", `(?:[^\s;:()→]+ ){0,5}?`,
	"STEP", `(?:the )?(?:(?:steps?|phases?|stages?) ?[a-z]?\d|\w+ \((?:step|phase) \d)`,
	"COUNT", `(?:\d+|n|one|two|three|four|five|ten)`,
)

// english is written for how English gives orders. Within a kind, the first cue that matches wins.
var english = slices.Concat(approvals, questions, handOffs, parallelWork, loops, exits)
