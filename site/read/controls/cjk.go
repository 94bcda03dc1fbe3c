package controls

import "btdoc/site/model"

// Chinese and Japanese mark no order by its place in the sentence, so these cues may stand anywhere.

const chineseNegation = `(?:不要|不必|不用|无需|無需|无须|不需要|禁止|切勿|不再|避免)[^，。；,;]{0,8}`

var chinese = []cue{
	{
		name: "等待确认", kind: model.Approval, needs: "确认 確認 批准 同意 授权 授權 许可",
		pattern: `(?:等待?|获得|取得|得到|征得|征求|請求|请求|请|請|让|讓|需要|必须经过?|经|經|要求)(?:用户|用戶|使用者|人工)[^，。；]{0,6}(?:确认|確認|批准|同意|授权|授權|许可)|` +
			`(?:与|與|向|和|跟)(?:用户|用戶|使用者)(?:确认|確認)|(?:用户|用戶)[^，。；]{0,4}(?:确认|確認|批准|同意)[后後][，,]?(?:才|再|方)`,
		unless: chineseNegation + `(?:确认|確認|批准|同意)`,
		yes:    []string{"等待用户确认后再继续。", "未经用户同意，不得推送。", "删除前必须与用户确认。"},
		no:     []string{"无需等待用户确认。", "确认测试通过。"},
	},
	{
		name: "询问", kind: model.Ask, needs: "问 問 用户 用戶 使用者",
		pattern: `(?:询问|詢問|追问|问|問)(?:一下)?(?:用户|用戶|使用者)|向(?:用户|用戶|使用者)(?:提问|提問|询问|詢問)|` +
			`(?:让|讓|请|請|等待|提示|要求)(?:用户|用戶|使用者)(?:选择|選擇|提供|回答|回复|输入|补充|澄清)|^(?:询问|詢問)|[，：](?:先|则|主动)?(?:询问|詢問)`,
		unless: chineseNegation + `(?:问|問)|访问用户`,
		yes:    []string{"如果不清楚，询问用户。", "让用户选择一个方案。"}, no: []string{"不要询问用户。", "当用户询问价格时使用。"},
	},
	{
		name: "调用", kind: model.Delegate, needs: "代理 智能体 agent 技能 skill task",
		pattern: `(?:启动|啟動|调用|調用|呼叫|派发|委托给?|委派给?|交给|交給|使用)[^，。；]{0,40}?(?:子代理|子智能体|(?:sub-?)?agent\b|[a-z] ?(?:代理|技能| skill\b)|task ?工具)`,
		unless:  chineseNegation + `(?:启动|啟動|调用|調用|使用)|(?:此|本|该|这个) ?(?:技能|代理|skill|agent)`,
		yes:     []string{"调用 code-reviewer 代理审查代码。", "启动子代理处理每个任务。"}, no: []string{"不要调用子代理。", "部署时使用此技能。"},
	},
}

const japaneseNegation = `(?:しない|せず|不要|禁止|ないで|しません|してはいけ|使わない|ずに)`

var japanese = []cue{
	{
		name: "承認を得る", kind: model.Approval, needs: "承認 許可 確認 同意 了承",
		pattern: `(?:承認|許可|同意|了承)を(?:得|待|求め|取|もら)|ユーザー?の(?:確認|承認|許可)(?:を|なし|が必要|後)|ユーザー?に確認を(?:求め|取)`,
		unless:  `(?:得|待た|求め|取ら)(?:ず|ない)|不要`,
		yes:     []string{"ユーザーの承認を得てから実行する。"}, no: []string{"承認を待たずに進める。", "テストが通ることを確認する。"},
	},
	{
		name: "質問する", kind: model.Ask, needs: "ユーザ askuserquestion",
		pattern: `ユーザー?に[^。、]{0,20}?(?:確認|質問|尋ね|聞く|聞い|ヒアリング|問い合わせ|選択させ|選んでもら)|` +
			`askuserquestion ?(?:ツール)? ?(?:を使|で)`,
		unless: `(?:確認|質問|使用)は?` + japaneseNegation,
		yes:    []string{"不明な場合はユーザーに確認する。", "AskUserQuestion ツールで優先順位を質問する。"}, no: []string{"ユーザーに確認しない。"},
	},
	{
		name: "委譲する", kind: model.Delegate, needs: "エージェント スキル task",
		pattern: `(?:サブエージェント|[a-z] ?(?:エージェント|スキル))[^。、]{0,12}?(?:を(?:起動|呼び出|実行|使)|に(?:委譲|依頼|委任|任せ)|で実行)|` +
			`\btask ?(?:tool|ツール) ?(?:[(（][^)）]*[)）] ?)?(?:を使|で)`,
		unless: `(?:起動|呼び出|使用|実行)は?` + japaneseNegation,
		yes:    []string{"code-reviewer エージェントを起動する。", "Task tool (subagent_type: Explore) を使用して探索する。"},
		no:     []string{"サブエージェントを起動しない。", "このスキルを使用する場面。"},
	},
}
