package theme

import (
	"math"
	"strconv"
	"testing"
)

func luminance(hex string) (sum float64) {
	for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
		value, _ := strconv.ParseUint(hex[1+2*i:3+2*i], 16, 8)
		sum += weight * math.Pow((float64(value)/255+0.055)/1.055, 2.4)
	}
	return sum
}

func TestTextHasAAContrast(t *testing.T) {
	grounds := map[Ink]Ink{
		InkKeyword: InkShape, InkLabel: InkShape, InkOld: InkShape, InkAside: InkShape,
		InkNumber: InkSolid, InkRingLabel: InkRing,
	}
	for _, role := range Roles {
		for ink, ground := range grounds {
			for _, mode := range []Mode{Light, Dark} {
				a := luminance(ink.Style(role).Fill.In(mode)) + 0.05
				b := luminance(ground.Style(role).Fill.In(mode)) + 0.05
				if ratio := max(a, b) / min(a, b); ratio < 4.5 {
					t.Errorf("%s %s in mode %d has contrast %.2f", role, ink, mode, ratio)
				}
			}
		}
	}
}
