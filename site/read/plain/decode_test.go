package plain

import "testing"

func TestDecode(t *testing.T) {
	for _, raw := range []string{"é\nb", "\ufeffé\r\nb", "é\rb", "\xff\xfe\xe9\x00\r\x00\n\x00b\x00", "\xfe\xff\x00\xe9\x00\n\x00b"} {
		if got, err := Decode([]byte(raw)); got != "é\nb" {
			t.Errorf("Decode(%q) = %q, %v", raw, got, err)
		}
	}
	for _, raw := range []string{"Pr\xfcfen", "\ufeff\xfc", "a\x00b\x00"} {
		if _, err := Decode([]byte(raw)); err == nil {
			t.Errorf("Decode(%q) did not fail", raw)
		}
	}
}
