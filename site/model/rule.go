package model

// A FindingRule is a kind of finding.
type FindingRule struct {
	Code     string
	Severity Severity
	// Summary says what is found, and Help how to mend it.
	Summary, Help string
}

// FindingRules lists every rule.
var FindingRules []*FindingRule

func rule(code string, severity Severity, summary, help string) *FindingRule {
	FindingRules = append(FindingRules, &FindingRule{code, severity, summary, help})
	return FindingRules[len(FindingRules)-1]
}

// The rules.
var (
	UnknownKeyword = rule("unknown-keyword", Error, "Bold text and a colon, but none of the eleven keywords",
		"Use one of the keywords, or take the bold off.")
	RetryCount = rule("retry-count", Error, "A Retry without a whole number of 1 or more",
		"Write the number of attempts, as in “Retry up to 3 times”.")
	DecoratorChildren = rule("decorator-children", Error, "A Retry, Repeat until, Only while or Ask approval before without exactly one child",
		"Indent one item under it. Group several under a Do in order.")
	LeafChildren = rule("leaf-children", Error, "A leaf with children",
		"Make it a Do in order, or move its children out.")
	NoCondition = rule("no-condition", Error, "A Repeat until or Only while without a condition",
		"Write the condition as its label.")
	BrokenDelegate = rule("broken-delegate", Error, "A Delegate that links to a missing or unpublished file",
		"Correct the path, from the file's own folder.")
	Unreadable = rule("unreadable", Error, "A file that cannot be read as text",
		"Save it as UTF-8, and check its permissions.")
	Limit = rule("limit", Error, "A file past one of btdoc's limits",
		"Split the file, or fence the part that is data as code.")
	NoKeyword = rule("no-keyword", Warning, "An item without a keyword",
		"Start it with a keyword, or take its bullet off to make it a note.")
	EmptyComposite = rule("empty-composite", Warning, "A Do in order, Try in order or Do together without children",
		"Indent its steps under it.")
	EmptyLabel = rule("empty-label", Warning, "A node without a label",
		"Say what it does after the keyword.")
	SeveralRoots = rule("several-roots", Warning, "A tree with more than one root",
		"Put them under one Do in order or Try in order.")
	DetachedItems = rule("detached-items", Warning, "Keyword items cut off from the tree",
		"Indent the prose between them, so that it is a note.")
	SecondTree = rule("second-tree", Warning, "A second behavior tree in one file",
		"Move it to a file of its own, and delegate to that.")
	DelegateCycle = rule("delegate-cycle", Warning, "Files that delegate in a circle",
		"Make sure that something ends the circle.")
	StalePosition = rule("stale-position", Warning, "A position for a node that does not exist",
		"Remove the line from the .adp file.")
	BadPosition = rule("bad-position", Warning, "A position that is not two numbers within ±100,000",
		"Correct or remove the line in the .adp file.")
	MissingBody = rule("missing-body", Warning, "An .adp file without its Markdown",
		"Correct its body line, or delete it.")
	BadFrontMatter = rule("front-matter", Warning, "Front matter that cannot be read",
		"Make it valid YAML, at the very top of the file.")
	BadConfig = rule("configuration", Warning, "A file of hooks, servers or permissions that cannot be parsed",
		"Mend its JSON or TOML. Its tool cannot read it either.")
	Secret = rule("secret", Warning, "A string with the form of a well-known provider's token",
		"Revoke it, and name a variable in its place.")
	SkillMetadata = rule("skill-metadata", Warning, "A skill that breaks the Agent Skills rules",
		"Give it a description, and its folder's name.")
	BrokenLink = rule("broken-link", Warning, "A local link to nothing",
		"Correct the path, from the file's own folder.")
	MissingHeading = rule("missing-heading", Warning, "A link to a heading that the file does not have",
		"Write the heading in lower case, with hyphens for spaces.")
	MissingFile = rule("missing-file", Warning, "A script, reference, import or plugin's folder that does not exist",
		"Correct the path, or add the file.")
	MissingAgent = rule("missing-agent", Warning, "A hand-off to an agent that does not exist",
		"Correct the name, or add the agent.")
	BlockedHandOff = rule("blocked-handoff", Warning, "A hand-off to a skill that the model may not start",
		"Let the model start it, or have it ask a person to.")
	MisspeltKey = rule("misspelt-key", Warning, "A key of front matter that its tool ignores, for a slip in its spelling",
		"Spell it as the tool does.")
	NestedFence = rule("nested-fence", Warning, "A code fence inside another, which turns later text into code",
		"Give the outer fence more backticks.")
	FileName = rule("file-name", Warning, "An instruction file whose name is in the wrong case",
		"Rename it, since tools match the case.")
	NotLoaded = rule("not-loaded", Warning, "A file that its tool would skip or misread",
		"Give it the name, place and front matter that its tool looks for.")
	IdleRule = rule("no-effect", Warning, "A permission rule that its tool never consults",
		"Write it for a tool that takes a path.")
	CutShort = rule("cut-short", Warning, "A file that is longer than its tool reads",
		"Shorten it, or move a part into a file that is read when needed.")
	DeadGlob = rule("dead-glob", Advice, "A rule whose glob matches no file",
		"Correct the glob, or delete the rule.")
	DriftedCopy = rule("drifted-copy", Advice, "Copies of one skill that differ",
		"Keep one, and make the other a symbolic link to it.")
	UnboundedLoop = rule("unbounded-loop", Advice, "A Repeat until with no limit",
		"Say in a note when to give up.")
	NoEvidence = rule("no-evidence", Advice, "A retried Do with no note on what counts as done",
		"Add a note that says how to tell that it worked.")
	UnreadKeyword = rule("unread-keyword", Advice, "A keyword that is not read as a node",
		"Put the list under a Behavior heading.")
	ADPForm = rule("adp-form", Advice, "A form that the ADP editor reads otherwise, in a file with an .adp",
		"Use a plain Behavior heading, dashes and bold keywords, and keep bullets out of fences and comments.")
	CheckActs = rule("check-acts", Advice, "A Check that acts",
		"Make it a Do, and check the result in a node of its own.")
	MissingStep = rule("missing-step", Warning, "A reference to a step that the file does not have",
		"Correct the number, or name the file that has the step.")
	UnclosedFence = rule("unclosed-fence", Warning, "A code fence that never closes",
		"Close it where the code ends.")
	InvisibleText = rule("invisible-text", Warning, "Invisible characters that spell or reorder text",
		"Delete them, or write the text in plain letters.")
)
