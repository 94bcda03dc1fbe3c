package diff

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// compareAccess compares the lists of tools and the mode, by what they allow and not by how they are spelled.
func (f *File) compareAccess() {
	before, after := f.sides()
	if f.After == nil && before.Type != model.Config {
		return // its limits held only for itself
	}
	old, now := before.Settings, after.Settings
	grants := compareLists(old.Of(model.PreApproves), now.Of(model.PreApproves))
	f.reportList(grants, "Pre-approves ", "No longer pre-approves ", true)
	denials := compareLists(old.Of(model.Denies), now.Of(model.Denies))
	if limits := now.Of(model.LimitedTo); limits != nil { // what the agent does not have needs no denial
		isUnavailable := func(a model.Access) bool {
			return !coverage(limits)(a.Value) && len(uncovered(limits, []model.Access{a})) == len(limits)
		}
		if !slices.ContainsFunc(denials.lost, func(a model.Access) bool { return a.Key == "readonly" || !isUnavailable(a) }) {
			denials.redundant, denials.lost = valuesOf(denials.lost), nil
		}
	}
	f.reportList(denials, "Denies ", "No longer denies ", false)
	asks := compareLists(old.Of(model.Asks), now.Of(model.Asks))
	asks.lost = uncovered(asks.lost, now.Of(model.Denies))
	f.reportList(asks, "Asks before ", "No longer asks before ", false)
	if f.Before != nil && f.After != nil {
		f.compareToolLimits(old.Of(model.LimitedTo), now.Of(model.LimitedTo))
	}
	f.compareModes(old.Of(model.Mode), now.Of(model.Mode))
	_, relaxed := unmatched(old.Relaxed, now.Relaxed, func(a model.Access) string { return a.Value })
	for _, a := range relaxed {
		f.loosen(a.Line, "Sets "+code(a.Value))
	}
}

// A listChange has the entries that the other version did not cover, and those that only came or went.
type listChange struct {
	gained, lost []model.Access
	redundant    []string
	line         int // of the list, as it is now
}

func compareLists(old, now []model.Access) listChange {
	c := listChange{gained: uncovered(now, old), lost: uncovered(old, now), line: 1}
	if len(now) > 0 {
		c.line = now[0].Line
	}
	if len(c.gained)+len(c.lost) == 0 {
		oldRules, newRules := rulesOf(old), rulesOf(now)
		for _, a := range slices.Concat(old, now) {
			if rule := normalRule(a.Value); oldRules[rule] != newRules[rule] {
				c.redundant = append(c.redundant, a.Value)
			}
		}
	}
	return c
}

func (f *File) reportList(c listChange, gains, loses string, gainLoosens bool) {
	reportGain, reportLoss := f.tighten, f.loosen
	if gainLoosens {
		reportGain, reportLoss = f.loosen, f.tighten
	}
	if len(c.gained) > 0 && (gainLoosens || f.Before != nil) {
		text := gains + codeList(valuesOf(c.gained))
		// A grant that has grown covers the old one, which then is not lost.
		if narrower := f.replacedBy(c.gained); gainLoosens && narrower != nil {
			text += ", in place of " + codeList(narrower)
		}
		reportGain(c.gained[0].Line, text)
	}
	if len(c.lost) > 0 {
		text := loses + codeList(valuesOf(c.lost))
		if narrower := f.leftOf(c.lost); narrower != nil {
			text += ", but only " + codeList(narrower)
		}
		reportLoss(c.line, text)
	}
	if c.redundant != nil {
		f.note(c.line, "A list of tools changed in entries that others cover: "+codeList(c.redundant))
	}
}

// replacedBy returns the earlier entries that wider ones of the same kind have replaced.
func (f *File) replacedBy(wider []model.Access) []string {
	before, after := f.sides()
	return coveredBy(wider, before.Settings.Of(wider[0].Kind), after.Settings.Of(wider[0].Kind))
}

// leftOf returns the new entries that keep a part of those which are lost.
func (f *File) leftOf(lost []model.Access) []string {
	before, after := f.sides()
	return coveredBy(lost, after.Settings.Of(lost[0].Kind), before.Settings.Of(lost[0].Kind))
}

// coveredBy returns the values of own that the wide entries cover, and that are not among others.
func coveredBy(wide, own, others []model.Access) (values []string) {
	isOthers, covers := rulesOf(others), coverage(wide)
	for _, a := range own {
		if !isOthers[normalRule(a.Value)] && covers(a.Value) {
			values = append(values, a.Value)
		}
	}
	return values
}

// compareToolLimits knows that an agent without a list has every tool.
func (f *File) compareToolLimits(old, now []model.Access) {
	isNoTool := func(a model.Access) bool { return a.Value == model.NoTools }
	switch {
	case len(old) == 0 && len(now) == 0:
	case len(now) == 0:
		f.loosen(max(1, f.After.Front.Field("tools").Line), "May now use every tool. It was limited to "+codeList(valuesOf(old)))
	case len(old) == 0:
		f.tighten(now[0].Line, "Is now limited to "+codeList(valuesOf(now))+". It had every tool")
	default:
		line := now[0].Line
		c := compareLists(slices.DeleteFunc(old, isNoTool), slices.DeleteFunc(now, isNoTool))
		c.line = line
		f.reportList(c, "May now use ", "May no longer use ", true)
	}
}

// modes are in order from strict to lax.
var modes = []string{"plan", "dontAsk", "default", "acceptEdits", "auto", "bypassPermissions"}

func (f *File) compareModes(oldEntries, newEntries []model.Access) {
	standard := model.Access{Value: "default", Line: 1}
	old, now := cmp.Or(append(oldEntries, standard)...), cmp.Or(append(newEntries, standard)...)
	oldRank, newRank := slices.Index(modes, old.Value), slices.Index(modes, now.Value)
	text := "The permission mode is " + code(now.Value) + ", and was " + code(old.Value)
	if f.Before == nil {
		text = "The permission mode is " + code(now.Value)
	}
	switch {
	case old.Value == now.Value:
	case oldRank < 0 && newRank <= slices.Index(modes, standard.Value) || newRank < 0:
		f.note(now.Line, text)
	case newRank > oldRank:
		f.loosen(now.Line, text)
	default:
		f.tighten(now.Line, text)
	}
}

func valuesOf(entries []model.Access) (values []string) {
	for _, a := range entries {
		values = append(values, a.Value)
	}
	return values
}

func rulesOf(entries []model.Access) map[string]bool {
	rules := map[string]bool{}
	for _, a := range entries {
		rules[normalRule(a.Value)] = true
	}
	return rules
}

// uncovered returns the entries that none of the others covers.
func uncovered(entries, others []model.Access) []model.Access {
	covers := coverage(others)
	return slices.DeleteFunc(slices.Clone(entries), func(a model.Access) bool { return covers(a.Value) })
}

// coverage returns a test for whether some entries allow all that a rule does.
func coverage(entries []model.Access) func(rule string) bool {
	const mostPatterns = 2000 // keeps a huge list linear; past it a rule may be reported though it is covered
	rules := rulesOf(entries)
	var patterns []string
	for _, a := range entries {
		if rule := normalRule(a.Value); strings.Contains(rule, "*") && len(patterns) < mostPatterns {
			patterns = append(patterns, rule)
		}
	}
	return func(rule string) bool {
		rule = normalRule(rule)
		tool, _, _ := strings.Cut(rule, "(")
		server := tool[:max(0, strings.LastIndex(tool, "__"))]
		// "Bash(git *)" also allows a bare "git".
		matches := func(pattern string) bool {
			if pathTools[tool] && strings.HasPrefix(pattern, tool+"(") {
				// In a path, one star stays within a folder.
				isMatch, _ := doublestar.Match(innerOf(pattern), strings.ReplaceAll(innerOf(rule), "**", "*/*"))
				return isMatch
			}
			return matchesWildcards(pattern, rule) || strings.Replace(pattern, " *)", ")", 1) == rule
		}
		return rules[rule] || rules[tool] || rules[server] || slices.ContainsFunc(patterns, matches)
	}
}

var pathTools = phrase.Set("Read Edit Write Glob Grep")

func innerOf(rule string) string {
	_, inner, _ := strings.Cut(strings.TrimSuffix(rule, ")"), "(")
	return cmp.Or(inner, "/**")
}

// normalRule gives one spelling to Bash and Bash(*), to git:* and git *, and to Task and its later name.
func normalRule(rule string) string {
	rule = strings.TrimSuffix(strings.Replace(rule, ":*)", " *)", 1), "(*)")
	if rule == "Task" || strings.HasPrefix(rule, "Task(") {
		return "Agent" + rule[len("Task"):]
	}
	return rule
}

// matchesWildcards reports whether text matches a pattern in which each star stands for anything.
func matchesWildcards(pattern, text string) bool {
	parts := strings.Split(pattern, "*")
	text, ok := strings.CutPrefix(text, parts[0])
	for _, part := range parts[1 : len(parts)-1] {
		if ok {
			_, text, ok = strings.Cut(text, part)
		}
	}
	return ok && strings.HasSuffix(text, parts[len(parts)-1])
}
