package lexicon

import "unicode"

func init() {
	languages = append(languages, &Language{
		writes: func(r rune) bool { return unicode.In(r, unicode.Hiragana, unicode.Katakana) }, rank: 1, Order: VerbLast,
		words: map[Tag]string{
			Ending: `する, し, して, します, すること, させ, る, て, り, く, い, ます, す, む, め, う,
				得る, 得て, 待つ, 待って, 取る, もらう, 使う, 聞く, 戻る`,

			This:  "この, 本",
			With:  "に, と, で",
			Modal: "できます, できる",

			Not: `しない, せず, 不要, 禁止, ないで, しません, してはいけ, してはなら, 使わない, ずに, たずに,
				必要はありません, 必要はない, 必要ありません, しないで, しないこと`,
			Never:    "禁止, してはいけ, してはなら, しないで, しないこと",
			Without:  "なし, なしに, なしで",
			If:       "場合, なら, ならば, 場合は, 時は, ときは, あれば, なければ, ければ, たら",
			Else:     "それ以外, なければ, そうでなければ",
			Before:   "前に",
			After:    "後, てから",
			Until:    "まで",
			Limit:    "最大",
			Times:    "回",
			Together: "並列, 並行, 同時に",

			Person:   "ユーザー, ユーザ",
			Agent:    "エージェント, サブエージェント",
			SubAgent: "サブエージェント",
			Skill:    "スキル",
			Tool:     "ツール",
			Approval: "承認, 許可, 同意, 了承, の確認",
			Answer:   "回答, 入力, 応答",
			Step:     "ステップ, 手順, フェーズ",
			Failure:  "失敗, エラー, 不明, 不足",
			Changes:  "変更",
			Branch:   "ブランチ",

			Wait:    "待つ, 待ち, 待って, 待機, 待",
			Get:     "得る, 得て, 得, 求め, 取る, 取り, もらう, もらい",
			Ask:     "質問, 尋ね, 聞く, 聞い, ヒアリング, 問い合わせ, 選択させ, 選んでもら, を促, 入力を求め",
			Consult: "確認",
			Need:    "必要",
			Launch:  "起動",
			Invoke:  "呼び出",
			Use:     "使用, 使う, 使っ, 実行",
			Hand:    "委譲, 依頼, 委任, 任せ",
			Retry:   "再試行, リトライ, 再実行",
			Repeat:  "繰り返",
			Return:  "戻る, 戻り",
			Halt:    "中止, 終了, 停止, 中断",
			Skip:    "スキップ",
			Commit:  "コミット",
			Push:    "プッシュ",
			Publish: "デプロイ, 公開",
			Create:  "作成",
			Delete:  "削除",

			Example: "例, 使用例, 実行例, 出力例",
			Banned:  "禁止, してはいけ, してはなら, しないで, しないこと",
		},
		lists: map[List]string{
			ProcedureHeadings:   "手順, ワークフロー, フロー, 実行内容",
			ModeHeadings:        "モード",
			StepNouns:           "段階, ステップ, フェーズ, 手順",
			UnspacedNounsBefore: "ステップ, フェーズ, 手順",
			UnspacedNounsAfter:  "段階",
			ReferredNouns:       "ステップ, フェーズ",
		},
	})
}
