package widgets_test

import (
	"strconv"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"pgregory.net/rapid"

	"bedrest/gui/theme"
	"bedrest/gui/widgets"
	_ "bedrest/rules/scenario" // seeds rapid
)

func newDialogs(t *testing.T) (*widgets.Dialogs, fyne.Canvas) {
	test.NewTempApp(t).Settings().SetTheme(theme.Theme{Scale: 1})
	window := test.NewTempWindow(t, widgets.NewLabel("", widgets.Plain))
	window.Resize(fyne.NewSize(800, 600))
	dialogs := widgets.NewDialogs(window.Canvas(), func() {})
	window.Canvas().SetOnTypedKey(dialogs.TypedKey)
	return dialogs, window.Canvas()
}

func press(target fyne.Focusable, keys ...fyne.KeyName) {
	for _, key := range keys {
		target.TypedKey(&fyne.KeyEvent{Name: key})
	}
}

func TestEnterConfirmsAndEscapeCancelsFromEveryControl(t *testing.T) {
	dialogs, canvas := newDialogs(t)
	for _, control := range []fyne.CanvasObject{
		widgets.NewEntry("", ""), widgets.NewCheck("Tick", false), widgets.NewSelect(0, "a"), widgets.NewChoice(0, "a"), widgets.NewList(),
	} {
		d, confirmed := widgets.NewDialog("Title", "OK", 300), 0
		d.OnConfirm = func() { confirmed++ }
		d.Add(widgets.Captioned("Caption", control))
		dialogs.Show(d)
		press(canvas.Focused(), fyne.KeyReturn, fyne.KeyEscape)
		if confirmed != 1 || dialogs.Top() != nil {
			t.Errorf("%T: confirmed %d times, and is still open: %v", control, confirmed, dialogs.Top() != nil)
		}
	}
}

func TestEnterAndSpacePressAButton(t *testing.T) {
	newDialogs(t)
	presses := 0
	press(widgets.NewButton("Go", func() { presses++ }), fyne.KeyReturn, fyne.KeySpace, fyne.KeyA)
	if presses != 2 {
		t.Errorf("pressed %d times", presses)
	}
}

func TestASelectTellsLikeOptionsApart(t *testing.T) {
	newDialogs(t)
	field, edits := widgets.NewSelect(0, "Odo", "Bran", "Odo"), 0
	field.OnEdit = func() { edits++ }
	field.SetSelectedIndex(2)
	press(field, fyne.KeyDown)
	if field.Index != 2 || edits != 1 {
		t.Fatalf("option %d after %d edits", field.Index, edits)
	}
	field.TypedRune('b')
	field.SetChoices(0, "Wenna")
	if edits != 2 || field.AccessibilityLabel() != "Wenna" {
		t.Errorf("%q after %d edits", field.AccessibilityLabel(), edits)
	}
}

func TestAListDrawsWhatIsInViewAndSkipsWhatCannotBeSelected(t *testing.T) {
	newDialogs(t)
	list := widgets.NewList()
	list.Set(widgets.Rows{
		Count: 100_000, Height: func(int) float32 { return 20 }, Selectable: func(row int) bool { return row%2 == 0 },
		Paint: func(p *widgets.Pen, row int, b widgets.Box) { p.Text(0, b.Middle(), strconv.Itoa(row), widgets.Body()) },
	})
	test.NewTempWindow(t, list)
	list.Resize(fyne.NewSize(100, 60))
	press(list, fyne.KeyEnd, fyne.KeyUp)
	if list.Selected != 99_996 || list.AccessibilityLabel() != "99996, 99997, 99998" {
		t.Errorf("row %d is selected, of %s", list.Selected, list.AccessibilityLabel())
	}
}

func TestTextIsCutAndWrappedWithinItsWidth(t *testing.T) {
	newDialogs(t)
	rapid.Check(t, func(t *rapid.T) {
		font, width := widgets.Body(), rapid.Float32Range(40, 300).Draw(t, "width")
		text := rapid.StringMatching(`[a-zWé ]{0,80}`).Draw(t, "text")
		const kerning = 2 // words are measured singly
		for _, line := range append(font.Wrap(text, width, 3), font.Fit(text, width)) {
			if font.Width(line) > width+kerning {
				t.Fatalf("%q is %v wide", line, font.Width(line))
			}
		}
	})
}
