package highlight

import "github.com/alecthomas/chroma/v2"

var (
	slashComment = pattern{`//.*|/\*[\s\S]*?(?:\*/|\z)`, chroma.Comment}
	hashComment  = pattern{`(?<!\S)#.*`, chroma.Comment}
	dashComment  = pattern{`--.*`, chroma.Comment}

	doubleQuoted = pattern{`"(?>[^"\\\n]+|\\[\s\S])*"`, chroma.String}
	singleQuoted = pattern{`'(?>[^'\\\n]+|\\.)*'`, chroma.String}
	// An apostrophe within a word opens nothing.
	quotedWord   = pattern{`(?<!\w)'[^'\n]*'`, chroma.String}
	character    = pattern{`'(?:[^'\\\n]|\\.[^'\n]{0,8})'`, chroma.String}
	tripleQuoted = pattern{`("""|''')[\s\S]*?(?:\1|\z)`, chroma.String}
	backQuoted   = pattern{"`(?>[^`\\\\]+|\\\\[\\s\\S])*(?:`|\\z)", chroma.String}

	annotation = pattern{`@[A-Za-z_][\w.-]*`, chroma.NameFunction}
	variable   = pattern{`\$(?:\w+|\{[^}\n]*\})`, chroma.NameTag}
	directive  = pattern{`#(?:[a-z]+\b|!?\[.*\])`, chroma.NameFunction}
)

// key matches the start of a line up to a separator, and colours the name in it.
func key(name, separator string) pattern {
	return pattern{`\n([ \t]*(?:- +)*)(` + name + `)(?=` + separator + `)`, chroma.EmitterFunc(func(groups []string, _ *chroma.LexerState) chroma.Iterator {
		return chroma.Literator(chroma.Token{Type: chroma.Text, Value: "\n" + groups[1]}, chroma.Token{Type: chroma.NameTag, Value: groups[2]})
	})}
}

// Keywords that the languages with braces share.
const braceKeywords = "if else for while do switch case default break continue return try catch finally throw new this class enum const static void import "

func braces(names, keywords string, more ...pattern) language {
	return language{names: names, starts: "/\"'`@#$", patterns: append(more, slashComment, tripleQuoted, doubleQuoted, annotation), keywords: braceKeywords + keywords}
}

func hashes(names, keywords string, more ...pattern) language {
	return language{names: names, starts: `#"'@$`, patterns: append(more, hashComment, doubleQuoted), keywords: keywords}
}

var languages = []language{
	braces("javascript js mjs cjs jsx typescript ts mts tsx node", "abstract as async await declare delete export extends from function implements in "+
		"instanceof interface keyof let namespace of private protected public readonly satisfies super type typeof var yield", quotedWord, backQuoted),
	braces("go golang", "chan defer fallthrough func go goto interface map package range select struct type var", character, pattern{"`[^`]*`", chroma.String}),
	braces("rust rs", "as async await crate dyn extern fn impl in let loop match mod move mut pub ref self Self struct super trait type unsafe use where", character, directive),
	braces("c h cpp c++ cc hpp objc objective-c cuda glsl", "auto bool char constexpr delete double extern float goto inline int long namespace operator override "+
		"private protected public short signed sizeof struct template typedef typename union unsigned using virtual volatile", character, directive),
	braces("java groovy gradle csharp cs c# dart", "abstract as async await base bool boolean def double extends final float get implements in instanceof int "+
		"interface internal is late long namespace out override package private protected public readonly record required sealed set string super throws using var", singleQuoted),
	braces("kotlin kt kts scala swift", "as async await companion data def extends extension fun func guard in init interface is let match object override package "+
		"private protocol public sealed self some struct suspend throws trait val var when with", character),
	braces("php", "abstract as echo elseif extends final fn foreach function implements interface match namespace private protected public readonly trait use", singleQuoted, variable),
	braces("solidity sol", "address bool constructor contract emit event external function interface internal is mapping memory modifier payable pragma private "+
		"public pure require returns storage struct uint256 view", singleQuoted),
	braces("proto protobuf prisma", "datasource generator message model oneof option optional package repeated returns rpc service stream syntax"),
	hashes("python py python3 starlark gdscript", "and as assert async await break class continue def del elif else except extends finally for from func global if "+
		"import in is lambda nonlocal not or pass raise return try var while with yield", tripleQuoted, singleQuoted, annotation),
	hashes("bash sh shell zsh fish console shell-session bats make makefile", "if then elif else fi for in while until do done case esac end function return "+
		"export local readonly set unset source exit cd echo trap sudo", quotedWord, variable),
	hashes("ruby rb elixir ex exs perl julia r", "begin case class def defmodule defp do else elseif elsif end ensure fn for function if import in module my "+
		"require rescue return struct sub then unless use using when while yield", tripleQuoted, quotedWord, annotation),
	hashes("hcl terraform tf nginx", "data dynamic for if in locals location module output provider resource server terraform upstream variable", variable),
	hashes("graphql gql", "directive enum extend fragment implements input interface mutation on query scalar schema subscription type union", tripleQuoted, annotation, variable),
	hashes("dockerfile docker containerfile", "ADD ARG AS CMD COPY ENTRYPOINT ENV EXPOSE FROM HEALTHCHECK LABEL RUN SHELL USER VOLUME WORKDIR", quotedWord, variable),
	{names: "powershell ps1 pwsh", starts: `#"'$`, patterns: []pattern{hashComment, doubleQuoted, quotedWord, variable}, anyCase: true,
		keywords: "catch else elseif finally for foreach function if in param return switch throw try while"},
	{names: "sql mysql postgresql postgres psql plpgsql sqlite", starts: `'/\-`, patterns: []pattern{dashComment, slashComment, quotedWord}, anyCase: true,
		keywords: "add all alter and as asc begin between by case column commit constraint create default delete desc distinct drop else end exists foreign from group having " +
			"if in index inner insert into is join key left like limit not on or order outer over partition primary references select set table then union unique update values view when where with"},
	{names: "lua haskell hs", starts: `"'\-`, patterns: []pattern{dashComment, doubleQuoted, quotedWord},
		keywords: "and case class data deriving do else elseif end for function if import in instance let local module not of or return then type where while"},
	{names: "json jsonc json5 jsonl", starts: `"/`, patterns: []pattern{{doubleQuoted.regexp + `(?=\s*:)`, chroma.NameTag}, doubleQuoted, slashComment}},
	{names: "yaml yml", starts: `\n#"'`, patterns: []pattern{key(`[\w./$-]+`, `:(?:\s|\z)`), hashComment, doubleQuoted, quotedWord}, prose: true},
	{names: "toml ini cfg properties env dotenv", starts: `\n#"'`, patterns: []pattern{key(`[\w.-]+`, ` *=`), {`\n\[.*\]`, chroma.NameFunction}, hashComment, tripleQuoted, doubleQuoted, quotedWord}},
	{names: "css scss less", starts: `\n/"'@`, patterns: []pattern{key(`[\w$-]+`, `: `), {`(?<!:)` + `(?:` + slashComment.regexp + `)`, chroma.Comment}, doubleQuoted, quotedWord, annotation}},
	{names: "html xml svg vue svelte astro", starts: `<="`, prose: true, patterns: []pattern{
		{`<!--[\s\S]*?(?:-->|\z)`, chroma.Comment}, {`</?[A-Za-z][\w:.-]*>?`, chroma.NameTag}, {`(?<==)"[^"\n]*"`, chroma.String}}},
	{names: "markdown md mdx mdc", starts: "\\n`*", prose: true, patterns: []pattern{
		{`\n#{1,6} .*`, chroma.NameFunction}, {"`[^`\\n]+`", chroma.String}, {`\*\*[^*\n]+\*\*`, chroma.NameTag}}},
	{names: "diff patch", starts: `\n`, prose: true, patterns: []pattern{{`\n\+.*`, chroma.String}, {`\n-.*`, chroma.Keyword}, {`\n@@.*`, chroma.NameFunction}}},
}
