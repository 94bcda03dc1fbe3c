package judge

import (
	"cmp"
	"maps"
	"slices"

	. "btdoc/site/diff/verdict" //lint:ignore ST1001 The parts of a statement are this package's vocabulary.
	"btdoc/site/model"
	"btdoc/site/secret"
	"btdoc/site/tools"
)

// This file compares the settings that grant nothing, as far as btdoc knows.

// compareOthers tells of the harmless settings with their values, and leaves the others unjudged.
func (c comparison) compareOthers(oldSettings, newSettings []model.Setting) {
	old, now := byKey(oldSettings), byKey(newSettings)
	either := maps.Clone(old)
	maps.Copy(either, now)
	byRank := func(a, b string) int { return cmp.Or(rankOfKey(a)-rankOfKey(b), cmp.Compare(a, b)) }
	for _, key := range slices.SortedFunc(maps.Keys(either), byRank) {
		c.compareSetting(key, old[key], now[key])
	}
}

// compareSetting takes two versions of a setting, one of which may be nil.
func (c comparison) compareSetting(key string, old, now *model.Setting) {
	if old != nil && now != nil && old.Value.Unmasked() == now.Value.Unmasked() {
		return
	}
	title, line := Say("{}", Text(cmp.Or(key, "(no key)"))), c.line
	if tools.IsTrigger(key) && !c.isConfig {
		title = Say("its trigger, {}", title)
	}
	if now != nil {
		line = cmp.Or(now.Line, line)
	}
	text := c.about(title.Then("{}", changeInWords(old, now)))
	risk := cmp.Or(now, old).Risk
	if old != nil {
		risk = min(risk, old.Risk)
	}
	stopsFetching := risk == model.Fetches && now == nil
	comesOrGoesWithOwner := risk == model.Chooses && (c.isNew || c.isGone)
	isHarmless := risk == model.Harmless || stopsFetching || comesOrGoesWithOwner
	isIntroduced := c.isNew && (c.owner != nil || !c.isConfig)
	switch {
	case isHarmless && (c.isGone || isIntroduced):
	case isHarmless:
		c.note(line, text)
	case now != nil && now.Risk == model.Fetches:
		c.leaveUnjudged(line, Say("{}. It names something from elsewhere", text))
	default:
		c.leaveUnjudged(line, text)
	}
}

// byKey joins the values of a key that is given twice.
func byKey(settings []model.Setting) map[string]*model.Setting {
	all := map[string]*model.Setting{}
	for _, s := range settings {
		if first, isRepeated := all[s.Key]; isRepeated {
			s.Value, s.Risk = secret.Join(" ", first.Value, s.Value), min(first.Risk, s.Risk)
		}
		all[s.Key] = &s
	}
	return all
}

func rankOfKey(key string) int {
	switch {
	case tools.IsTrigger(key):
		return 0
	case key == "model":
		return 1
	}
	return 2
}

// changeInWords follows a setting's key.
func changeInWords(old, now *model.Setting) Statement {
	withValue := func(words Words, s *model.Setting) Statement {
		if s.Value.String() == secret.Masked {
			return nil
		}
		return Say(words, Passage(s.Value.String()))
	}
	switch {
	case old == nil:
		return Say(" is new{}", withValue(": {}", now))
	case now == nil:
		return Say(" is gone{}", withValue(". It was {}", old))
	case old.Value.String() == now.Value.String():
		return Say(" changed in a value that is not shown")
	}
	return Say(": {}", Changed(old.Value.String(), now.Value.String()))
}
