package display

import "testing"

func TestInertJSON(t *testing.T) {
	got := InertJSON([]byte("{\"a\":\r\"é\x7f\u009b\u202e\U000e0041\\n\"}"))
	if want := `{"a": "é\u007f\u009b\u202e\udb40\udc41\n"}`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
