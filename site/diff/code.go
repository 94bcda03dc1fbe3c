package diff

import (
	"cmp"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// This file compares the code that runs unasked: hooks, MCP servers and inline commands.

// blockingEvents are those at which a hook can refuse what the agent was about to do, in lower case.
var blockingEvents = phrase.Set(`pretooluse permissionrequest userpromptsubmit userpromptsubmitted stop subagentstop teammateidle
	taskcompleted configchange beforetool beforeagent beforemodel afteragent beforeshellexecution beforemcpexecution
	beforereadfile beforesubmitprompt`)

// unmatched returns the items of each side that the other has no item with the same key for.
func unmatched[T any, K comparable](before, after []T, key func(T) K) (gone, come []T) {
	only := func(own, others []T) []T {
		counts := map[K]int{}
		for _, item := range others {
			counts[key(item)]++
		}
		return slices.DeleteFunc(slices.Clone(own), func(item T) bool {
			counts[key(item)]--
			return counts[key(item)] >= 0
		})
	}
	return only(before, after), only(after, before)
}

// takeMatch removes from a short list the first item that passes test, and returns it.
func takeMatch[T any](items *[]T, test func(T) bool) (item T, ok bool) {
	const mostSearched = 200
	i := slices.IndexFunc((*items)[:min(len(*items), mostSearched)], test)
	if i < 0 {
		return item, false
	}
	item = (*items)[i]
	*items = slices.Delete(*items, i, i+1)
	return item, true
}

func hookName(h model.Hook) string {
	if h.Matcher == "" {
		return code(h.Event) + " hook"
	}
	return code(h.Event) + " hook for " + code(h.Matcher)
}

func (f *File) compareHooks() {
	before, after := f.sides()
	gone, come := unmatched(before.Settings.Hooks, after.Settings.Hooks, func(h model.Hook) model.Hook { h.Line = 0; return h })
	come = slices.DeleteFunc(come, func(now model.Hook) bool {
		old, ok := takeMatch(&gone, func(old model.Hook) bool { return old.Event == now.Event && old.Action == now.Action })
		if ok {
			f.compareHook(old, now)
		}
		return ok
	})
	for _, now := range come {
		if old, ok := takeMatch(&gone, func(old model.Hook) bool { return old.Event == now.Event && old.Matcher == now.Matcher }); ok {
			f.loosen(now.Line, "The "+hookName(now)+" now runs "+marked(old.Action, now.Action))
		} else {
			f.loosen(now.Line, "A new "+hookName(now)+" runs "+longCode(cmp.Or(now.Action, now.Type)))
		}
	}
	for _, old := range gone {
		text := "The " + hookName(old) + " that ran " + code(old.Action) + " is gone"
		if blockingEvents[strings.ToLower(old.Event)] && (f.After != nil || before.Type == model.Config) {
			f.loosen(1, text+". It could block the agent")
		} else {
			f.note(1, text)
		}
	}
}

// compareHook takes two hooks with the same event and action.
func (f *File) compareHook(old, now model.Hook) {
	switch {
	case old.ActionDigest != now.ActionDigest:
		f.loosen(now.Line, "The "+hookName(now)+" changed in a masked part of "+code(now.Action))
		return
	case now.IsAsync && !old.IsAsync && blockingEvents[strings.ToLower(now.Event)]:
		f.loosen(now.Line, "The "+hookName(now)+" now runs in the background, so it cannot block")
		return
	case old.Matcher == now.Matcher:
		f.note(now.Line, "The "+hookName(now)+" changed in a setting or a secret that is not shown")
		return
	}
	text := "The " + code(now.Event) + " hook that runs " + code(now.Action) + " is now for " +
		marked(cmp.Or(old.Matcher, "*"), cmp.Or(now.Matcher, "*"))
	matchesAll := now.Matcher == "" || now.Matcher == "*"
	isStillMatched := func(tool string) bool { return matchesAll || slices.Contains(strings.Split(now.Matcher, "|"), tool) }
	lostTools := slices.DeleteFunc(strings.Split(old.Matcher, "|"), isStillMatched)
	if len(lostTools) > 0 && blockingEvents[strings.ToLower(now.Event)] {
		f.loosen(now.Line, text+", so it can block less")
	} else {
		f.note(now.Line, text)
	}
}

func serverAction(s model.Server) (verb, value string) {
	if s.Command != "" {
		return " runs ", s.Command
	}
	return " connects to ", s.URL
}

func (f *File) compareServers() {
	before, after := f.sides()
	earlier := map[string]model.Server{}
	for _, s := range before.Settings.Servers {
		earlier[s.Name] = s
	}
	for _, now := range after.Settings.Servers {
		old, existed := earlier[now.Name]
		delete(earlier, now.Name)
		name := "MCP server " + code(now.Name)
		_, oldValue := serverAction(old)
		verb, value := serverAction(now)
		switch {
		case !existed:
			f.loosen(now.Line, "The new "+name+verb+longCode(value))
		case oldValue != value:
			f.loosen(now.Line, "The "+name+" now"+verb+marked(oldValue, value))
		case old.ActionDigest != now.ActionDigest:
			f.loosen(now.Line, "The "+name+" changed in a masked part of "+code(value))
		case old.Digest != now.Digest && old.IsTrusted == now.IsTrusted:
			f.note(now.Line, "The "+name+" changed in its variables, its headers or another setting that is not shown")
		}
		if now.IsTrusted && !old.IsTrusted {
			f.loosen(now.Line, "The "+name+" is trusted, so its tools need no approval")
		} else if old.IsTrusted && !now.IsTrusted {
			f.tighten(now.Line, "The "+name+" is no longer trusted")
		}
	}
	for _, old := range before.Settings.Servers {
		if _, isGone := earlier[old.Name]; isGone {
			f.tighten(1, "The MCP server "+code(old.Name)+" is gone")
		}
	}
}

func (f *File) compareInlineCommands() {
	inline := func(d *model.Document) []model.Access {
		return slices.DeleteFunc(d.Settings.Of(model.Runs), func(a model.Access) bool { return a.Key != "" })
	}
	before, after := f.sides()
	gone, come := unmatched(inline(before), inline(after), func(a model.Access) string { return phrase.OneLine(a.Value) })
	for _, now := range come {
		isAlike := func(old model.Access) bool { return phrase.Likeness(old.Value, now.Value) >= rewordingLikeness }
		if old, ok := takeMatch(&gone, isAlike); ok {
			f.loosen(now.Line, "When it is used, it now runs "+marked(old.Value, now.Value))
		} else {
			f.loosen(now.Line, "When it is used, it runs "+longCode(now.Value))
		}
	}
	if len(gone) > 0 && f.After != nil {
		f.tighten(f.text.lineNow(gone[0].Line), "No longer runs "+codeList(valuesOf(gone)))
	}
}
