package highlight

import "github.com/alecthomas/chroma/v2"

// grammars lists the languages that are coloured. Each name needs a sample in testdata/highlight.txtar.
var grammars = []grammar{
	// Languages with braces.
	javaScript,
	{
		names:    "go golang",
		patterns: []pattern{doubleQuoted, character, literal("`", "`[^`]*`"), slashComment, blockComment},
		keywords: braceKeywords + "chan defer fallthrough func go goto interface map package range select " +
			"struct type var",
	},
	{
		names: "rust rs",
		patterns: []pattern{
			literal(`#"`, `(#*)"[\s\S]*?(?:"\1|\z)`).after(`\b[bc]?r`), manyLines(`"`), character,
			slashComment, nestedBlockComment, function(`#`, `#!?\[[\w:]+\]?`),
		},
		keywords: braceKeywords + "as async await crate dyn extern fn impl in let loop match mod move mut pub " +
			"ref self Self struct super trait type unsafe use where",
	},
	{
		names: "c h cpp c++ cc hpp objc objective-c cuda glsl",
		patterns: []pattern{
			literal(`"`, `"(\w{0,16})\([\s\S]*?(?:\)\1"|\z)`).after(`\b(?:u8|[uUL])?R`), doubleQuoted,
			// An apostrophe can also group digits, as in 1'000'000.
			character.notAfter(`\d`),
			slashComment, blockComment, directive, annotation,
		},
		keywords: braceKeywords + "auto bool char constexpr delete double extern float goto inline int long " +
			"namespace operator override private protected public short signed sizeof struct template typedef " +
			"typename union unsigned using virtual volatile",
	},
	{
		names:    "java",
		patterns: []pattern{tripled(`"`), doubleQuoted, character, slashComment, blockComment, annotation},
		keywords: braceKeywords + javaKeywords,
	},
	{
		names: "groovy gradle",
		patterns: []pattern{
			tripled(`"`), tripled(`'`), oneLineWith(`"`, dollarBraces), singleQuoted,
			slashComment, blockComment, regexpLiteral, annotation,
		},
		keywords: braceKeywords + javaKeywords,
	},
	{
		names: "csharp cs c#",
		patterns: []pattern{
			literal(`"`, `"(?>[^"]+|"")*"?`).after(`@\$?`), rawTripleQuoted, doubleQuoted, character,
			slashComment, blockComment,
		},
		keywords: braceKeywords + javaKeywords,
	},
	{
		names: "dart",
		patterns: []pattern{
			tripled(`"`), tripled(`'`), literal(`"'`, `(["']).*?(?:\1|$)`).after(`\br`),
			oneLineWith(`'`, dollarBraces), oneLineWith(`"`, dollarBraces),
			slashComment, nestedBlockComment, annotation,
		},
		keywords: braceKeywords + javaKeywords,
	},
	{
		names: "kotlin kt kts scala",
		patterns: []pattern{
			rawTripleQuoted, oneLineWith(`"`, dollarBraces), character,
			slashComment, nestedBlockComment, annotation,
		},
		keywords: braceKeywords + kotlinKeywords,
	},
	{
		names: "swift",
		patterns: []pattern{
			tripled(`"`), oneLineWith(`"`, backslashParentheses), literal(`#`, `(?<!#)(#+)"[\s\S]*?(?:"\1|\z)`),
			slashComment, nestedBlockComment, annotation,
		},
		keywords: braceKeywords + kotlinKeywords,
	},
	{
		names: "php",
		patterns: []pattern{
			manyLines(`"`), manyLines(`'`).notAfter(`\w`), heredoc(`<<<`, `\w+`),
			slashCommentNotURL, blockComment, comment(`#`, `#(?!\[).*`), variable,
		},
		keywords: braceKeywords + "abstract as echo elseif extends final fn foreach function implements " +
			"interface match namespace private protected public readonly trait use",
	},
	{
		names:    "solidity sol",
		patterns: []pattern{doubleQuoted, singleQuoted, slashComment, blockComment},
		keywords: braceKeywords + "address bool constructor contract emit event external function interface " +
			"internal is mapping memory modifier payable pragma private public pure require returns storage " +
			"struct uint256 view",
	},
	{
		names:    "proto protobuf prisma",
		patterns: []pattern{doubleQuoted, singleQuoted, slashComment, blockComment, annotation},
		keywords: braceKeywords + "datasource generator message model oneof option optional package repeated " +
			"returns rpc service stream syntax",
	},

	// Shells.
	{
		names: "bash sh shell zsh bats",
		patterns: []pattern{
			spacedHashComment, manyLinesWith(`"`, dollarParentheses+`|`+dollarBraces), variable,
			manyLines(`'`).after(`\$`), rawSingleQuoted,
			// Within a word, as in -d' ', a quote must close on its line. Otherwise it is likely an apostrophe.
			literal(`'`, `'[^'\n]*'`).after(`\w`),
			heredoc(`<<-? ?`, `[A-Za-z_]\w*`),
		},
		keywords: shellKeywords,
	},
	{
		names: "console shell-session",
		patterns: []pattern{
			// A line is output unless it has a prompt or continues a command.
			plain("\n", `(?<!\\)\n(?!\$ ).*`),
			spacedHashComment, doubleQuoted, rawSingleQuotedLine, variable,
		},
		keywords: shellKeywords,
	},
	{
		names:    "fish",
		patterns: []pattern{spacedHashComment, manyLines(`"`), singleQuotedWord, variable},
		keywords: shellKeywords,
	},
	{
		names:    "make makefile",
		patterns: []pattern{spacedHashComment, doubleQuoted, rawSingleQuotedLine, variable},
		keywords: shellKeywords,
	},
	{
		names:    "dockerfile docker containerfile",
		patterns: []pattern{spacedHashComment, doubleQuoted, rawSingleQuotedLine, variable},
		keywords: "ADD ARG AS CMD COPY ENTRYPOINT ENV EXPOSE FROM HEALTHCHECK LABEL RUN SHELL USER VOLUME " +
			"WORKDIR",
	},
	{
		names: "powershell ps1 pwsh",
		patterns: []pattern{
			literal(`@`, `@(["'])\r?\n[\s\S]*?(?:^\1@|\z)`),
			literal(`"`, "\"(?>[^\"`]+|`[\\s\\S])*\"?"), literal(`'`, `(?<!\w)'[^']*'`),
			spacedHashComment, comment(`<`, `<#[\s\S]*?(?:#>|\z)`), variable,
		},
		keywords: "catch else elseif finally for foreach function if in param return switch throw try while",
		anyCase:  true,
	},

	// Other programming languages.
	{
		names:    "python py python3 starlark gdscript",
		patterns: []pattern{tripled(`"`), doubleQuoted, hashComment, tripled(`'`), singleQuoted, annotation},
		keywords: "and as assert async await break class continue def del elif else except extends finally for " +
			"from func global if import in is lambda nonlocal not or pass raise return try var while with yield",
	},
	{
		names: "ruby rb",
		patterns: []pattern{
			manyLinesWith(`"`, hashBraces), singleQuotedWord, heredoc(`<<[~-]?`, `[A-Z_]+`), regexpLiteral,
			literal(`%`, `%[qQwWr](?:`+inBraces+`|`+inParentheses+`|\[[^\[\]]*\])`),
			hashComment, comment(`=`, `^=begin\b[\s\S]*?(?:^=end\b|\z)`), annotation,
		},
		keywords: rubyKeywords,
	},
	{
		names: "elixir ex exs",
		patterns: []pattern{
			tripled(`"`), manyLinesWith(`"`, hashBraces), singleQuotedWord,
			literal(`~`, `~[a-zA-Z](?:/(?>[^/\\\n]+|\\.)*/?|`+inBraces+`|`+inParentheses+`)`),
			hashComment, annotation,
		},
		keywords: rubyKeywords,
	},
	{
		names: "julia",
		patterns: []pattern{
			tripled(`"`), manyLinesWith(`"`, dollarParentheses), character.notAfter(`[\w)\]]`),
			nestedComment(`#`, `#=`, `=#`), hashComment, annotation,
		},
		keywords: rubyKeywords,
	},
	{
		names:    "r",
		patterns: []pattern{manyLines(`"`), manyLines(`'`), hashComment},
		keywords: "break else for function if in next repeat return while",
	},
	{
		names: "lua",
		patterns: []pattern{
			comment(`-`, `--\[(=*)\[[\s\S]*?(?:\]\1\]|\z)`), dashComment,
			doubleQuoted, singleQuoted, literal(`[`, `\[(=*)\[[\s\S]*?(?:\]\1\]|\z)`),
		},
		keywords: "and do else elseif end for function if in local not or return then while",
	},
	{
		names: "haskell hs",
		patterns: []pattern{
			// Dashes can also be part of an operator, such as -->.
			comment(`-`, `(?<![-<|])-{2,}(?![-<>|]).*`), nestedComment(`{`, `\{-`, `-\}`),
			doubleQuoted, character.notAfter(`\w`),
		},
		keywords: "case class data deriving do else if import in instance let module of then type where",
	},

	// Queries.
	{
		names:    "sql sqlite",
		patterns: []pattern{sqlString, dashComment, blockComment, quotedName},
		keywords: sqlKeywords,
		anyCase:  true,
	},
	{
		names: "postgresql postgres psql plpgsql",
		patterns: []pattern{
			manyLines(`'`).after(`\b[eE]`), sqlString, dashComment, nestedBlockComment, quotedName,
		},
		keywords: sqlKeywords,
		anyCase:  true,
	},
	{
		names: "mysql",
		patterns: []pattern{
			manyLines(`'`), manyLines(`"`), plain("`", "`[^`\\n]*`"),
			comment(`-`, `--(?!\S).*`), hashComment, blockComment,
		},
		keywords: sqlKeywords,
		anyCase:  true,
	},
	{
		names:    "graphql gql",
		patterns: []pattern{tripled(`"`), doubleQuoted, hashComment, annotation, variable},
		keywords: "directive enum extend fragment implements input interface mutation on query scalar schema " +
			"subscription type union",
	},

	// Data and configuration.
	{
		names:    "json jsonc jsonl",
		patterns: []pattern{tag(`"`, doubleQuoted.regexp+`(?=\s*:)`), doubleQuoted, slashComment, blockComment},
	},
	{
		names: "json5",
		patterns: []pattern{
			tag(`"`, doubleQuoted.regexp+`(?=\s*:)`), doubleQuoted, singleQuoted, slashComment, blockComment,
		},
	},
	{
		names: "yaml yml",
		patterns: []pattern{
			key(`[\w./$-]+|"[^"\n]*"`, `:(?:\s|\z)`), spacedHashComment,
			manyLines(`"`).after(yamlValueStart), literal(`'`, `'(?>[^']+|'')*'?`).after(yamlValueStart),
			yamlBlock,
		},
		prose: true,
	},
	{
		names: "toml",
		patterns: []pattern{
			key(`[\w.-]+`, ` *=`), section, hashComment,
			tripled(`"`), doubleQuoted, literal(`'`, `'''[\s\S]*?(?:'{3,5}|\z)`), rawSingleQuotedLine,
		},
	},
	{
		names:    "ini cfg",
		patterns: []pattern{key(`[\w.-]+`, ` *=`), section, comment(`#;`, `[#;].*`).after(lineStart), unquotedValue},
		prose:    true,
	},
	{
		names:    "properties",
		patterns: []pattern{key(`[\w.-]+`, ` *=`), comment(`#!`, `[#!].*`).after(lineStart), unquotedValue},
		prose:    true,
	},
	{
		names: "env dotenv",
		patterns: []pattern{
			key(`[\w.-]+`, ` *=`), spacedHashComment, manyLines(`"`).after(`=`), rawSingleQuoted.after(`=`),
		},
	},
	{
		names: "hcl terraform tf",
		patterns: []pattern{
			oneLineWith(`"`, dollarBraces), heredoc(`<<-?`, `\w+`),
			hashComment, slashComment, blockComment,
		},
		keywords: "data dynamic for if in locals module output provider resource terraform variable",
	},
	{
		names:    "nginx",
		patterns: []pattern{spacedHashComment, doubleQuoted, singleQuotedWord, variable},
		keywords: "if location server upstream",
	},

	// Styles and markup.
	css,
	{
		names:    "scss less",
		patterns: []pattern{cssProperty, blockComment, slashComment, doubleQuoted, singleQuoted, cssURL, annotation},
	},
	{
		names: "html vue svelte astro",
		patterns: []pattern{
			attributeValue, element("script", javaScript), element("style", css), markupTag, markupComment,
		},
		prose: true,
	},
	{
		names:    "xml svg",
		patterns: []pattern{markupTag, attributeValue, markupComment, plain(`<`, `<!\[CDATA\[[\s\S]*?(?:\]\]>|\z)`)},
		prose:    true,
	},
	{
		names: "markdown md mdx mdc",
		patterns: []pattern{
			function("\n", `\n#{1,6} .*`), literal("`", "(?<![`\\\\])`[^`\\n]+`"), tag(`*`, `\*\*[^*\n]+\*\*`),
		},
		prose: true,
	},
	{
		names:    "diff patch",
		patterns: []pattern{literal("\n", `\n\+.*`), {"\n", `\n-.*`, chroma.Keyword}, function("\n", `\n@@.*`)},
		prose:    true,
	},
}

// JavaScript and CSS have names because HTML holds them.
var javaScript = grammar{
	names: "javascript js mjs cjs jsx typescript ts mts tsx node",
	patterns: []pattern{
		doubleQuoted, singleQuotedWord, manyLinesWith("`", dollarBraces),
		slashCommentNotURL, blockComment, comment(`#`, `^#!.*`), regexpLiteral, annotation,
	},
	keywords: braceKeywords + "abstract as async await declare delete export extends from function " +
		"implements in instanceof interface keyof let namespace of private protected public readonly " +
		"satisfies super type typeof var yield",
}

var css = grammar{
	names:    "css",
	patterns: []pattern{cssProperty, blockComment, doubleQuoted, singleQuoted, cssURL, annotation},
}

// braceKeywords are those that the languages with braces share.
const braceKeywords = "if else for while do switch case default break continue return try catch finally throw " +
	"new this class enum const static void import "

const javaKeywords = "abstract as async await base bool boolean def double extends final float get implements " +
	"in instanceof int interface internal is late long namespace out override package private protected public " +
	"readonly record required sealed set string super throws using var "

const kotlinKeywords = "as async await companion data def extends extension fun func guard in init interface " +
	"is let match object override package private protocol public sealed self some struct suspend throws trait " +
	"val var when with "

const shellKeywords = "if then elif else fi for in while until do done case esac end function return export " +
	"local readonly set unset source exit cd echo trap sudo "

const rubyKeywords = "begin case class def defmodule defp do else elseif elsif end ensure fn for function if " +
	"import in module require rescue return struct then unless use using when while yield "

const sqlKeywords = "add all alter and as asc begin between by case column commit constraint create default " +
	"delete desc distinct drop else end exists foreign from group having if in index inner insert into is join " +
	"key left like limit not on or order outer over partition primary references select set table then union " +
	"unique update values view when where with "
