package layout

import "math"

const (
	widestIndent    = 34
	narrowestIndent = 20
	stackGap        = 12
	columnGap       = 24
	gutter          = 16 // left of wrapped rows, for the edge that reaches them
	narrowestColumn = 180

	// columnLevels bounds both the search and how busy a drawing can get:
	// below this depth, children always stack.
	columnLevels = 4
)

// Compact lays trees out in at most width, ignoring pins. Trees that fit are
// tidy. Otherwise each node's children stand in columns or stack down a spine,
// whichever is lower. Only nesting too deep for width exceeds it.
func Compact(roots []*Node, width float64) {
	tidy{}.run(roots)
	if _, hi := Bounds(roots); hi.X <= width {
		return
	}
	c := compactor{indent: indentFor(roots, width)}
	var at Point
	var lineHeight float64
	for _, root := range roots {
		b := c.arrange(root, width, min(width, c.reach(root)), 0)
		if at.X > 0 && at.X+b.width > width {
			at, lineHeight = Point{0, at.Y + lineHeight + rootGap}, 0
		}
		c.place(b, at)
		at.X += b.width + rootGap
		lineHeight = max(lineHeight, b.height)
	}
}

type compactor struct{ indent float64 }

// indentFor returns the widest indent with which every node fits in a stack.
func indentFor(roots []*Node, width float64) float64 {
	indent := float64(widestIndent)
	walk(roots, 0, func(n *Node, depth int) {
		if least, _ := n.Text.Widths(); depth > 0 {
			indent = min(indent, math.Floor((width-least)/float64(depth)))
		}
	})
	return max(indent, narrowestIndent)
}

// A block is one way to arrange a subtree.
type block struct {
	node                         *Node
	headX, headWidth, headHeight float64
	columns                      int // 0 when the children stack
	children                     []*block
	at                           Point // within the parent's block
	width, height                float64
}

// reach is the width past which a stack of n's subtree gets no lower.
func (c compactor) reach(n *Node) float64 {
	_, most := n.Text.Widths()
	for _, child := range n.Children {
		most = max(most, c.indent+c.reach(child))
	}
	return most
}

// arrange returns the lowest arrangement of n within room. Stacked nodes end at right.
func (c compactor) arrange(n *Node, room, right float64, depth int) *block {
	best := c.stack(n, right)
	if depth >= columnLevels || len(n.Children) == 0 || n.AlwaysStacks {
		return best
	}
	for _, count := range columnCounts(len(n.Children), room) {
		if b := c.columns(n, room, count, depth); b.width <= room && (b.height < best.height || best.width > room) {
			best = b
		}
	}
	return best
}

// columnCounts returns up to three numbers of columns worth trying, each of
// which fills its rows as evenly as it can.
func columnCounts(children int, room float64) (counts []int) {
	if children == 1 {
		return []int{1}
	}
	most := min(children, int((room+columnGap)/(narrowestColumn+columnGap)))
	for most >= 2 && len(counts) < 3 {
		rows := (children + most - 1) / most
		even := (children + rows - 1) / rows
		counts = append(counts, even)
		most = even - 1
	}
	return counts
}

func head(n *Node, width float64) *block {
	least, _ := n.Text.Widths()
	width = max(width, least)
	height := n.Text.HeightAt(width)
	return &block{node: n, headWidth: width, headHeight: height, width: width, height: height}
}

func (b *block) adopt(child *block, at Point) {
	child.at = at
	b.children = append(b.children, child)
	b.width = max(b.width, at.X+child.width)
	b.height = max(b.height, at.Y+child.height)
}

// stack stacks a whole subtree. Columns within a stack would be hard to follow.
func (c compactor) stack(n *Node, right float64) *block {
	b := head(n, right)
	for _, child := range n.Children {
		b.adopt(c.stack(child, right-c.indent), Point{c.indent, b.height + stackGap})
	}
	return b
}

func (c compactor) columns(n *Node, room float64, count, depth int) *block {
	var left, wanted float64
	if count < len(n.Children) {
		left = gutter
	}
	for _, child := range n.Children {
		wanted = max(wanted, c.reach(child))
	}
	cell := math.Floor((room-left-columnGap*float64(count-1))/float64(count)/2) * 2
	right := min(cell, math.Ceil(wanted/2)*2)
	if count > 1 {
		cell = right
	}

	_, most := n.Text.Widths()
	b := head(n, min(room, math.Ceil(most/2)*2, 2*NodeWidth))
	b.columns = count
	for start := 0; start < len(n.Children); start += count {
		var row []*block
		for _, child := range n.Children[start:min(start+count, len(n.Children))] {
			row = append(row, c.arrange(child, cell, right, depth+1))
		}
		levelHeads(row)
		y := b.height + rowGap
		for i, child := range row {
			b.adopt(child, Point{left + float64(i)*(cell+columnGap), y})
			if child.width > cell {
				b.width = math.Inf(1) // it would run into the next column
			}
		}
	}
	b.centreHead()
	return b
}

// levelHeads makes the nodes that head a row equally high.
func levelHeads(row []*block) {
	var tallest float64
	for _, b := range row {
		tallest = max(tallest, b.headHeight)
	}
	for _, b := range row {
		growth := tallest - b.headHeight
		b.headHeight, b.height = tallest, b.height+growth
		for _, child := range b.children {
			child.at.Y += growth
		}
	}
}

// centreHead puts the head over the middle of its first row.
func (b *block) centreHead() {
	centre := func(c *block) float64 { return c.at.X + c.headX + c.headWidth/2 }
	b.headX = (centre(b.children[0])+centre(b.children[b.columns-1]))/2 - b.headWidth/2
	if b.headX < 0 {
		for _, child := range b.children {
			child.at.X -= b.headX
			b.width = max(b.width, child.at.X+child.width)
		}
		b.headX = 0
	}
	b.width = max(b.width, b.headX+b.headWidth)
}

// place copies an arrangement into its nodes and routes their edges.
func (c compactor) place(b *block, at Point) {
	n := b.node
	n.X, n.Y, n.Width, n.Height = at.X+b.headX, at.Y, b.headWidth, b.headHeight
	n.Flush = b.columns == 0
	for i, below := range b.children {
		c.place(below, Point{at.X + below.at.X, at.Y + below.at.Y})
		child, first := below.node, b.children[0]
		busY := first.node.Y - busRise(rowGap)
		switch {
		case b.columns == 0:
			spine, middle := n.X+math.Round(c.indent/2), child.Y+child.Height/2
			child.Route = []Point{{spine, n.Y + n.Height}, {spine, middle}, {child.X, middle}}
			child.Stacked, child.Flush = true, true
		case i < b.columns:
			child.Route = drop(n, child, busY)
		default:
			spine, ownBusY := at.X+first.at.X-gutter, child.Y-busRise(rowGap)
			child.Route = []Point{
				{n.centre(), n.Y + n.Height}, {n.centre(), busY}, {spine, busY},
				{spine, ownBusY}, {child.centre(), ownBusY}, {child.centre(), child.Y},
			}
		}
	}
}
