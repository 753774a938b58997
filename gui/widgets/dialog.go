package widgets

import (
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"bedrest/gui/theme"
)

const dialogMargin = 20

// Dialog is a form over the window, with a preview below it. Enter confirms, and Escape cancels.
type Dialog struct {
	*Form
	Title string
	// OnConfirm closes the dialog itself once it has succeeded.
	OnConfirm func()
	OnCancel  func()
	// OnDrop hears a file dropped on the window while this dialog is in front, and OnDropMany any number.
	OnDrop     func(path string)
	OnDropMany func(paths ...string)
	// FollowUp marks a question that came of confirming something else.
	FollowUp bool
	// HoldsWork marks a dialog whose closing would lose something that the DM has entered.
	HoldsWork bool
	// StaysOnCancel leaves it to OnCancel to close the dialog.
	StaysOnCancel bool
	// FullHeight keeps the dialog as tall as the window allows, however few its rows.
	FullHeight bool
	// Focus is the control to start in, if not the first.
	Focus fyne.Focusable
	// Preview says what confirming would do, or why it cannot be done.
	Preview *Notes
	// Confirm and Cancel are the buttons; Confirm is nil in a dialog that only informs.
	Confirm, Cancel *Button

	width      float32
	aside      fyne.CanvasObject
	asideWidth float32
	extras     []fyne.CanvasObject
	stack      *Dialogs
	overlay    *fyne.Container
}

// NewDialog returns a dialog whose content has a width. With no `confirm` label, its one button is Close.
func NewDialog(title, confirm string, width float32) *Dialog {
	d := &Dialog{Form: NewForm(), Title: title, width: width, Preview: NewNotes(width)}
	d.Cancel = NewButton("Close", d.cancel)
	if confirm != "" {
		d.Cancel.Text, d.Confirm = "Cancel", NewButton(confirm, d.confirm).Primary()
	}
	return d
}

// AddParagraph appends a paragraph.
func (d *Dialog) AddParagraph(tone Tone, text string) *Notes {
	return d.Text(d.width, Note{text, tone})
}

// AddButton puts a further button at the lower left.
func (d *Dialog) AddButton(label string, press func()) *Button {
	button := NewButton(label, press)
	d.extras = append(d.extras, button)
	return button
}

// SetAside puts something beside the form that does not scroll with it.
func (d *Dialog) SetAside(aside fyne.CanvasObject, width float32) {
	d.aside, d.asideWidth = aside, width+dialogMargin
}

// SetPreview replaces the preview.
func (d *Dialog) SetPreview(notes ...Note) {
	d.Preview.Set(notes...)
	if d.overlay != nil {
		Rearrange(d.overlay)
	}
}

// Close takes the dialog away, with any above it.
func (d *Dialog) Close() {
	if d.stack == nil {
		return
	}
	if at := slices.Index(d.stack.open, d); at >= 0 {
		d.stack.open = d.stack.open[:at]
		d.stack.canvas.Overlays().Remove(d.overlay)
		if len(d.stack.open) == 0 {
			d.stack.onEmpty()
		}
	}
}

func (d *Dialog) confirm() {
	if d.Confirm != nil {
		d.OnConfirm()
	} else if !d.StaysOnCancel {
		d.cancel()
	}
}

func (d *Dialog) cancel() {
	if !d.StaysOnCancel {
		d.Close()
	}
	if d.OnCancel != nil {
		d.OnCancel()
	}
}

func (d *Dialog) build() {
	veil := Backdrop(func(*theme.Palette) color.NRGBA { return color.NRGBA{A: 0x60} })
	card := NewSketch(0, 0, func(p *Pen) {
		p.Round(p.All(), 10, p.Paper)
		p.Outline(p.All(), 10, 1, theme.Faded(p.Muted, 0.5))
		p.TextWithin(dialogMargin, p.W-dialogMargin, 29, d.Title, Heading().Sized(17))
	})
	extras, buttons := PackedRow(d.extras...), PackedRow(d.Cancel)
	if d.Confirm != nil {
		buttons = PackedRow(d.Cancel, d.Confirm)
	}
	highest := float32(math.MaxFloat32)
	d.overlay = Arrange(func(area Box) {
		const titleHeight, edge = 52, 8
		Place(veil, area)
		width := min(d.width+d.asideWidth, area.W-2*dialogMargin-2*edge)
		preview, footer := MinBox(d.Preview).H, MinBox(buttons).H
		if preview > 0 {
			preview += 12
		}
		fixed := titleHeight + preview + 14 + footer + dialogMargin - 4
		body := min(d.Height(), area.H-2*edge-fixed)
		if d.FullHeight {
			body = area.H - 2*edge - fixed
		}
		// Hung from the top, the dialog keeps its fields still as its preview grows.
		top := max(edge, min(highest, area.H/8, area.H-edge-fixed-body))
		highest = top
		left := float32(int(area.W-width) / 2)
		Place(card, Box{left - dialogMargin, top, width + 2*dialogMargin, fixed + body})
		aside := d.asideWidth * width / (d.width + d.asideWidth)
		Place(d.Object(), Box{left, top + titleHeight, width - aside + scrollSpace, body})
		if d.aside != nil {
			Place(d.aside, Box{left + width - aside + dialogMargin, top + titleHeight, aside - dialogMargin, body})
		}
		Place(d.Preview, Box{left, top + titleHeight + body + 12, width, max(0, preview-12)})
		line := top + titleHeight + body + preview + 14
		Place(extras, Box{left, line, MinBox(extras).W, footer})
		Place(buttons, Box{left + width - MinBox(buttons).W, line, MinBox(buttons).W, footer})
	}, veil, card, d.Object(), d.Preview, extras, buttons)
	if d.aside != nil {
		d.overlay.Objects = append(d.overlay.Objects, d.aside)
	}
}

// Dialogs is the stack of dialogs over one window.
type Dialogs struct {
	// OnStrayEscape hears Escape while one of Fyne's own dialogs, which ignore it, is in front.
	OnStrayEscape func()

	canvas  fyne.Canvas
	open    []*Dialog
	onEmpty func()
}

// NewDialogs returns an empty stack, which calls onEmpty whenever its last dialog closes.
func NewDialogs(canvas fyne.Canvas, onEmpty func()) *Dialogs {
	return &Dialogs{canvas: canvas, onEmpty: onEmpty}
}

// Show opens a dialog above any others.
func (s *Dialogs) Show(d *Dialog) {
	d.stack, s.open = s, append(s.open, d)
	d.build()
	s.canvas.Overlays().Add(d.overlay)
	d.overlay.Resize(s.canvas.Size())
	Rearrange(d.overlay) // now that its paragraphs know their width
	if d.Focus == nil {
		d.Focus = d.first
	}
	if d.Focus != nil {
		s.canvas.Focus(d.Focus)
	}
}

// Top returns the dialog in front, or nil.
func (s *Dialogs) Top() *Dialog {
	if len(s.open) == 0 {
		return nil
	}
	return s.open[len(s.open)-1]
}

// TypedKey gives a key to the dialog in front.
func (s *Dialogs) TypedKey(key *fyne.KeyEvent) {
	d := s.Top()
	if d == nil || s.canvas.Overlays().Top() != d.overlay {
		if key.Name == fyne.KeyEscape && s.OnStrayEscape != nil {
			s.OnStrayEscape()
		}
		return
	}
	steps := map[fyne.KeyName]float32{fyne.KeyDown: 40, fyne.KeyUp: -40, fyne.KeyPageDown: 300, fyne.KeyPageUp: -300}
	switch {
	case IsEnter(key):
		d.confirm()
	case key.Name == fyne.KeyEscape:
		d.cancel()
	case steps[key.Name] != 0:
		d.scroll.ScrollToOffset(fyne.NewPos(0, max(0, d.scroll.Offset.Y+steps[key.Name])))
	}
}

// CloseAll takes every dialog away.
func (s *Dialogs) CloseAll() {
	if len(s.open) > 0 {
		s.open[0].Close()
	}
}

// CloseFollowUps takes away the questions that came of confirming something else.
func (s *Dialogs) CloseFollowUps() {
	if at := slices.IndexFunc(s.open, func(d *Dialog) bool { return d.FollowUp }); at >= 0 {
		s.open[at].Close()
	}
}

// HoldWork reports whether closing every dialog would lose something that the DM has entered.
func (s *Dialogs) HoldWork() bool {
	return slices.ContainsFunc(s.open, func(d *Dialog) bool { return d.HoldsWork || d.FollowUp })
}
