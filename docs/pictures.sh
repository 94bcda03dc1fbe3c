#!/bin/sh
# Redraws docs/images from the example. Run it with make pictures; the screenshot needs Chromium.
set -eu
btdoc=$PWD/bin/btdoc
images=$PWD/docs/images
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -R testdata/example "$work/lantern"
cd "$work/lantern"

"$btdoc" draw .claude/skills/triage/SKILL.md -o "$images/tree.svg"
"$btdoc" draw .claude/skills/upgrade/SKILL.md -o "$images/outline.svg"

"$btdoc" build --title Lantern -o "$work/site"
# The window is tall enough that selecting the node does not scroll the page, which would leave a blank band.
[ "$(id -u)" = 0 ] && sandbox=--no-sandbox
chromium --headless ${sandbox:+"$sandbox"} --disable-background-networking --disable-component-update --hide-scrollbars \
  --user-data-dir="$work/profile" --window-size=1360,1440 --screenshot="$images/site.png" \
  "file://$work/site/claude/skills/upgrade/index.html#node:1.3.3.1" 2>/dev/null

git init -q
git add -A
git -c user.name=btdoc -c user.email=btdoc@example.org commit -qm example
skill=.claude/skills/upgrade/SKILL.md
sed -e 's/Wait for the user to approve the change\. //' -e 's/^name: upgrade/&\nallowed-tools: Bash(git push *)/' $skill >"$work/skill"
cp "$work/skill" $skill
"$btdoc" diff HEAD -o "$work/diff"
cp "$work"/diff/*.svg "$images/diff.svg"
